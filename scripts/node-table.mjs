#!/usr/bin/env node
// Writes tests/tables/node.json: expressions that use the web's globals, with what Node gives for them.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

/** Runs before the expressions, both here and in the sandbox. */
const PRELUDE = `
const afternoon = new Date(Date.UTC(2026, 2, 27, 13, 5, 9, 42));
const morning = new Date(Date.UTC(2026, 6, 4, 7, 8, 3));
const parts = (list) => list.map((part) => part.type + "=" + part.value).join("|");
const after = (value, change) => (change(value), value);
async function evaluate(expressions) {
  const results = [];
  for (const expression of expressions) {
    try {
      const value = await expression();
      results.push(typeof value === "string" ? value : String(JSON.stringify(value)));
    } catch (error) {
      results.push("throws " + error.name);
    }
  }
  return results;
}`;

const lines = (text) => text.trim().split(/\s*\n\s*/);
const each = (text, expressionFor) => lines(text).flatMap(expressionFor);

const DATE_OPTIONS = `
  dateStyle: "full"
  dateStyle: "long"
  dateStyle: "medium"
  dateStyle: "short"
  timeStyle: "short"
  timeStyle: "medium"
  timeStyle: "long"
  dateStyle: "medium", timeStyle: "short"
  dateStyle: "long", timeStyle: "short"
  weekday: "long"
  weekday: "short"
  weekday: "narrow"
  month: "long"
  month: "short"
  day: "numeric"
  year: "numeric"
  month: "long", year: "numeric"
  month: "short", year: "numeric"
  month: "short", year: "2-digit"
  month: "long", day: "numeric"
  month: "short", day: "numeric"
  month: "numeric", day: "numeric"
  month: "2-digit", day: "2-digit"
  weekday: "short", day: "numeric"
  weekday: "long", month: "short", day: "numeric"
  weekday: "long", month: "long", day: "numeric"
  weekday: "short", month: "short", day: "numeric"
  weekday: "short", month: "long", day: "numeric"
  year: "numeric", month: "long", day: "numeric"
  year: "numeric", month: "short", day: "numeric"
  year: "numeric", month: "2-digit", day: "2-digit"
  year: "2-digit", month: "numeric", day: "numeric"
  weekday: "long", year: "numeric", month: "long", day: "numeric"
  weekday: "short", year: "numeric", month: "short", day: "numeric"
  hour: "numeric"
  hour: "numeric", hour12: true
  hour: "numeric", minute: "numeric"
  hour: "numeric", minute: "2-digit"
  hour: "2-digit", minute: "2-digit"
  hour: "2-digit", minute: "2-digit", second: "2-digit"
  hour: "2-digit", minute: "2-digit", hour12: false
  hour: "2-digit", minute: "2-digit", hourCycle: "h23"
  hour: "numeric", minute: "2-digit", hour12: true
  minute: "2-digit", second: "2-digit"
  minute: "2-digit", second: "2-digit", fractionalSecondDigits: 2
  weekday: "short", hour: "2-digit", minute: "2-digit"
  month: "short", day: "numeric", hour: "numeric", minute: "2-digit"
  month: "long", day: "numeric", hour: "2-digit", minute: "2-digit"
  timeZone: "Asia/Tokyo"
  timeZone: "UTC", hour: "2-digit", minute: "2-digit", timeZoneName: "short"
  timeZone: "America/New_York", hour: "2-digit", minute: "2-digit", timeZoneName: "short"
  timeZone: "Asia/Kolkata", hour: "2-digit", minute: "2-digit", timeZoneName: "shortOffset"`;

const NUMBER_OPTIONS = `
  maximumFractionDigits: 0
  minimumFractionDigits: 2, maximumFractionDigits: 2
  minimumIntegerDigits: 2, useGrouping: false
  maximumSignificantDigits: 3
  minimumSignificantDigits: 3
  signDisplay: "always"
  signDisplay: "exceptZero", maximumFractionDigits: 0
  style: "percent"
  style: "percent", minimumFractionDigits: 1, signDisplay: "exceptZero"
  style: "currency", currency: "USD"
  style: "currency", currency: "EUR"
  style: "currency", currency: "JPY"
  style: "currency", currency: "INR", maximumFractionDigits: 0
  style: "currency", currency: "KWD", currencyDisplay: "code"
  style: "currency", currency: "CAD", currencyDisplay: "narrowSymbol"
  style: "currency", currency: "GBP", signDisplay: "always"
  style: "currency", currency: "USD", notation: "compact"
  notation: "compact"
  notation: "compact", maximumFractionDigits: 1
  notation: "compact", compactDisplay: "long"`;

