import { Button, Screen, back, store, useEffect } from "graft";

export default function Detail({ name = "nobody" }: { name?: string }) {
  useEffect(() => () => store.set("left", name), [name]);
  return (
    <Screen title={`About ${name}`}>
      <Button onPress={back}>Back</Button>
    </Screen>
  );
}
