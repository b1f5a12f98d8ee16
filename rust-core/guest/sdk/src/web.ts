// Installs the web's globals that QuickJS lacks, and fixes those that it gets wrong.

import { AbortController, AbortSignal } from "./web-abort";
import { Blob, File } from "./web-blob";
import { structuredClone } from "./web-clone";
import { crypto } from "./web-crypto";
import { fixLocalTime } from "./web-date";
import { FormData } from "./web-form-data";
import { Headers } from "./web-headers";
import { Intl } from "./web-intl";
import { installLocaleMethods } from "./web-locale-methods";
import { Request, Response } from "./web-messages";
import { performance } from "./web-performance";
import { TextDecoder, TextEncoder } from "./web-text";
import { URL, URLSearchParams } from "./web-url";

export function installWebGlobals(): void {
  fixLocalTime();
  installLocaleMethods();
  Object.assign(globalThis, {
    AbortController,
    AbortSignal,
    Blob,
    File,
    FormData,
    Headers,
    Intl,
    Request,
    Response,
    TextDecoder,
    TextEncoder,
    URL,
    URLSearchParams,
    crypto,
    performance,
    structuredClone,
  });
}
