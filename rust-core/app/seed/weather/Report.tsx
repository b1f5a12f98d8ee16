import { Card, Column, Icon, List, ListItem, Row, Select, Text, useStored } from "graft";
import { formatDay } from "../lib/days";
import { type Unit, conditionOf, degrees, usualUnit } from "./conditions";
import type { Forecast } from "./service";

export function Report({ now, days, fetchedAt }: Forecast) {
  const [unit, setUnit] = useStored<Unit>("unit", usualUnit);
  const { text, icon } = conditionOf(now.code);
  const updated = new Date(fetchedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      <Card>
        <Row gap={16} align="center">
          <Icon name={icon} size={64} color="accent" />
          <Column gap={2} grow>
            <Text variant="display">{degrees(now.temperature, unit)}</Text>
            <Text>
              {text}, feels like {degrees(now.feelsLike, unit)}
            </Text>
            <Text variant="caption">Updated {updated}</Text>
          </Column>
        </Row>
      </Card>
      <List>
        {days.map(({ day, code, low, high }) => (
          <ListItem
            key={day}
            icon={conditionOf(code).icon}
            title={formatDay(day, { weekday: "long", day: "numeric", month: "short" })}
            subtitle={conditionOf(code).text}
            trailing={`${degrees(low, unit)} to ${degrees(high, unit)}`}
          />
        ))}
      </List>
      <Select<Unit> label="Unit" options={["°C", "°F"]} value={unit} onChange={setUnit} />
      <Text variant="caption">Weather data by Open-Meteo.com, under CC BY 4.0</Text>
    </>
  );
}
