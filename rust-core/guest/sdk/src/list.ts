// `List`. With `items` it renders only a window of its rows, which the host moves as the person scrolls.

import { ListRow, isElement, jsxDEV } from "./element";
import type { Element, Props } from "./element";
import { renderingComponent, useState } from "./hooks";
import { inspect } from "./inspect";
import { Rows } from "./rows";

const AT_FIRST = { first: 0, count: 50 };

export function List(props: Props): Element {
  const { at } = renderingComponent("List");
  const [asked, setAsked] = useState(AT_FIRST);
  const { items, render, children } = props;
  if (items == null && render == null) return jsxDEV("List", props, undefined, at);
  if (typeof render !== "function" || children != null) {
    throw new TypeError("A List takes either children, or `items` with a function in `render`");
  }
  const all = items || [];
  if (!Array.isArray(all) && !(all instanceof Rows)) {
    throw new TypeError(`\`items\` of a List is a query's result or an array, not ${inspect(items)}`);
  }
  const total = all.length;
  const first = asked.first < total ? asked.first : Math.max(total - asked.count, 0);
  const rows = all.slice(first, first + asked.count).map((item, offset) => {
    const row: unknown = render(item, first + offset);
    const key = (isElement(row) ? row.key : undefined) ?? (all instanceof Rows ? item.id : first + offset);
    return jsxDEV(ListRow, { children: row }, key, at);
  });
  const window = { first, end: first + rows.length, total };
  return jsxDEV("List", { ...props, items: window, render: setAsked, children: rows }, undefined, at);
}