const IN_EVERY_LOCALE = [
  ...each(
    DATE_OPTIONS,
    (options) => `[afternoon, morning].map(Intl.DateTimeFormat([], { ${options} }).format)`,
  ),
  ...each(
    NUMBER_OPTIONS,
    (options) =>
      `[0, 0.256, -7.5, 1234.567, 999999, 23456789].map(Intl.NumberFormat([], { ${options} }).format)`,
  ),
  ...each(`numeric: "always"\nnumeric: "auto"\nstyle: "short"`, (options) =>
    ["minute", "hours", "day", "week", "month", "year"].map(
      (unit) =>
        `[-3, -1, -0, 1, 1.5].map((n) => new Intl.RelativeTimeFormat([], { ${options} }).format(n, "${unit}"))`,
    ),
  ),
  ...lines(`
    [afternoon, morning].map((date) => date.toLocaleString())
    [afternoon, morning].map((date) => date.toLocaleDateString())
    [afternoon, morning].map((date) => date.toLocaleTimeString())
    morning.toLocaleString("default", { month: "long" })
    parts(new Intl.DateTimeFormat().formatToParts(afternoon))
    [1234567.891, -0.5, 1e21, 1e-7, 12345678901234567890n].map((n) => n.toLocaleString())
    [1234.5, null, morning].toLocaleString()
    (({ locale, timeZone, numberingSystem }) => [locale, timeZone, numberingSystem])(Intl.DateTimeFormat().resolvedOptions())
    Intl.DateTimeFormat([], { hour: "numeric" }).resolvedOptions().hour12
    [0, 1, 1.5, 2, 5, 11, 100].map((n) => new Intl.PluralRules().select(n))
    ["zebra", "Äpfel", "apple", "Zoo", "éclair", "10", "9", "Apple"].sort((a, b) => a.localeCompare(b))`),
];

const INTL = lines(String.raw`
  ["en-CA", "sv-SE", "fr-CA", "en-IN", "en-AU", "es-ES", "pt-BR", "nl-NL", "zh-CN"].map((tag) => morning.toLocaleDateString(tag))
  ["en-CA", "sv-SE"].map((tag) => morning.toLocaleDateString(tag, { dateStyle: "short" }))
  morning.toLocaleDateString("en-CA", { year: "numeric", month: "2-digit", day: "2-digit", timeZone: "Pacific/Honolulu" })
  morning.toLocaleString("sv-SE")
  morning.toLocaleDateString("ar-EG", { numberingSystem: "latn" })
  morning.toLocaleTimeString("en-US-u-hc-h23")
  morning.toLocaleTimeString([], { weekday: "long" })
  morning.toLocaleDateString([], { hour: "numeric" })
  morning.toLocaleDateString([], { timeZoneName: "longOffset" })
  parts(Intl.DateTimeFormat("en-US", { dateStyle: "full", timeStyle: "long" }).formatToParts(afternoon))
  new Date(NaN).toLocaleDateString()
  Intl.DateTimeFormat().format(new Date(NaN))
  Intl.DateTimeFormat().format("2026-03-27")
  Intl.DateTimeFormat().format(0)
  Intl.DateTimeFormat() instanceof Intl.DateTimeFormat
  morning.toLocaleDateString("no such locale")
  morning.toLocaleDateString([], { timeZone: "Mars/Olympus" })
  morning.toLocaleDateString([], { month: "full" })
  morning.toLocaleDateString([], { timeStyle: "short" })
  morning.toLocaleString([], { dateStyle: "short", hour: "numeric" })
  [NaN, Infinity, -Infinity, -0, "12.5", null, undefined].map(Intl.NumberFormat().format)
  [0.5, 1.005, 2.5, -0.001].map((n) => n.toLocaleString([], { maximumFractionDigits: 2 }))
  [1.25, -1.25].map((n) => n.toLocaleString([], { maximumFractionDigits: 1, roundingMode: "floor" }))
  [5, 5.5].map((n) => n.toLocaleString([], { style: "currency", currency: "usd", trailingZeroDisplay: "stripIfInteger" }))
  [5, -5].map((n) => n.toLocaleString([], { style: "currency", currency: "USD", currencySign: "accounting" }))
  ["nl-NL", "de-CH", "sv-SE", "pt-BR"].map((tag) => (-12.5).toLocaleString(tag, { style: "currency", currency: "CHF" }))
  parts(Intl.NumberFormat("de-DE", { style: "currency", currency: "EUR" }).formatToParts(-1234.5))
  parts(Intl.NumberFormat("fr-FR", { style: "percent" }).formatToParts(0.5))
  parts(Intl.NumberFormat("en-US", { notation: "compact", compactDisplay: "long" }).formatToParts(1500))
  Intl.NumberFormat([], { style: "currency", currency: "JPY" }).resolvedOptions().maximumFractionDigits
  (1).toLocaleString([], { style: "currency" })
  (1).toLocaleString([], { style: "currency", currency: "$" })
  (1).toLocaleString([], { minimumFractionDigits: 3, maximumFractionDigits: 1 })
  new Intl.RelativeTimeFormat("en", { style: "narrow" }).format(-5, "minute")
  new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(0, "second")
  new Intl.RelativeTimeFormat("en").formatToParts(1000, "days")
  new Intl.RelativeTimeFormat("en").format(1, "fortnight")
  new Intl.RelativeTimeFormat("en").format(NaN, "day")
  [1, 2, 3, 4, 11, 22].map((n) => new Intl.PluralRules("en", { type: "ordinal" }).select(n))
  ["item 10", "item 9", "Item 1"].sort(new Intl.Collator([], { numeric: true }).compare)
  ["base", "accent", "case", "variant"].map((sensitivity) => ["A", "á"].map((b) => "a".localeCompare(b, [], { sensitivity })))
  ["de", "sv"].map((tag) => "ä".localeCompare("z", tag))
  "a-b".localeCompare("ab", [], { ignorePunctuation: true })`);

