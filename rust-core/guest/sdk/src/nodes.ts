// The flat nodes that the host draws: their ids, their encoded props, and which of them changed.

import { ListRow } from "./element";
import { errorAt } from "./errors";
import { fixSurrogates } from "./host";
import { inspect } from "./inspect";
import { refuseFarTooDeep } from "./nesting";
import { NO_IDS, locate } from "./tree";
import type { Child, Component, Container, Outlet, Widget } from "./tree";

/** What the engine reads of a widget to draw it. */
type Node = Pick<Widget, "id" | "type" | "at" | "sent" | "text" | "childIds">;

let lastId = 0;
const rowWrappers = new WeakMap<Component, number>();

/** For the next drawing. */
export const changedNodes: Node[] = [];

export function newId(): number {
  return ++lastId;
}

/** Encodes a prop that is neither plain nor an element. What JSON has no form for goes as `{"$": what}`. */
export function encodeProp(widget: Widget, name: string, value: unknown): string {
  if (typeof value === "number") {
    return Number.isNaN(value) ? '{"$":"NaN"}' : '{"$":"Infinity"}';
  }
  refuseFarTooDeep(value);
  let reason = "";
  try {
    const json: string | undefined = JSON.stringify(value);
    if (json !== undefined) return fixSurrogates(json);
  } catch (error) {
    reason = ` (${inspect(error)})`;
  }
  throw errorAt(
    widget.at,
    `The prop \`${name}\` of <${widget.type}> is not JSON: ${inspect(value)}${reason}`,
  );
}

/** Brings a widget's text or child list up to date, and says whether it changed. */
export function gatherContent(widget: Widget): boolean {
  widget.stale = false;
  if (!widget.holdsText) return gatherChildIds(widget);
  const previous = widget.text;
  const { children } = widget.props;
  widget.text = children == null || typeof children === "boolean" ? undefined : textOf(widget.children);
  return widget.text !== previous;
}

/** Gives an outlet its one root. A page is never without, and several nodes get a wrapper. */
export function gatherRoot(outlet: Outlet): void {
  outlet.stale = false;
  if (!gatherChildIds(outlet) && outlet.root) return;
  const { childIds } = outlet;
  const isPage = !outlet.parent;
  if (childIds.length > 1 || (isPage && childIds.length === 0)) {
    outlet.wrapperId ||= newId();
    const type = isPage ? "Column" : "Row";
    changedNodes.push({
      id: outlet.wrapperId,
      type,
      at: locate(outlet),
      sent: "",
      text: undefined,
      childIds,
    });
  } else {
    outlet.wrapperId = 0;
  }
  const id: number | undefined = outlet.wrapperId || childIds[0];
  if (id !== outlet.root?.id) outlet.root = id === undefined ? undefined : { $: "node", id };
}

function textOf(children: Child[]): string {
  let text = "";
  for (let index = 0; index < children.length; index++) {
    const child = children[index];
    text += typeof child === "string" ? child : textOf(child.children);
  }
  return text;
}

function gatherChildIds(container: Container): boolean {
  const parts: (number | string)[] = [];
  flatten(container.children, parts);
  const previous = container.childIds;
  const ids: number[] = [];
  let runCount = 0;
  let changed = false;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    if (typeof part === "string" && part.trim() === "") continue;
    const id = typeof part === "string" ? textRunId(container, runCount++, part) : part;
    if (id !== previous[ids.length]) changed = true;
    ids.push(id);
  }
  // The host forgets a node that nothing refers to, so its id must not come back.
  if (container.textRuns) container.textRuns.length = runCount;
  container.childIds = ids;
  return changed || ids.length !== previous.length;
}

/** Lists the ids of the nearest widgets, with each run of text between them joined. */
function flatten(children: Child[], parts: (number | string)[]): void {
  for (let index = 0; index < children.length; index++) {
    const child = children[index];
    if (typeof child !== "string") {
      if (child.kind === "widget") parts.push(child.id);
      else if (child.render === ListRow) parts.push(rowId(child));
      else flatten(child.children, parts);
    } else if (child !== "") {
      parts.push(typeof parts.at(-1) === "string" ? parts.pop() + child : child);
    }
  }
}

/** The id of a row's one widget. A row with none or several gets a column, since the host counts rows by their nodes. */
function rowId(row: Component): number {
  const parts: (number | string)[] = [];
  flatten(row.children, parts);
  if (parts.length === 1 && typeof parts[0] === "number") {
    rowWrappers.delete(row);
    return parts[0];
  }
  const node = (id: number, type: string, text: string | undefined, childIds: readonly number[]) => {
    changedNodes.push({ id, type, at: row.at, sent: "", text, childIds });
    return id;
  };
  const ids = parts.map((part) => (typeof part === "number" ? part : node(newId(), "Text", part, NO_IDS)));
  if (!rowWrappers.has(row)) rowWrappers.set(row, newId());
  return node(rowWrappers.get(row)!, "Column", undefined, ids);
}

function textRunId(container: Container, index: number, text: string): number {
  const run = ((container.textRuns ??= [])[index] ??= { id: newId(), text: "" });
  if (run.text !== text) {
    changedNodes.push({ id: run.id, type: "Text", at: locate(container), sent: "", text, childIds: NO_IDS });
  }
  run.text = text;
  return run.id;
}
