// What an app may ask of the phone. The host decides; this only shapes the requests.

import { errand } from "./errands";
import { inspect } from "./inspect";

interface Reminder {
  id: string | number;
  title: string;
  body?: string;
  at: Date | string | number;
  repeat?: "daily" | "weekly" | null;
}

export const notify = {
  async schedule({ id, title, body, at, repeat }: Reminder): Promise<void> {
    const time = at == null ? NaN : new Date(at).getTime();
    if (id == null || title == null) throw new TypeError("A reminder needs an `id` and a `title`");
    if (Number.isNaN(time)) {
      throw new TypeError(`A reminder's \`at\` is a Date, ISO text or milliseconds, not ${inspect(at)}`);
    }
    if (repeat && repeat !== "daily" && repeat !== "weekly") {
      throw new TypeError(`A reminder's \`repeat\` is "daily" or "weekly", not ${inspect(repeat)}`);
    }
    const texts = { id: String(id), title: String(title), body: String(body ?? "") };
    await errand({ kind: "remind", ...texts, at: time, repeat: repeat || undefined });
  },

  async cancel(id: string | number): Promise<void> {
    await errand({ kind: "cancel_reminder", id: String(id) });
  },
};

export const location = {
  current: () => errand<{ latitude: number; longitude: number; accuracy: number }>({ kind: "locate" }),
};

export const ai = {
  ask: (prompt: string, options?: { schema?: object }) =>
    errand<unknown>({ kind: "ask", prompt: String(prompt), schema: options?.schema }),
};

async function perform(effect: unknown): Promise<void> {
  await errand({ kind: "effect", effect });
}

export function share(what: string | { text?: string; filename?: string; content?: string }): Promise<void> {
  const { text, filename, content } =
    typeof what === "string" ? ({ text: what } as Record<string, string>) : what;
  if (filename != null && content != null) {
    return perform({ share_file: { filename: String(filename), content: String(content) } });
  }
  if (text == null) throw new TypeError("share() takes { text } or { filename, content }");
  return perform({ share_text: { text: String(text) } });
}

export function copy(text: string): Promise<void> {
  return perform({ copy: { text: String(text) } });
}

export function openUrl(url: string | object): Promise<void> {
  return perform({ open_url: { url: String(url) } });
}

/** A buzz that does not happen is not worth an error. */
export function haptic(): void {
  perform("haptic").catch(() => {});
}
