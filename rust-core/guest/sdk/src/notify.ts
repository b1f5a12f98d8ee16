// Reminders, which the phone shows as notifications.

import { hostCall } from "./host-call";
import { inspect } from "./inspect";
import { skipAt } from "./web-date";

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
    await hostCall("notify.schedule", {
      ...texts,
      at: time,
      skip: skipAt(time),
      repeat: repeat || undefined,
    });
  },

  async cancel(id: string | number): Promise<void> {
    await hostCall("notify.cancel", { id: String(id) });
  },
};
