import { Card, Text } from "graft";
import type { Result } from "./data";
import { showDate, showTime } from "./rules";

export function Summary({ result }: { result: Result }) {
  return (
    <Card title={result.won ? "Bingo!" : "No bingo"}>
      <Text>{`${result.listName}, ${showDate(result.ended)}`}</Text>
      <Text>{`${result.marks} marked in ${showTime(result.seconds)}`}</Text>
      {result.won && <Text bold>{result.line.join(" · ")}</Text>}
    </Card>
  );
}
