export type Unit = "°C" | "°F";

/** The WMO's weather codes, each group with its last code. */
const CONDITIONS = [
  { upTo: 1, text: "Clear", icon: "sun" },
  { upTo: 2, text: "Partly cloudy", icon: "cloud-sun" },
  { upTo: 3, text: "Overcast", icon: "cloud" },
  { upTo: 48, text: "Fog", icon: "cloud-fog" },
  { upTo: 57, text: "Drizzle", icon: "cloud-drizzle" },
  { upTo: 67, text: "Rain", icon: "cloud-rain" },
  { upTo: 77, text: "Snow", icon: "snowflake" },
  { upTo: 82, text: "Showers", icon: "cloud-sun-rain" },
  { upTo: 86, text: "Snow showers", icon: "cloud-snow" },
  { upTo: 99, text: "Thunderstorms", icon: "cloud-lightning" },
];

export function conditionOf(code: number): { text: string; icon: string } {
  return CONDITIONS.find(({ upTo }) => code <= upTo) ?? { text: "Unknown", icon: "thermometer" };
}

export function degrees(celsius: number, unit: Unit): string {
  return `${Math.round(unit === "°F" ? celsius * 1.8 + 32 : celsius)}°`;
}

export function usualUnit(): Unit {
  return new Intl.NumberFormat().resolvedOptions().locale.includes("-US") ? "°F" : "°C";
}
