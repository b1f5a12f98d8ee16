// The module "graft/jsx-dev-runtime", which compiled JSX imports.

export { Fragment, jsxDEV } from "./element";
