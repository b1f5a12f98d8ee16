//! A throwaway folder to run `graft` in, and an app to give it.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

pub const KEY: &str = "sk-from-the-variable";

/// "Break" crashes on line 4 of the screen, after a write. It does so only in the instant of opening, where a
/// scenario's clock stands still. Exercising takes time, and so never finds it.
pub const COUNTER: [(&str, &str); 3] = [
    ("counter/app.json", "{\n  \"title\": \"Counter\",\n  \"icon\": \"hash\"\n}\n"),
    (
        "counter/screens/Main.tsx",
        r#"import { Button, Screen, Text, store, toast, useStored } from "graft"; const opened = Date.now();
function fail() {
  if (Date.now() > opened) return toast("Too late"); store.set("count", -1);
  throw new Error("broken");
}
export default function Main() {
  const [count, setCount] = useStored("count", 0);
  return (
    <Screen title="Counter">
      <Text>{count}</Text>
      <Button onPress={() => setCount(count + 1)}>
        Add
        one
      </Button>
      <Button onPress={fail}>Break</Button>
    </Screen>
  );
}
"#,
    ),
    (
        "counter/tools/add.ts",
        r#"import { ToolError, store, tool } from "graft";
export default tool({
  description: "Add to the count.",
  parameters: { type: "object", properties: { by: { type: "integer" } }, required: ["by"] },
  run({ by }) {
    if (by < 0) throw new ToolError("It only goes up.");
    if (by === 13) throw new Error("unlucky");
    store.set("count", store.get("count", 0) + by);
    return { count: store.get("count") };
  },
  selftest() {},
});
"#,
    ),
];

pub fn counter_outline(count: u32) -> String {
    format!("Screen: Counter\n  Text: {count}\n  Button: Add one\n  Button: Break")
}

pub struct Desk {
    folder: TempDir,
    /// Applied to each process.
    prepare: fn(&mut Command),
}

impl Desk {
    pub fn empty() -> Self {
        Self::preparing(|_| {})
    }

    pub fn preparing(prepare: fn(&mut Command)) -> Self {
        Self { folder: tempfile::tempdir().unwrap(), prepare }
    }

    /// With the counter in the folder `apps`, and as generation 1 on probation.
    pub fn with_counter() -> Self {
        let desk = Self::empty();
        desk.write_apps(&COUNTER);
        all_ok(&desk.script("propose apps -m 'Add a counter'\napprove --yes"));
        desk
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn write_apps(&self, files: &[(&str, &str)]) {
        for (path, text) in files {
            self.write(&format!("apps/{path}"), text);
        }
    }

    /// With exactly these arguments. Both keys are in its environment, so that it never asks the key store.
    pub fn spawn(&self, arguments: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_graft"));
        command.args(shlex::split(arguments).unwrap()).current_dir(self.folder.path()).env_clear();
        command.envs([("HOME", self.folder.path()), ("TMPDIR", self.folder.path())]);
        command.env("GRAFT_NO_TYPES", "1");
        command.envs([("TZ", "EST5"), ("ANTHROPIC_API_KEY", KEY), ("OPENAI_COMPATIBLE_API_KEY", KEY)]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        (self.prepare)(&mut command);
        command.spawn().unwrap()
    }

    pub fn output(&self, arguments: &str, input: &str) -> Output {
        let mut child = self.spawn(arguments);
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.wait_with_output().unwrap()
    }

    /// One command's one answer, which its exit status must agree with.
    pub fn run(&self, command: &str) -> Value {
        let output = self.output(&format!("--data data --json --no-seed {command}"), "");
        let [answer]: [Value; 1] = answers(&output).try_into().unwrap_or_else(|_| panic!("{output:?}"));
        assert_eq!(output.status.code(), Some(i32::from(answer["ok"] != true)), "{output:?}");
        answer
    }

    pub fn script(&self, lines: &str) -> Vec<Value> {
        answers(&self.output("--data data --json --no-seed script -", lines))
    }

    /// The current generation, its status, and the mode.
    pub fn state(&self) -> Value {
        state(&self.run("status"))
    }
}

pub fn answers(output: &Output) -> Vec<Value> {
    let parse = |line: &str| serde_json::from_str::<Value>(line).unwrap_or_else(|_| panic!("{output:?}"));
    std::str::from_utf8(&output.stdout).unwrap().lines().map(parse).collect()
}

pub fn all_ok(answers: &[Value]) {
    assert!(!answers.is_empty() && answers.iter().all(|answer| answer["ok"] == true), "{answers:#?}");
}

pub fn state(status: &Value) -> Value {
    json!([status["generation"], status["status"], status["mode"]])
}

/// The fields that are the contract, since an answer may have more.
pub fn pick(answer: &Value, fields: &str) -> Value {
    let field = |name: &str| answer.get(name).unwrap_or_else(|| panic!("no {name} in {answer}")).clone();
    Value::Object(fields.split(' ').map(|name| (name.to_owned(), field(name))).collect())
}

/// One field of each item of a list.
pub fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}
