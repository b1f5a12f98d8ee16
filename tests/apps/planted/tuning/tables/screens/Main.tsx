import { navigate, Screen, Button, List, ListItem, Empty } from "graft";
import { children, accuracy, removeChild } from "../data";

export default function Main() {
  const rows = children.query({ orderBy: "name" });
  return (
    <Screen
      title="Times Tables"
      action={
        <Button icon="plus" onPress={() => navigate("Edit")}>
          Add child
        </Button>
      }
    >
      {rows.length === 0 && <Empty icon="users" title="Who is practising?" message="Add a child to begin." />}
      <List
        items={rows}
        render={(child) => (
          <ListItem
            title={child.name}
            subtitle={`Tables: ${child.tables.join(", ")}`}
            trailing={accuracy(child.id)}
            onPress={() => navigate("Child", { id: child.id })}
            onDelete={() => removeChild(child.id)}
          />
        )}
      />
    </Screen>
  );
}
