//! The baseline of a keystroke: the same screen in React's production build, with no JIT, as Graft has none.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

/// The first line of input is the source and the stored data. Each later one is typed, and answered once rendered.
const RENDERER: &str = r#"
const React = require("react");
const ts = require("typescript");
const renderer = require("react-test-renderer").create(null);
let type, shown;
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const input = JSON.parse(line);
  if (type) {
    renderer.unstable_flushSync(() => type(input));
    return console.log(shown);
  }
  const graft = {
    Screen: "Screen", List: "List", ListItem: "ListItem",
    TextField: (props) => ((type = props.onChange), (shown = props.value), React.createElement("TextField", props)),
    useState: React.useState,
    useStored: (key) => React.useState(input.data[key]),
  };
  const code = ts.transpile(input.source, { jsx: "react-jsx", module: "commonjs", target: "es2022" });
  const screen = {};
  new Function("exports", "require", code)(screen, (name) => (name === "graft" ? graft : require(name)));
  renderer.unstable_flushSync(() => renderer.update(React.createElement(screen.default)));
});
"#;

pub struct React(Child);

impl React {
    pub fn start(source: &str, data: &Value) -> Self {
        let mut command = Command::new("node");
        command.args(["--jitless", "--no-expose-wasm", "--eval", RENDERER]).env("NODE_ENV", "production");
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut node = started.expect("Node is missing. `scripts/bench` installs it.");
        writeln!(node.stdin.as_mut().unwrap(), "{}", serde_json::json!({ "source": source, "data": data }))
            .unwrap();
        Self(node)
    }

    pub fn type_in(&mut self, text: &str) {
        writeln!(self.0.stdin.as_mut().unwrap(), "{}", Value::from(text)).unwrap();
        let mut shown = String::new();
        BufReader::new(self.0.stdout.as_mut().unwrap()).read_line(&mut shown).unwrap();
        assert_eq!(shown, format!("{text}\n"));
    }
}

impl Drop for React {
    /// Waiting closes its input, which ends it.
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}