const OTHER_GLOBALS = lines(String.raw`
  ((url) => [url.origin, url.protocol, url.username, url.password, url.host, url.hostname, url.port, url.pathname, url.search, url.hash])(new URL("HTTPS://me:pw@Example.com:8443/a/../b c?q=é#top"))
  [new URL("../x?y", "https://example.com/a/b/c"), new URL("https://bücher.example:443"), new URL("mailto:a@example.com")]
  new URL("/relative")
  [URL.canParse("nonsense"), URL.canParse("/a", "https://example.com")]
  after(new URL("https://example.com/a"), (url) => Object.assign(url, { protocol: "http", port: 81, pathname: "b c", search: "x=1", hash: "h" }))
  after(new URL("https://example.com/?a=1&b=2&a=3"), (url) => { url.searchParams.set("a", "x y&z"); url.searchParams.append("c", 4); })
  after(new URL("https://example.com/?a=1"), (url) => url.searchParams.delete("a"))
  ((url, params = url.searchParams) => [params.get("a"), (url.search = "b=2"), params.get("a"), params.get("b")])(new URL("https://example.com/?a=1"))
  [...new URLSearchParams("?a=1+2&b=%C3%A9&c&&d=%zz=")]
  String(new URLSearchParams({ q: "it's (a) ~test* é!", n: 1 }))
  String(after(new URLSearchParams([["b", "1"], ["a", "2"], ["b", "0"]]), (params) => params.sort()))
  ((params) => [params.size, params.getAll("a"), params.has("a", "3"), [...params.keys()], [...params.values()]])(new URLSearchParams("a=1&a=2"))
  [...new TextEncoder().encode("aé€😀\ud800")]
  new TextDecoder().decode(new TextEncoder().encode("\ufeffa\0é€😀"))
  new TextDecoder().decode(new Uint8Array([97, 226, 130, 98, 255]).buffer)
  new TextDecoder().decode(new Uint8Array([97, 98, 99]).subarray(1))
  new TextDecoder().decode(new TextEncoder().encode("é".repeat(20000))).length
  new TextDecoder("utf-8", { fatal: true }).decode(new Uint8Array([255]))
  structuredClone({ list: [1, { deep: null }], date: afternoon, constructor: 1 })
  ((copy) => [[...copy.map], [...copy.set], String(copy.pattern), [...copy.bytes], copy.error.name])(structuredClone({ map: new Map([[1, [2]]]), set: new Set("ab"), pattern: /a/g, bytes: new Uint16Array([1, 300]), error: new TypeError("x") }))
  ((copy) => copy.self === copy)(structuredClone(after({}, (loop) => (loop.self = loop))))
  structuredClone({ run() {} })
  ((signal) => [signal.aborted, signal.reason.name])(after(new AbortController(), (controller) => controller.abort()).signal)
  after([], (heard) => { const controller = new AbortController(); const removed = () => heard.push("removed"); controller.signal.addEventListener("abort", removed); controller.signal.addEventListener("abort", (event) => heard.push(event.type)); controller.signal.removeEventListener("abort", removed); controller.abort(); controller.abort(); })
  AbortSignal.abort().throwIfAborted()
  AbortSignal.any([new AbortController().signal, AbortSignal.abort("why")]).reason
  ((signal) => new Promise((resolve) => setTimeout(() => resolve(signal.reason.name), 50)))(AbortSignal.timeout(5))
  /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(crypto.randomUUID())
  crypto.randomUUID() === crypto.randomUUID()
  new Set(crypto.getRandomValues(new Uint32Array(4))).size
  [Date.name, typeof Date(), afternoon.constructor === Date, new (class extends Date {})(0) instanceof Date, new Date(afternoon)]
  [new Date(NaN, 1), new Date("nonsense"), after(new Date(NaN), (date) => date.setFullYear(2026)), new Date(99, 0)]`);

