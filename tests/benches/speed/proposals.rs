//! Proposing a screen on a phone that has seen much use.

use crate::apps::{MANIFEST, SCREEN};
use crate::timing::{Timings, WARM_UPS, time};
use graft_tests::rig::Rig;

const REVISIONS: usize = WARM_UPS + 40;

/// Sixteen lines, with no control to exercise. `N` stands for its number.
const SECTION: &str = r#"function SectionN({ goal }: { goal: number }) {
  const [items] = useStored<string[]>("itemsN", ["Tea", "Jam"]);
  const sorted = useMemo(() => items.toSorted(), [items]);
  const left = Math.max(0, goal - items.length);
  return (
    <Card title="Section N">
      <Progress value={items.length / goal} />
      <Text color={left > 0 ? "muted" : "success"}>{left} to go</Text>
      {sorted.map((item, index) => (
        <ListItem key={item} title={item} trailing={`${index + 1} of ${items.length}`} />
      ))}
      <Divider />
    </Card>
  );
}

"#;

pub fn with_many_apps_and_generations() {
    let usual = crate::apps::with_apps(20);
    compare(&crate::apps::with_apps(200), &usual).print(
        "A 200-line screen, proposed among 200 apps",
        "among 20",
        "1.5 times",
    );

    let old = crate::apps::with_apps(20);
    for generation in 0..1_000 {
        // A launch allows 500 proposals.
        if generation % 400 == 0 {
            old.dyn_.launches.leave().and_then(|()| old.dyn_.launches.open_launch()).unwrap();
        }
        old.dyn_
            .staging
            .put(&format!("app{}/goal.ts", generation % 20), &format!("export const goal = {generation}.5;"))
            .unwrap();
        crate::apps::approve_staged(&old);
    }
    compare(&old, &crate::apps::with_apps(20)).print(
        "That screen after 1,000 generations",
        "after one",
        "1.5 times",
    );
}

fn compare(ours: &Rig, baseline: &Rig) -> Timings {
    let mut timings = Timings::default();
    for revision in 0..REVISIONS {
        propose_screen(ours, revision, &mut timings.ours);
        propose_screen(baseline, revision, &mut timings.baseline);
    }
    timings
}

fn propose_screen(Rig { dyn_, .. }: &Rig, revision: usize, milliseconds: &mut Vec<f64>) {
    dyn_.staging.put(MANIFEST.0, MANIFEST.1).unwrap();
    let source = screen_of_200_lines(revision);
    let report = time(milliseconds, || {
        dyn_.staging.put(SCREEN, &source).unwrap();
        dyn_.proposals.propose("Another revision").unwrap().report
    });
    assert_eq!((report.modules, report.selftests.len()), (vec![SCREEN.to_owned()], 2));
}

/// No two revisions are the same, so that nothing is reused.
pub fn screen_of_200_lines(revision: usize) -> String {
    let sections: Vec<String> = (0..11).map(|number| SECTION.replace('N', &number.to_string())).collect();
    let uses: Vec<String> =
        (0..11).map(|number| format!("      <Section{number} goal={{goal}} />\n")).collect();
    let source = format!(
        r#"import {{ Card, Divider, ListItem, Progress, Screen, Text }} from "graft";
import {{ useMemo, useStored }} from "graft";

const REVISION = {revision};

{}export default function Main() {{
  const [goal] = useStored("goal", 8);
  return (
    <Screen title="Lists">
      <Text variant="caption">Revision {{REVISION}}</Text>
{}    </Screen>
  );
}}
"#,
        sections.concat(),
        uses.concat()
    );
    assert_eq!(source.lines().count(), 200);
    source
}
