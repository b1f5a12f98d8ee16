// The module "react".

import * as api from "./react-api";

export * from "./react-api";
export default { ...api };
