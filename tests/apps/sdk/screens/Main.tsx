import { Button, Screen, navigate, useState } from "graft";

export default function Main() {
  const [taps, setTaps] = useState(0);
  return (
    <Screen title={`Main ${taps}`}>
      <Button onPress={() => setTaps(taps + 1)}>Count</Button>
      <Button onPress={() => navigate("Detail", { name: "Ada" })}>Open</Button>
    </Screen>
  );
}
