//! Times proposals, a tap and a long chat. Each takes turns with its baseline, so that a busy machine slows both alike.

#![allow(clippy::unwrap_used)]

mod chat;

use std::fs;
use std::path::Path;
use std::sync::mpsc::channel;
use std::time::Instant;

use graft_database::Database;
use graft_dyn::keeper::Process;
use graft_dyn::{Approver, Dyn, Options, ScreenUpdate, Subject};
use graft_sandbox::widgets::{Change, Gesture, Widget};
use graft_sandbox::{Clock, Compiler, guest_thread};
use jiff::tz::TimeZone;
use rquickjs::{Context, Function, Runtime};

/// They take the first compile of the SDK, and cold caches.
const WARM_UPS: usize = 3;
const ROWS: usize = 200;
const SCREEN: &str = "bench/screens/Main.tsx";
const APPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/apps/written");
const WRITTEN_APPS: [&str; 5] = ["bills", "cards", "currency", "focus", "habits"];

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

const ROWS_SCREEN: &str = r#"import { Button, List, ListItem, Screen, useState } from "graft";
const ids = Array.from({ length: 200 }, (_, id) => id);
export default function Main() {
  const [taps, setTaps] = useState(0);
  const row = (id: number) => (
    <ListItem key={id} title={`Row ${id}`} subtitle={`${taps} taps`} trailing={`${id + taps}`} onPress={() => setTaps(id)} />
  );
  return <Screen><Button onPress={() => setTaps(taps + 1)}>Tap</Button><List>{ids.map(row)}</List></Screen>;
}"#;

const ROWS_AS_PLAIN_OBJECTS: &str = r#"const ids = Array.from({ length: 200 }, (_, id) => id);
const element = (type, props, key) => ({ type, key, props });
(taps) => {
  const row = (id) =>
    element("ListItem", { title: `Row ${id}`, subtitle: `${taps} taps`, trailing: `${id + taps}`, onPress: () => id }, id);
  const button = element("Button", { onPress: () => taps + 1, children: "Tap" });
  return JSON.stringify(element("Screen", { children: [button, element("List", { children: ids.map(row) })] }));
}"#;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (dyn_, approver) = boot(folder.path());
    dyn_.put("bench/app.json", r#"{ "title": "Bench", "icon": "gauge" }"#).unwrap();

    println!("{:<40}{:>8}{:>8}", "Milliseconds", "best", "median");
    time_proposal(&dyn_).print("A 200-line screen, written and proposed", "compiling it alone", "35 ms");
    for app in WRITTEN_APPS {
        let folder = tempfile::tempdir().unwrap();
        let name = format!("The app {app}, proposed and exercised");
        time_app(&boot(folder.path()).0, app).print(&name, "compiling it alone", "300 ms");
    }
    time_tap(&dyn_, &approver).print("A tap that changes 200 rows", "native QuickJS", "4 times");
    let (opening, streaming) = chat::time_long_against_short();
    opening.print("Opening 2,000 messages at their end", "200 messages", "2 times");
    streaming.print("A streamed word after 2,000 messages", "200 messages", "2 times");
}

fn boot(folder: &Path) -> (Dyn, Approver) {
    let options = Options {
        clock: Clock::system(None, TimeZone::UTC),
        process: Process::default(),
        recent_exits: Vec::new(),
        core_rolled_back: None,
        core_tools: Vec::new(),
    };
    let (dyn_, approver) = Dyn::boot(Database::open(folder).unwrap(), options).unwrap();
    dyn_.await_rebuild();
    (dyn_, approver)
}

