const UNITS: Record<string, { symbol: string }> = {
  g: { symbol: "g" },
  kg: { symbol: "kg" },
  litres: { symbol: "l" },
};

export function withAmount(text: string): string {
  const [, amount, unit, name] = /^(\d+) (\w+) (.+)$/.exec(text) ?? [];
  if (!amount) return text;
  return `${name} (${amount} ${UNITS[unit].symbol})`;
}
