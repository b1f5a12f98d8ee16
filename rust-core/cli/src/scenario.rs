//! A scenario: one command a line, all in one launch, on a clock that only `wait` moves.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use clap::Parser;
use graft_core::widgets::Gesture;
use graft_core::{Aim, ClockChoice, GraftError, Motion, Result};
use rustix::process::{Signal, getpid, kill_process};

use crate::answer::Answer;
use crate::arguments::{Control, Line, Options, Step};
use crate::render::{DIM, paint};
use crate::terminal::Terminal;
use crate::{folder, input, usage_error};

pub async fn run(file: &Path, options: &Options) -> Result<()> {
    let mut source = (file != "-")
        .then(|| File::open(file).map(BufReader::new))
        .transpose()
        .map_err(folder::failure(file))?;
    let start = options.now.unwrap_or_else(jiff::Timestamp::now).as_millisecond();
    let mut terminal = Terminal::boot(options, ClockChoice::Simulated { start })?;
    terminal.graft.launch()?;
    let lines = async {
        terminal.graft.ready().await?;
        while let Some(line) = next_line(&mut source).await.map_err(folder::failure(file))? {
            let line = String::from_utf8(line).map_err(|_| {
                GraftError::new("bad_encoding", "This line is not UTF-8 text. Save the file as UTF-8.")
            });
            let answer = match line {
                Ok(line) => terminal.run_line(&line, true).await,
                Err(error) => Some(Err(error)),
            };
            answer.map(|answer| terminal.output.answer(answer));
        }
        Ok(())
    };
    // However it ends, short of a kill, the person has left, which is no failed launch.
    let ended = tokio::select! { ended = lines => ended, _ = tokio::signal::ctrl_c() => Ok(()) };
    terminal.graft.leave().and(ended)
}

/// From the file, or else from standard input.
async fn next_line(source: &mut Option<BufReader<File>>) -> io::Result<Option<Vec<u8>>> {
    match source {
        Some(file) => file.split(b'\n').next().transpose(),
        None => Ok(input::next_line().await),
    }
}

impl Terminal {
    /// None for a blank line or a comment.
    pub async fn run_line(&mut self, line: &str, echo: bool) -> Option<Result<Answer>> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let words = shlex::split(line);
        if words.as_ref().is_some_and(Vec::is_empty) {
            return None;
        }
        if echo {
            self.output.line(&paint(DIM, &format!("› {line}")));
        }
        Some(match words.map(Line::try_parse_from) {
            None => Err(GraftError::new("usage", "A quote is opened and never closed.")),
            Some(Err(help)) if !help.use_stderr() => Ok(Answer::text(help.to_string())),
            Some(Err(usage)) => Err(usage_error(&usage)),
            Some(Ok(line)) => self.take(line.step).await,
        })
    }

    async fn take(&mut self, step: Step) -> Result<Answer> {
        let (motion, Control { label, nth }, value) = match step {
            Step::Tap(control) => (Motion::Tap, control, String::new()),
            Step::Set { control, value } => (Motion::Set, control, value),
            Step::Submit(control) => (Motion::Submit, control, String::new()),
            Step::Delete(control) => (Motion::Delete, control, String::new()),
            Step::Back => {
                self.screen()?.perform(Gesture::Back);
                return self.screen()?.outline().await.map(Answer::text);
            }
            Step::Reopen => {
                self.screen()?.reload();
                return self.screen()?.outline().await.map(Answer::text);
            }
            Step::Show => return self.screen()?.outline().await.map(Answer::text),
            Step::Plugin(action) => return self.plugin(action).await,
            Step::Command(command) => return self.run(command).await,
            Step::Frame => return self.graft.first_frame().map(|()| Answer::done("")),
            Step::Wait { duration } => {
                return self.graft.pass_time(duration).await.map(|()| Answer::done(""));
            }
            Step::Die { harmless } => return self.die(harmless),
        };
        let outline = self.screen()?.aim(Aim { motion, label, value, nth }).await;
        if !self.output.json {
            self.screen()?.flush().await;
        }
        outline.map(Answer::text)
    }

    fn die(&self, harmless: bool) -> Result<Answer> {
        if harmless {
            self.note_harmless_exit()?;
        }
        let killed = kill_process(getpid(), Signal::KILL);
        Err(GraftError::new("host", format!("The process could not be ended: {killed:?}")))
    }
}
