//! A flash-card app, written plainly and on a collection: a keystroke in its search, and years of its data.

use graft_tests::rig::{Rig, file};
use serde_json::{Value, json};

use crate::apps::{SCREEN, boot_dyn, boot_dyn_with, install};
use crate::react::React;
use crate::screens::Shown;
use crate::timing::{Timings, WARM_UPS, time};

/// As a model writes it unless it is told otherwise.
const PLAIN: &str = r#"import { List, ListItem, Screen, TextField, useState, useStored } from "graft";
type Card = { id: string; front: string; back: string; due: number };
const plain = (text: string) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
export default function Main() {
  const [cards] = useStored<Card[]>("cards", []);
  const [search, setSearch] = useState("");
  const sought = plain(search);
  const found = cards
    .filter((card) => plain(card.front).includes(sought) || plain(card.back).includes(sought))
    .sort((a, b) => a.front.localeCompare(b.front, undefined, { sensitivity: "base", numeric: true }));
  const row = (card: Card) => (
    <ListItem key={card.id} title={card.front} subtitle={card.back}
      trailing={new Date(card.due).toLocaleDateString(undefined, { day: "numeric", month: "short" })} />
  );
  return <Screen><TextField label="Search" value={search} onChange={setSearch} /><List>{found.map(row)}</List></Screen>;
}"#;

const ON_A_COLLECTION: &str = r#"import { Button, List, ListItem, Screen, Text, TextField, collection, useState } from "graft";
type Card = { front: string; back: string; due: number };
const cards = collection<Card>("card");
export default function Main() {
  const [search, setSearch] = useState("");
  const row = (card: Card) => (
    <ListItem title={card.front} subtitle={card.back}
      trailing={new Date(card.due).toLocaleDateString(undefined, { day: "numeric", month: "short" })} />
  );
  return (
    <Screen>
      <TextField label="Search" value={search} onChange={setSearch} />
      <Button onPress={() => cards.add({ front: `A new word ${cards.count()}`, back: "Its sense", due: Date.now() })}>Add</Button>
      <Text>{cards.count()} cards</Text>
      <List items={cards.query({ search, orderBy: "front" })} render={row} />
    </Screen>
  );
}"#;

/// Each leaves most of the cards, as the first letter of a search does.
const KEYSTROKES: [&str; 4] = ["e", "", "a", ""];

pub fn keystroke_against_react() {
    let cards = Vec::from_iter((0..1_000).map(card));
    let plain = boot_dyn();
    install(&plain, PLAIN);
    let whole = Value::from(cards.clone()).to_string();
    plain
        .database
        .write(|db| db.execute("INSERT INTO app_data VALUES ('bench', 'cards', ?1)", [whole]))
        .unwrap();
    let lazy = with_cards(1_000);
    let mut react = React::start(PLAIN, &json!({ "cards": cards }));
    for (rig, name, aim) in
        [(&plain, "A keystroke among 1,000 cards", "0.33"), (&lazy, "The same on a collection", "0.1")]
    {
        let (screen, mut timings) = (Shown::open(rig), Timings::default());
        for (edit, text) in (1..).zip(KEYSTROKES.iter().cycle().take(WARM_UPS + 41)) {
            time(&mut timings.ours, || screen.type_in(text, edit));
            time(&mut timings.baseline, || react.type_in(text));
        }
        timings.print(name, "React 19, under node --jitless", aim);
        react.type_in("");
    }
}

pub fn many_rows_against_few() {
    let rigs = [with_cards(100_000), with_cards(1_000)];
    let compare = |name: &str, aim: &str, runs: usize, work: &dyn Fn(usize, usize)| {
        let mut timings = Timings::default();
        for run in 0..WARM_UPS + runs {
            time(&mut timings.ours, || work(0, run));
            time(&mut timings.baseline, || work(1, run));
        }
        println!(
            "The first of these took {:.0} ms, and {:.0} ms at 1,000 rows:",
            timings.ours[0], timings.baseline[0]
        );
        timings.print(name, "at 1,000 rows", aim);
    };
    compare("Opening a list of 100,000 rows", "2", 50, &|rig, _| drop(Shown::open(&rigs[rig])));
    let screens = rigs.each_ref().map(Shown::open);
    compare("Adding a row to them", "2", 200, &|rig, _| drop(screens[rig].tap()));
    drop(screens);
    compare("A proposal on them", "3", 7, &|rig, run| {
        let revised = ON_A_COLLECTION.replace("Its sense", &format!("Sense {run}"));
        assert_eq!(rigs[rig].offer([file(SCREEN, &revised)]).report.warnings, Vec::<String>::new());
    });
    for (rig, rows) in rigs.into_iter().zip(["100,000", "1,000"]) {
        let folder = { rig }.folder;
        crate::memory::of_a_list(folder.path(), rows);
    }
}

fn with_cards(count: usize) -> Rig {
    let rig = boot_dyn_with(Some(graft_core::declarations()));
    install(&rig, ON_A_COLLECTION);
    let store = |db: &rusqlite::Connection| {
        let mut insert = db.prepare("INSERT INTO app_data VALUES ('bench', ?1, ?2)")?;
        (0..count).try_for_each(|number| {
            insert.execute((format!("card:{number:06}"), card(number).to_string())).map(drop)
        })
    };
    rig.database.write(store).unwrap();
    rig
}

fn card(number: usize) -> Value {
    const SYLLABLES: [&str; 13] =
        ["ca", "fé", "ter", "Ü", "ba", "ño", "le", "mar", "si", "ô", "De", "ra", "ven"];
    let word =
        |seed: usize| String::from_iter((0..4).map(|place| SYLLABLES[seed / 13_usize.pow(place) % 13]));
    json!({
        "id": format!("{number:06}"),
        "front": word(number * 7_919),
        "back": format!("{} {}", word(number * 104_729), word(number * 31)),
        "due": 1_774_000_000_000 + number % 400 * 86_400_000,
    })
}