const LISTS_RANGES_AND_UNITS = lines(`
  new Intl.ListFormat().format(["a", "b", "c"])
  new Intl.ListFormat("de", { type: "disjunction" }).format(["a", "b", "c"])
  parts(new Intl.ListFormat("en-GB", { style: "short" }).formatToParts(["a", "b"]))
  [...new Intl.Segmenter().segment("é👩‍👩‍👧🇩🇪a")].map(({ segment, index }) => [segment, index])
  new Intl.NumberFormat("en").formatRange(3, 5)
  new Intl.DateTimeFormat("en", { month: "short", day: "numeric" }).formatRange(afternoon, morning)
  new Intl.DateTimeFormat("en", { month: "short", day: "numeric" }).formatRange(afternoon, afternoon)
  ["kilogram", "kilometer-per-hour", "celsius", "minute"].map((unit) => (12.5).toLocaleString("en", { style: "unit", unit }))
  [1, 2].map((count) => count.toLocaleString("de", { style: "unit", unit: "day", unitDisplay: "long" }))
  ["en-US", "de-DE", "ar-EG"].map((tag) => new Intl.Locale(tag).weekInfo.firstDay)
  ["th-TH", "fa-IR", "th-TH-u-ca-gregory"].map((tag) => afternoon.toLocaleDateString(tag))
  ["en-US-u-hc-h23", "de-DE-u-hc-h12"].map((tag) => afternoon.toLocaleTimeString(tag, { timeStyle: "short" }))
  [{ numeric: true }, { numeric: true }, { numeric: false }, {}, undefined, { numeric: true }].map((options) => "a10".localeCompare("a9", undefined, options))
  ["sv", "sv", "de", undefined, ["sv"]].map((tag) => "ä".localeCompare("z", tag))
  [{}, { numeric: true, sensitivity: "base" }, { caseFirst: "upper" }, { ignorePunctuation: true }].map((options) => ["b10", "B9", "b-1", "É", "e", "", "ß", "st", "z".repeat(300), "😀"].sort((a, b) => a.localeCompare(b, "en", options)).join().slice(0, 40))
  ["istanbul".toLocaleUpperCase("tr"), "ISPARTA".toLocaleLowerCase("tr"), "straße".toLocaleUpperCase()]
  ["Mar 8, 2026 1:00 AM +0500", "Sun, 08 Mar 2026 04:00:00 EST", "2026-03-08 09:30:00Z "].map(Date.parse)
  ["2026-13-01", "2026-01-32", "2026-03-08T25:00"].map(Date.parse)`);

