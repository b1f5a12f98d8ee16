// The module "graft": everything that an app may import.

export { ai } from "./ai";
export { collection } from "./collection";
export { copy } from "./copy";
export { device } from "./device";
export { ToolError } from "./errors";
export { expect } from "./expect";
export { mockFetch } from "./fetch";
export { haptic } from "./haptic";
export { mock } from "./host-call";
export { location } from "./location";
export { mount } from "./mount";
export { back, confirm, navigate, toast } from "./navigation";
export { notify } from "./notify";
export { openUrl } from "./open-url";
export { default as React } from "./react";
export * from "./react-api";
export { share } from "./share";
export { store, useStored } from "./store";
export { test } from "./test";
export { useToday } from "./today";
export { tool } from "./tool";
export * from "./widgets";
