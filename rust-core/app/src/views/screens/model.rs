//! Connecting a model. Who will receive the conversation stands right above the button that agrees to it.

use std::sync::Arc;

use graft_agent::{ModelChoice, Provider};
use graft_capabilities::DeviceRequest;
use parking_lot::Mutex;

use super::model_list::ModelList;
use super::sign_in::{self, SignIn};
use crate::error::{GraftError, Result};
use crate::views::context::{Context, Input, Screen};
use crate::views::elements::{
    Banner, ButtonStyle, Dialog, FieldKind, Page, Part, Remark, Row, Section, TextStyle, Tone,
};
use crate::views::formats;
use crate::views::navigation::{self, Entry, Tab};
use crate::views::workspace::Workspace;

const INTRODUCTION: &str = "A model is the AI that writes your apps. Choose whose to use.";

type Then = Box<dyn Fn(&Arc<Workspace>) + Send + Sync>;

pub(crate) struct ModelScreen {
    /// The model that is connected.
    chosen: Option<ModelChoice>,
    form: Mutex<Form>,
    pub(super) name: Input,
    base_url: Input,
    pub(super) key: Input,
    sign_in: Arc<SignIn>,
    /// What the person set out to do when they found that it needs a model.
    then: Option<Then>,
}

struct Form {
    provider: Provider,
    /// Whether a key is stored for it, once that has been looked up. The key store is slow.
    has_key: Option<bool>,
    is_saving: bool,
    failure: Option<GraftError>,
}

impl ModelScreen {
    pub fn open(workspace: &Arc<Workspace>) {
        Self::show(workspace, None);
    }

    /// Does `then` once a model is connected.
    pub fn open_then(workspace: &Arc<Workspace>, then: impl Fn(&Arc<Workspace>) + Send + Sync + 'static) {
        Self::show(workspace, Some(Box::new(then)));
    }

    fn show(workspace: &Arc<Workspace>, then: Option<Then>) {
        let chosen = workspace.overview().model.clone();
        let provider = chosen.as_ref().map_or(Provider::ALL[0], |chosen| chosen.provider);
        let screen = Arc::new(Self {
            form: Mutex::new(Form { provider, has_key: None, is_saving: false, failure: None }),
            name: Input::new(chosen.as_ref().map_or("", |chosen| &chosen.name)),
            base_url: Input::new(
                chosen.as_ref().and_then(|chosen| chosen.base_url.as_deref()).unwrap_or_default(),
            ),
            key: Input::default(),
            sign_in: Arc::default(),
            chosen,
            then,
        });
        workspace.ui.push_entry::<Self>(Entry { id: navigation::next_id(), screen: screen.clone() });
        // It takes up a sign-in that a kill cut short. An abandoned one must not displace a model that is connected.
        workspace.act(move |core| {
            if screen.sign_in.restore(&core.models)
                && screen.chosen.is_none()
                && screen.key.trimmed().is_none()
            {
                screen.choose(sign_in::PROVIDER);
            }
            Ok::<_, GraftError>(())
        });
    }

    /// The model as the form has it now.
    pub(super) fn choice(&self) -> ModelChoice {
        let provider = self.form.lock().provider;
        let base_url =
            (provider == Provider::Compatible).then(|| self.base_url.trimmed().unwrap_or_default());
        ModelChoice { provider, name: self.name.trimmed().unwrap_or_default(), base_url }
    }

    /// A key that was typed for one provider must not be sent to another.
    fn choose(&self, provider: Provider) {
        let mut form = self.form.lock();
        if form.provider != provider {
            (form.provider, form.has_key, form.failure) = (provider, None, None);
            self.name.set(
                self.chosen
                    .as_ref()
                    .filter(|chosen| chosen.provider == provider)
                    .map_or("", |chosen| &chosen.name),
            );
            self.key.set("");
        }
    }

    fn save(self: &Arc<Self>, workspace: &Arc<Workspace>, screen: u32) {
        if std::mem::replace(&mut self.form.lock().is_saving, true) {
            return;
        }
        let (this, choice, key, is_first) =
            (self.clone(), self.choice(), self.key.trimmed(), workspace.overview().welcoming);
        workspace.spawn(|workspace| async move {
            let connected = workspace.core.models.connect(choice, key).await;
            workspace.refresh().await;
            {
                let mut form = this.form.lock();
                (form.is_saving, form.failure) = (false, connected.clone().err());
            }
            if connected.is_ok() {
                if is_first {
                    workspace.ui.show(Tab::Chat, None)
                } else {
                    workspace.ui.close(screen)
                }
                if let Some(then) = &this.then {
                    then(&workspace);
                }
            }
            Ok(())
        });
    }

    fn provider_row(self: &Arc<Self>, cx: &Context<'_>, provider: Provider, selected: Provider) -> Row {
        let this = self.clone();
        let awaits_code = provider == sign_in::PROVIDER && self.sign_in.awaits_code();
        Row {
            subtitle: (awaits_code.then_some("The sign-in waits for its code"))
                .or((provider == Provider::Compatible).then_some("A model at home, or at any other address"))
                .map(Into::into),
            is_selected: Some(provider == selected),
            action: Some(cx.action(provider.title(), move |_| this.choose(provider))),
            ..Row::new(None, provider.title())
        }
    }
}

