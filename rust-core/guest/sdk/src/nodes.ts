// The flat nodes that the host draws: their ids, their encoded props, and which of them changed.

import type { Props } from "./element";
import { errorAt } from "./errors";
import { inspect } from "./inspect";
import { NO_IDS, locate } from "./tree";
import type { Child, Container, Outlet, Widget } from "./tree";

type Node = [id: number, type: string, at: string, props: Props, childIds: readonly number[]];

export const HANDLER = { $: "function" };
const NOT_A_NUMBER = { $: "NaN" };
const INFINITY = { $: "Infinity" };

let lastId = 0;
const changedNodes: Node[] = [];

export function newId(): number {
  return ++lastId;
}

export function takeChangedNodes(): Node[] {
  return changedNodes.splice(0);
}

export function emit({ id, type, at, props, sent, text, childIds }: Widget): void {
  // `{asking && <Dialog>…</Dialog>}` has no `open`, and means to be seen.
  if (type === "Dialog" && !("open" in props)) sent = { ...sent, open: true };
  changedNodes.push([id, type, at, text === undefined ? sent : { ...sent, text }, childIds]);
}

/** An object or array as it was when rendered, so that a change made in place is noticed too. */
class Snapshot {
  json: string;

  constructor(json: string) {
    this.json = json;
  }

  toJSON(): unknown {
    return JSON.parse(this.json);
  }
}

/** Encodes a prop that is data. The result is identical to the one sent before if it means the same. */
export function encodeProp(widget: Widget, name: string, value: unknown): unknown {
  if (value == null) return undefined;
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number") {
    return Number.isFinite(value) ? value : Number.isNaN(value) ? NOT_A_NUMBER : INFINITY;
  }
  let json: string | undefined;
  let reason = "";
  try {
    json = JSON.stringify(value);
  } catch (error) {
    reason = ` (${inspect(error)})`;
  }
  if (json === undefined) {
    throw errorAt(
      widget.at,
      `The prop \`${name}\` of <${widget.type}> is not JSON: ${inspect(value)}${reason}`,
    );
  }
  const sent = widget.sent[name];
  return sent instanceof Snapshot && sent.json === json ? sent : new Snapshot(json);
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
    changedNodes.push([outlet.wrapperId, isPage ? "Column" : "Row", locate(outlet), {}, childIds]);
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
      else flatten(child.children, parts);
    } else if (child !== "") {
      parts.push(typeof parts.at(-1) === "string" ? parts.pop() + child : child);
    }
  }
}

function textRunId(container: Container, index: number, text: string): number {
  const run = ((container.textRuns ??= [])[index] ??= { id: newId(), text: "" });
  if (run.text !== text) changedNodes.push([run.id, "Text", locate(container), { text }, NO_IDS]);
  run.text = text;
  return run.id;
}
