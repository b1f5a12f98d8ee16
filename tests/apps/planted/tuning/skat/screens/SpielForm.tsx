import { useState, back, Screen, Text, Button, Select, Stepper, Chips, Switch, Empty } from "graft";
import { abende, eintragen, spiele } from "../daten";
import { ARTEN, NULL_STUFEN, STUFEN, maxSpitzen, punkte } from "../regeln";

export default function SpielForm({ abendId, id }: { abendId: string; id?: string }) {
  const abend = abende.get(abendId);
  const spiel = id ? spiele.get(id) : undefined;
  const [platz, setPlatz] = useState(spiel?.platz ?? 0);
  const [art, setArt] = useState(spiel?.art ?? "Kreuz");
  const [spitzen, setSpitzen] = useState(spiel?.spitzen ?? 1);
  const [stufen, setStufen] = useState<string[]>(spiel?.stufen ?? []);
  const [gewonnen, setGewonnen] = useState(spiel?.gewonnen ?? true);
  if (!abend)
    return (
      <Screen title="Spiel">
        <Empty title="Dieser Abend wurde gelöscht" />
      </Screen>
    );
  const erlaubt = art === "Null" ? NULL_STUFEN : STUFEN;
  const ansage = {
    art,
    spitzen: Math.min(spitzen, maxSpitzen(art)),
    stufen: erlaubt.filter((s) => stufen.includes(s)),
    gewonnen,
  };
  function speichern() {
    if (spiel) spiele.update(spiel.id, { ...ansage, platz });
    else eintragen(abendId, platz, ansage);
    back();
  }
  return (
    <Screen
      title={spiel ? "Spiel ändern" : "Neues Spiel"}
      action={<Button onPress={speichern}>Speichern</Button>}
    >
      <Select
        label="Alleinspieler"
        options={abend.namen.map((label, value) => ({ label, value }))}
        value={platz}
        onChange={setPlatz}
      />
      <Select label="Spielart" options={ARTEN} value={art} onChange={setArt} />
      {art !== "Null" && (
        <Stepper label="Spitzen" value={ansage.spitzen} min={1} max={maxSpitzen(art)} onChange={setSpitzen} />
      )}
      <Chips label="Stufen" options={erlaubt} value={ansage.stufen} onChange={setStufen} />
      <Switch label="Gewonnen" value={gewonnen} onChange={setGewonnen} />
      <Text variant="title">{`${punkte(ansage)} Punkte`}</Text>
    </Screen>
  );
}
