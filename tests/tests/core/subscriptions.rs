//! A listener gets the present first, and then only what changes.

use std::sync::Arc;

use graft_core::widgets::{Change, Gesture, Node, Widget};
use graft_core::{AppSession, Overview, ScreenUpdate, Subject};
use serde_json::json;

use crate::phone::{Heard, Phone, listener};

#[tokio::test]
async fn the_overview_comes_at_once_then_on_a_change_and_no_more_once_dropped() {
    let phone = Phone::with_candidate().await;
    let (listener, mut overviews) = listener::<Overview>();
    let subscription = phone.graft.observe_overview(listener);
    assert_eq!(overviews.update().await, phone.graft.overview().await.unwrap());

    phone.approve(1).await.unwrap();
    let approved =
        overviews.until(|overview| !overview.apps.is_empty() && overview.approving.is_none()).await;
    assert_eq!(approved, phone.graft.overview().await.unwrap());

    drop(subscription);
    assert_eq!(overviews.next_or_end().await, None);
}

struct OpenCounter {
    session: Arc<AppSession>,
    updates: Heard<ScreenUpdate>,
    text: Node,
    button: u32,
}

impl OpenCounter {
    /// It must arrive as a reset and then its whole tree.
    async fn on(phone: &Phone) -> Self {
        let (listener, mut updates) = listener::<ScreenUpdate>();
        let session = phone.graft.open_app("counter".into(), None, listener).await.unwrap();
        assert_eq!(updates.update().await, ScreenUpdate::Reset);
        let ScreenUpdate::Patch { changes } = updates.update().await else { panic!("no tree came") };
        let put = |change| match change {
            Change::Put { node } => Some(node),
            _ => None,
        };
        let nodes: Vec<Node> = changes.into_iter().filter_map(put).collect();
        let names: Vec<&str> = nodes.iter().map(|node| node.widget.name()).collect();
        assert_eq!(names, ["Screen", "Text", "Button"]);
        Self { session, updates, text: nodes[1].clone(), button: nodes[2].id }
    }

    /// The patch that changes the count, and nothing else.
    fn patch_to(&self, count: &str) -> ScreenUpdate {
        let mut node = self.text.clone();
        if let Widget::Text { text, .. } = &mut node.widget {
            *text = Some(count.into());
        }
        ScreenUpdate::Patch { changes: vec![Change::Put { node }] }
    }
}

#[tokio::test]
async fn a_tap_comes_back_as_a_patch_of_the_one_node_that_changed() {
    let phone = Phone::with_counter().await;
    let mut counter = OpenCounter::on(&phone).await;
    counter.session.perform(Gesture::Press { node: counter.button });
    assert_eq!(counter.updates.update().await, counter.patch_to("1"));
}

#[tokio::test]
async fn a_write_by_a_tool_reaches_the_open_screen() {
    let phone = Phone::with_counter().await;
    let mut counter = OpenCounter::on(&phone).await;
    phone.call("set_count", json!({ "count": 41 })).await.unwrap();
    assert_eq!(counter.updates.update().await, counter.patch_to("41"));
}

#[tokio::test]
async fn a_crash_reaches_the_listener_and_a_reload_starts_over() {
    let phone = Phone::with_counter().await;
    let mut counter = OpenCounter::on(&phone).await;
    phone.call("set_count", json!({ "count": { "no": "text" } })).await.unwrap();
    let update = counter.updates.update().await;
    assert_eq!(update, ScreenUpdate::Crashed { entry: phone.graft.log(1).await.unwrap().remove(0) });

    counter.session.reload();
    assert_eq!(counter.updates.update().await, ScreenUpdate::Reset);
}

#[tokio::test]
async fn an_open_app_is_told_that_it_has_gone() {
    let phone = Phone::with_counter().await;
    let mut counter = OpenCounter::on(&phone).await;
    phone.graft.approve(Subject::RevertTo { generation: 0 }).await.unwrap();
    let message = "There is no app \"counter\".".into();
    assert_eq!(counter.updates.update().await, ScreenUpdate::Unavailable { message });
}
