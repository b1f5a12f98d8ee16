// A temporary plugin: `apply(ctx)` provides services and tools, which live until it is stopped.

import { console } from "./console";
import { load } from "./host";

interface PluginTool {
  description: string;
  parameters?: object;
  run(args: unknown): unknown;
}

const provided = new Map<string, (argument: unknown) => unknown>();
const tools: object[] = [];
/** Each effect's way back, in the order of the effects. */
const undoing: (() => unknown)[] = [];
let isApplying = false;

function provide(name: string, service: (argument: unknown) => unknown): void {
  if (!isApplying) throw new Error("A plugin can provide things only while its `apply` runs");
  if (typeof name !== "string" || typeof service !== "function") {
    throw new TypeError("ctx.provide() takes a name, then a function");
  }
  if (provided.has(name)) throw new Error(`The plugin provides "${name}" twice`);
  provided.set(name, service);
  undoing.push(() => provided.delete(name));
}

const context = {
  provide,
  tool(name: string, tool: PluginTool): void {
    if (typeof tool?.run !== "function" || typeof tool.description !== "string") {
      throw new TypeError("ctx.tool() takes a name, then { description, parameters, run }");
    }
    provide(name, (args) => tool.run(args));
    tools.push({
      name,
      description: tool.description,
      parameters: tool.parameters ?? { type: "object", properties: {} },
    });
  },
  onStop(undo: () => unknown): void {
    if (typeof undo !== "function") throw new TypeError("ctx.onStop() takes a function");
    undoing.push(undo);
  },
};

export async function applyPlugin(path: string): Promise<object> {
  const apply = (await load(path)).default;
  if (typeof apply !== "function")
    throw new TypeError("Write a plugin as `export default function apply(ctx) { … }`");
  isApplying = true;
  await apply(context);
  isApplying = false;
  return { names: [...provided.keys()], tools };
}

export async function invokePlugin(name: string, argument: unknown): Promise<unknown> {
  return provided.get(name)!(argument);
}

/** One that fails does not keep the earlier ones from being undone. */
export async function stopPlugin(): Promise<void> {
  for (const undo of undoing.splice(0).reverse()) {
    try {
      await undo();
    } catch (error) {
      console.error(error);
    }
  }
}
