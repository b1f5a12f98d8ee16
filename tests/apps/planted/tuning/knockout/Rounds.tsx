import { navigate, Column, Card, Text, List, ListItem, Empty } from "graft";
import { bracket, championOf, roundName, tally } from "./bracket";
import { nameOf } from "./data";

export function Rounds({ id }: { id: string }) {
  const rounds = bracket(id);
  if (rounds.length === 0) return <Empty icon="shuffle" title="No draw yet" />;
  const champion = championOf(rounds);
  return (
    <Column>
      {champion && (
        <Card title="Champion" tint="success">
          <Text variant="title">{nameOf(champion)}</Text>
        </Card>
      )}
      {rounds.map((matches, round) => (
        <Card key={round} title={roundName(round, rounds.length)}>
          <List
            items={matches}
            render={({ slot, a, b, bye, winnerId, games }) =>
              bye ? (
                <ListItem title={nameOf(a)} trailing="Bye" />
              ) : (
                <ListItem
                  title={`${nameOf(a)} v ${nameOf(b)}`}
                  subtitle={winnerId ? `${nameOf(winnerId)} won` : undefined}
                  trailing={!winnerId ? undefined : games.length > 0 ? tally(games).join("–") : "Walkover"}
                  onPress={a && b ? () => navigate("Score", { id, round, slot }) : undefined}
                />
              )
            }
          />
        </Card>
      ))}
    </Column>
  );
}
