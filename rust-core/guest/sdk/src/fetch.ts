// `fetch`, and its stand-in for tests.

import { HostError, markAsHostFailure } from "./errors";
import { send, toJson } from "./host";
import { hostCall } from "./host-call";
import { Blob, contentOf, isBinary } from "./web-blob";
import { Request, asReceived, take } from "./web-messages";
import type { Content, RequestInit, Response } from "./web-messages";
import { fromBase64, toBase64 } from "./web-text";

/** A body on its way to the host or from it. */
type Body = { text: string } | { base64: string };

interface Reply {
  url: string;
  status: number;
  statusText: string;
  redirected: boolean;
  headers: [string, string][];
  body: Body;
}

const mocks: { prefix: string; status: number; type: string; content: Content }[] = [];

/** The longest prefix wins, and among equals the latest. */
export function mockFetch(prefix: string, body: unknown, { status = 200 }: { status?: number } = {}): void {
  const [type, content] = isBinary(body)
    ? ["application/octet-stream", new Blob([body])]
    : typeof body === "string"
      ? ["text/plain", body]
      : ["application/json", toJson(body)];
  mocks.unshift({ prefix: String(prefix), status, type, content });
  mocks.sort((one, other) => other.prefix.length - one.prefix.length);
}

function toBody(content: Content): Body | undefined {
  return content instanceof Blob
    ? { base64: toBase64(contentOf(content)) }
    : content === undefined
      ? content
      : { text: content };
}

export async function fetch(input: unknown, init?: RequestInit): Promise<Response> {
  const request = new Request(input, init);
  const { url, method, redirect, signal } = request;
  // Whoever aborts expects the rejection, so it is no crash.
  const aborted = () => markAsHostFailure(signal!.reason);
  if (signal?.aborted) throw aborted();
  const call = { url, method, redirect, headers: [...request.headers], body: toBody(take(request)) };

  const mock = mocks.find(({ prefix }) => url.startsWith(prefix));
  if (mock) {
    // A test must not pass with a host that the real call would be refused.
    const refusal = send("host_call_refusal", ["fetch", call]);
    if (refusal) throw new HostError(refusal);
    const headers = { "content-type": mock.type };
    return asReceived(mock.content, { url, status: mock.status, statusText: "", redirected: false, headers });
  }
  const { body, ...reply } = await hostCall<Reply>("fetch", call, (abort) =>
    signal?.addEventListener("abort", () => abort(aborted())),
  );
  return asReceived("text" in body ? body.text : new Blob([fromBase64(body.base64)]), reply);
}