const MESSAGES = lines(`
  [...new Headers([["B", "1"], ["a", " 2 "], ["b", "3"]])]
  new Headers({ "no name": "1" })
  new Response("x", { status: 204 })
  new Request("https://example.com", { body: "x" })
  [new Response(new URLSearchParams("a=1")), Response.json(1), new Response(new Uint8Array(1))].map((it) => it.headers.get("content-type"))
  after(new Response("x"), (response) => response.text()).text()
  new Response("\\ufeffé").clone().arrayBuffer().then((bytes) => [...new Uint8Array(bytes)])
  new Response(after(new FormData(), (form) => form.append("a", "é"))).formData().then((form) => [...form])
  new Blob(["aé", new Uint8Array([98])]).slice(1).text()
  ["windows-1251", "shift_jis", "utf-16le"].map((label) => new TextDecoder(label).decode(new Uint8Array([0x93, 0x56])))`);

/** The days of 2026 on which each zone changes its clocks. India never does. */
const CLOCK_CHANGES = {
  "America/New_York": ["03-08", "11-01"],
  "America/Santiago": ["04-05", "09-06"],
  "Europe/London": ["03-29", "10-25"],
  "Europe/Berlin": ["03-29", "10-25"],
  "Africa/Cairo": ["04-24", "10-30"],
  "Asia/Kolkata": ["03-29"],
  "Australia/Sydney": ["04-05", "10-04"],
  "Australia/Lord_Howe": ["04-05", "10-04"],
};

function onTheDayOfAChange(monthAndDay) {
  const [month, day] = monthAndDay.split("-").map(Number);
  const date = `2026, ${month - 1}, ${day}`;
  return lines(`
    [-1, 0, 1, 2, 3, 6, 12].map((hour) => new Date(${date}, hour, 30))
    [0, 1, 2, 3, 6].map((hour) => new Date("2026-${monthAndDay}T0" + hour + ":30"))
    ["2026-${monthAndDay}", "2026-${monthAndDay}T03:30Z", "2026-${monthAndDay}T03:30-04:00", "2026-${monthAndDay} 03:30", "${month}/${day}/2026"].map(Date.parse)
    [0, 1, 2, 3, 6].map((hour) => after(new Date(${date}, 12), (date) => date.setHours(hour, 0, 0, 0)))
    [0, 3, 23].map((hour) => after(new Date(${date} - 1, hour), (date) => date.setDate(date.getDate() + 1)))
    (new Date(${date} + 1) - new Date(${date})) / 3600000
    [-10, -6, 0, 1, 6, 7].map((hour) => new Date(Date.UTC(${date}, hour))).map((date) => [date.getDate(), date.getHours(), date.getTimezoneOffset()])
    [-12, 0, 1, 12].map((hour) => new Date(Date.UTC(${date}, hour)).toLocaleString("en-GB", { timeZoneName: "shortOffset" }))
    new Date(${date}, 12).toString().split(" (")[0]`);
}

/** Node takes its default locale and zone from the environment, as the sandbox takes the phone's. */
function group(locale, zone, expressions) {
  const program = `${PRELUDE}
    globalThis.crypto ??= (await import("node:crypto")).webcrypto;
    console.log(JSON.stringify(await evaluate([${expressions.map((expression) => `() => (${expression})`)}])));`;
  const env = { LC_ALL: `${locale.replace("-", "_")}.UTF-8`, TZ: zone };
  const results = JSON.parse(
    execFileSync(process.execPath, ["--input-type=module"], { input: program, env }),
  );
  return {
    locale,
    zone,
    cases: Object.fromEntries(expressions.map((text, index) => [text, results[index]])),
  };
}

const groups = [
  ...["en-US", "en-GB", "de-DE", "fr-FR", "hi-IN", "ar-EG", "ja-JP"].map((locale) =>
    group(locale, "Europe/Berlin", IN_EVERY_LOCALE),
  ),
  group("en-US", "America/Los_Angeles", [...INTL, ...LISTS_RANGES_AND_UNITS, ...OTHER_GLOBALS, ...MESSAGES]),
  ...Object.entries(CLOCK_CHANGES).map(([zone, days]) =>
    group("en-US", zone, days.flatMap(onTheDayOfAChange)),
  ),
];
const { node, icu, cldr, tz } = process.versions;
const table = { versions: { node, icu, cldr, tz }, prelude: PRELUDE, groups };
writeFileSync(new URL("../tests/tables/node.json", import.meta.url), `${JSON.stringify(table, null, 1)}\n`);
