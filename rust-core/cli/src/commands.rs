//! Each command, as calls of the Core.

use std::io::{self, IsTerminal};
use std::path::Path;

use graft_core::{GraftError, Overview, Provider, Result, Subject, unified};
use serde_json::{Value, json};

use crate::answer::{Answer, merged};
use crate::arguments::Command;
use crate::terminal::Terminal;
use crate::{demo, folder, render};

impl Terminal {
    pub async fn run(&mut self, command: Command) -> Result<Answer> {
        let graft = self.graft.clone();
        match command {
            Command::Chat(chat) => self.chat_once(&chat).await,
            Command::Demo => demo::run(&self.options).await,
            Command::Guide => Ok(Answer::text(graft_core::guide())),
            Command::Login { provider } => self.login(provider).await,
            Command::Logout { provider } => {
                graft.set_key(provider, None).await.map(|()| Answer::done("The key is forgotten."))
            }
            Command::Checkout { dir, generation } => self.checkout(&dir, generation).await,
            Command::Propose { dir, rationale } => self.propose(&dir, rationale).await,
            Command::Approve { generation, consent } => self.activate(generation, consent.yes).await,
            Command::Revert { generation, consent } => {
                self.approve(Subject::RevertTo { generation }, consent.yes).await?;
                self.switched().await
            }
            Command::Discard { generation } => {
                let generation = graft.discard(generation).await?;
                Ok(Answer::new(
                    json!({ "generation": generation }),
                    format!("Generation {generation} is discarded."),
                ))
            }
            Command::Status => Ok(status(&graft.overview().await?)),
            Command::Generations => {
                let (generations, current) =
                    (graft.generations().await?, graft.overview().await?.status.generation);
                Ok(Answer::new(
                    json!({ "generations": generations }),
                    render::generations(&generations, current),
                ))
            }
            Command::Diff { generation } => {
                let files = graft.diff(generation).await?;
                Ok(Answer::new(json!({ "diff": unified(&files) }), render::diff(&files)))
            }
            Command::Log => {
                let mut entries = graft.log(u32::MAX).await?;
                entries.reverse();
                Ok(Answer::new(json!({ "entries": entries }), render::log(&entries)))
            }
            Command::SafeMode { state } => {
                graft.set_safe_mode(state == "on")?;
                graft.ready().await?;
                Ok(status(&graft.overview().await?))
            }
            Command::Call { tool, arguments } => {
                let result: Value =
                    serde_json::from_str(&graft.call_tool(tool, arguments).await?).unwrap_or_default();
                let human = render::plain(&result.as_str().map_or_else(|| format!("{result:#}"), Into::into));
                Ok(Answer::new(json!({ "result": result }), human))
            }
            Command::Open { screen } => self.open(&screen).await.map(Answer::text),
        }
    }

    async fn login(&self, provider: Provider) -> Result<Answer> {
        let key = match io::stdin().is_terminal() {
            true => rpassword::prompt_password(format!("Key for {}: ", provider.title())),
            false => io::read_to_string(io::stdin()),
        };
        self.graft
            .set_key(provider, Some(key.map_err(folder::failure(Path::new("standard input")))?))
            .await?;
        Ok(Answer::done("The key is in the system's key store."))
    }

    async fn checkout(&self, dir: &Path, generation: Option<u32>) -> Result<Answer> {
        let generation = generation.unwrap_or(self.graft.overview().await?.status.generation);
        let sources = self.graft.sources(generation, None).await?;
        folder::write(dir, &sources)?;
        let human =
            format!("Wrote the {} files of generation {generation} to {}.", sources.len(), dir.display());
        Ok(Answer::new(json!({ "generation": generation }), human))
    }

    async fn propose(&self, dir: &Path, rationale: String) -> Result<Answer> {
        let proposal = self.graft.propose(folder::read(dir)?, rationale).await?;
        let fields = merged(
            merged(json!(proposal.generation), json!(proposal.report)),
            json!({ "diff": unified(&proposal.diff) }),
        );
        let advice = render::paint(render::DIM, "Run `graft approve` to make it current.");
        Ok(Answer::new(fields, format!("{}\n{advice}", render::proposal(&proposal))))
    }

    pub async fn activate(&self, generation: Option<u32>, yes: bool) -> Result<Answer> {
        let pending = self.graft.overview().await?.status.pending;
        let generation = generation
            .or(pending)
            .ok_or_else(|| GraftError::new("not_pending", "No proposal is waiting for approval."))?;
        if !yes && pending == Some(generation) {
            self.output.line(&render::proposal(&self.graft.proposal(generation).await?));
        }
        self.approve(Subject::Activate { generation }, yes).await?;
        self.switched().await
    }

    async fn switched(&self) -> Result<Answer> {
        self.graft.ready().await?;
        let status = self.graft.overview().await?.status;
        Ok(Answer::new(
            json!({ "generation": status.generation, "status": status.status }),
            render::current(&status),
        ))
    }
}

fn status(overview: &Overview) -> Answer {
    let Overview { status, apps, .. } = overview;
    let apps: Vec<Value> = (apps.iter())
        .map(|app| json!({ "name": app.name, "title": app.title, "tools": app.tools, "on_probation": app.on_probation, "broken": app.broken }))
        .collect();
    let fields = json!({
        "generation": status.generation,
        "status": status.status,
        "parent": status.parent,
        "mode": if status.safe_mode.is_some() { "safe" } else { "normal" },
        "pending": status.pending,
        "probation": status.probation,
        "notice": status.notice,
        "apps": apps,
    });
    Answer::new(fields, render::overview(overview))
}