impl Screen for ModelScreen {
    fn page(self: Arc<Self>, cx: &Context<'_>) -> Result<Page> {
        let (provider, known, is_saving, failure) = {
            let form = self.form.lock();
            (form.provider, form.has_key, form.is_saving, form.failure.clone())
        };
        let has_key = known.unwrap_or_else(|| matches!(cx.core.models.keys.get(provider), Ok(Some(_))));
        if let Some(mut form) = Some(self.form.lock()).filter(|form| form.provider == provider) {
            form.has_key = Some(has_key);
        }
        let key_hint = match has_key {
            true => "A key is stored. Leave this empty to keep it.",
            _ if provider == sign_in::PROVIDER => {
                "Only if you do not sign in. It is kept in this device's key store."
            }
            _ if provider.needs_key() => "It is kept in this device's key store.",
            _ => "Only if the server asks for one.",
        };
        let base_url = (provider == Provider::Compatible).then(|| {
            cx.field("Address", &self.base_url, FieldKind::Address)
                .hint("Such as http://192.168.1.20:11434/v1")
        });
        let (listed, saved, screen) = (self.clone(), self.clone(), cx.screen);
        let list = cx.button("Choose from the list", move |workspace| ModelList::open(workspace, &listed));
        let connect = cx.button("Agree and connect", move |workspace| saved.save(workspace, screen));
        let sections = vec![
            Section::plain([Part::text(INTRODUCTION, TextStyle::Small)]),
            Section::rows(Provider::ALL.map(|choice| self.provider_row(cx, choice, provider))),
            Section::plain(base_url.map(Part::from)),
            Section::panel(if provider == sign_in::PROVIDER {
                self.sign_in.parts(cx, &self.key)
            } else {
                Vec::new()
            }),
            Section::plain([cx.field("API key", &self.key, FieldKind::Secret).hint(key_hint).into()]),
            Section::panel(about_keys(cx, provider)),
            Section::plain([
                cx.field("Model", &self.name, FieldKind::Name)
                    .hint("Leave it empty, and Graft chooses a good one.")
                    .into(),
                Part::wide_button(list.style(ButtonStyle::Secondary).icon("list")),
            ]),
        ];
        let note = match &failure {
            None => Banner::new(Tone::Neutral, Remark::new("info", consent(provider)), []),
            Some(failure) => {
                let reset = (failure.code() == "key_store").then(|| cx.button("Reset", confirm_reset));
                let remark = Remark::new("circle-alert", formats::failure(failure));
                Banner { detail: Some(consent(provider)), ..Banner::new(Tone::Bad, remark, reset) }
            }
        };
        Ok(Page {
            note: Some(note),
            footer: vec![connect.enabled_if(!is_saving)],
            ..Page::new("Connect a model", sections)
        })
    }
}

/// What a key is, where to get one, and what it costs.
fn about_keys(cx: &Context<'_>, provider: Provider) -> Vec<Part> {
    let (Some(page), title) = (provider.key_page(), provider.title()) else { return Vec::new() };
    let cap = formats::dollars(&cx.core.dyn_.environment, cx.overview.daily_cap.dollars);
    let get = cx.button(&format!("Get a key from {title}"), move |workspace| {
        workspace.ask_device(DeviceRequest::OpenUrl { url: page.into() });
    });
    vec![
        Part::remark(
            "key-round",
            format!(
                "A key is a password that lets Graft use your account at {title}. You pay them for what you use, apart from any chat subscription."
            ),
        ),
        Part::remark(
            "wallet",
            format!(
                "A small app costs roughly 15 to 70 US cents. Graft stops at ${cap} a day, unless you change that."
            ),
        ),
        Part::buttons([get.style(ButtonStyle::Text).icon("external-link")]),
    ]
}

fn confirm_reset(workspace: &Arc<Workspace>) {
    workspace.ui.alert(|cx| {
        let reset = cx.button("Reset", |workspace| {
            workspace.ui.close_alert();
            workspace.spawn(|workspace| async move {
                workspace.core.blocking(|core| core.models.reset_key_store()).await?;
                workspace.ui.say("The key store is reset. Try again.");
                Ok(())
            });
        });
        let cancel = cx.button("Cancel", |workspace| workspace.ui.close_alert()).style(ButtonStyle::Text);
        let text =
            "You will have to enter your keys and your apps' secrets again. Your apps and their data stay.";
        Dialog::new("Reset the key store?", text, cancel, Some(reset.style(ButtonStyle::Danger)))
    });
}

/// Says who will receive the conversation.
pub(super) fn consent(provider: Provider) -> String {
    let receiver =
        if provider == Provider::Compatible { "the server at this address" } else { provider.title() };
    format!("What you write, your apps' code and what their tools return will be sent to {receiver}.")
}