/// No two revisions are the same, so that nothing is reused.
fn screen_of_200_lines(revision: usize) -> String {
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

fn time_proposal(dyn_: &Dyn) -> Timings {
    let mut timings = Timings::default();
    for revision in 0..WARM_UPS + 40 {
        let source = screen_of_200_lines(revision);
        let report = time(&mut timings.ours, || {
            dyn_.put(SCREEN, &source).unwrap();
            dyn_.propose("Another revision").unwrap().report
        });
        assert_eq!((report.reused, report.selftests.len()), (0, 2));
        time(&mut timings.baseline, || compile(&[(SCREEN.to_owned(), source)]));
    }
    timings
}

fn time_app(dyn_: &Dyn, app: &str) -> Timings {
    let files = files_of(app);
    let mut timings = Timings::default();
    for revision in 0..WARM_UPS + 9 {
        let mut modules = Vec::new();
        for (path, text) in &files {
            if path.ends_with(".json") {
                dyn_.put(path, text).unwrap();
            } else {
                modules.push((path.clone(), format!("{text}// Revision {revision}\n")));
            }
        }
        let report = time(&mut timings.ours, || {
            for (path, source) in &modules {
                dyn_.put(path, source).unwrap();
            }
            dyn_.propose("Another revision").unwrap().report
        });
        assert_eq!(report.reused, 0);
        time(&mut timings.baseline, || compile(&modules));
    }
    timings
}

/// Every file below a folder of `APPS`, by its path from there.
fn files_of(folder: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(Path::new(APPS).join(folder)).unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().to_str().unwrap());
        if entry.path().is_dir() {
            files.extend(files_of(&path));
        } else {
            files.push((path, fs::read_to_string(entry.path()).unwrap()));
        }
    }
    files
}

fn compile(modules: &[(String, String)]) {
    let compile_all = || {
        let mut compiler = Compiler::default();
        for (path, source) in modules {
            let analysis = compiler.analyse(path, source).unwrap();
            compiler.compile(path, &analysis.javascript, analysis.mappings).unwrap().unwrap();
        }
    };
    guest_thread::run(compile_all).unwrap();
}

fn time_tap(dyn_: &Dyn, approver: &Approver) -> Timings {
    dyn_.put(SCREEN, ROWS_SCREEN).unwrap();
    let generation = dyn_.propose("Rows").unwrap().generation.number;
    let token = approver.grant(approver.question(Subject::Activate { generation }).unwrap()).unwrap();
    dyn_.activate(generation, &token).unwrap();

    let (send, updates) = channel();
    let app = dyn_.open_app("bench", None, move |update| _ = send.send(update)).unwrap();
    assert_eq!(updates.recv().unwrap(), ScreenUpdate::Reset);
    let next_patch = || match updates.recv().unwrap() {
        ScreenUpdate::Patch { changes } => changes,
        other => panic!("no patch came: {other:?}"),
    };
    let button = next_patch().into_iter().find_map(|change| match change {
        Change::Put { node } if matches!(node.widget, Widget::Button { .. }) => Some(node.id),
        _ => None,
    });
    let press = Gesture::Press { node: button.unwrap() };

    let mut timings = Timings::default();
    let runtime = Runtime::new().unwrap();
    Context::full(&runtime).unwrap().with(|native| {
        let build: Function<'_> = native.eval(ROWS_AS_PLAIN_OBJECTS).unwrap();
        for taps in 0..WARM_UPS + 300 {
            let patch = time(&mut timings.ours, || {
                app.perform(press.clone());
                next_patch()
            });
            let json: String = time(&mut timings.baseline, || build.call((taps as i32,)).unwrap());
            assert_eq!((patch.len(), json.matches("ListItem").count()), (ROWS, ROWS));
        }
    });
    timings
}

fn time<T>(milliseconds: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    milliseconds.push(start.elapsed().as_secs_f64() * 1000.0);
    result
}

#[derive(Default)]
struct Timings {
    ours: Vec<f64>,
    baseline: Vec<f64>,
}

impl Timings {
    fn print(self, name: &str, baseline_name: &str, aim: &str) {
        let [ours, baseline] = [self.ours, self.baseline].map(|mut runs| {
            let mut runs = runs.split_off(WARM_UPS);
            runs.sort_by(f64::total_cmp);
            (runs[0], runs[runs.len() / 2])
        });
        let ratio = ours.1 / baseline.1;
        println!(
            "{name:<40}{:>8.2}{:>8.2}   {ratio:.1} times its baseline; the aim is {aim}",
            ours.0, ours.1
        );
        println!("  {baseline_name:<38}{:>8.2}{:>8.2}", baseline.0, baseline.1);
    }
}
