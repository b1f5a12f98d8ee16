//! Sees all that an app shows of its data: each tab, row and button, from a fresh start.

use std::collections::{BTreeSet, HashMap, HashSet};

use graft_widgets::samples::{FormPart, Role, Sample, Situation};
use graft_widgets::{ActionKind, Entry, ScriptLine};

use super::Start;
use super::forms::is_typed_into;
use super::run::{Budget, Run};
use crate::sandbox::Halt;
use crate::store::Writes;

const MAX_DEPTH: usize = 3;
/// From so many controls on, a place makes the rows of a list.
const MIN_ROWS: usize = 4;
/// More rows of one list than any tour opens.
const MAX_ROWS: usize = 100;

/// A screen, and the lines that lead to it.
#[derive(Debug, Clone, PartialEq)]
pub struct View {
    pub path: Vec<ScriptLine>,
    pub screen: String,
    /// Each widget's line in an outline.
    pub lines: Vec<String>,
    /// A lazy list on it has rows that were not rendered.
    pub has_more_rows: bool,
}

impl View {
    fn in_any_order(&self) -> BTreeSet<&String> {
        self.lines.iter().collect()
    }
}

/// What a script has stored.
pub struct Entered {
    pub writes: Writes,
    /// The numbers of the lines that changed the data.
    pub writing_lines: BTreeSet<usize>,
}

#[derive(Debug, Default)]
pub struct Tour {
    /// The first is the screen as it opens, unless that crashes.
    pub views: Vec<View>,
    /// Whether there was nothing left to see.
    pub is_whole: bool,
    /// Whether all that was left lay behind the rows of lists.
    pub lacks_only_rows: bool,
}

/// A way that is yet to be gone.
struct Lead {
    path: Vec<ScriptLine>,
    place: String,
    is_row: bool,
}

/// Makes at most `max_visits`. Among the rows of a list, it opens first those that `like` has opened.
pub fn tour(start: Start<'_>, max_visits: usize, like: &Tour, budget: Budget) -> Result<Tour, Halt> {
    let mut leads = vec![Lead { path: Vec::new(), place: String::new(), is_row: false }];
    let (mut views, mut followed, mut visits) = (Vec::<View>::new(), HashSet::new(), HashMap::new());
    for _ in 0..max_visits {
        let rank = |lead: &Lead| {
            let is_like = like.views.iter().any(|view| view.path.last() == lead.path.last());
            let visits = visits.get(&lead.place).copied().unwrap_or(0_usize);
            (visits.min(1), !is_like, visits, lead.path.len())
        };
        let Some(next) = (0..leads.len()).min_by_key(|at| rank(&leads[*at])).filter(|_| !budget.is_spent())
        else {
            break;
        };
        let Lead { path, place, .. } = leads.remove(next);
        *visits.entry(place).or_default() += 1;
        let Some((view, run)) = visit(start, &path, budget)? else { continue };
        // With the time used up, the last steps of the way were not taken.
        if budget.is_spent() || views.iter().any(|seen| seen.lines == view.lines) {
            continue;
        }
        if let Some(mut run) = run {
            // What stays on show beside a tab is not followed again, but each row's own page is.
            let page = (run.tree()?.pages().len() > 1).then(|| path.first().map(ToString::to_string));
            let ways = ways_on(&mut run)?;
            for (place, line) in &ways {
                let is_due = match path.last() == Some(line) {
                    true => turns_page(&view, &views),
                    false => {
                        path.len() < MAX_DEPTH
                            && followed.insert((page.clone(), place.clone(), line.to_string()))
                    }
                };
                if is_due {
                    let is_row = ways.iter().filter(|(other, _)| other == place).nth(MIN_ROWS - 1).is_some();
                    leads.push(Lead {
                        path: [&path[..], std::slice::from_ref(line)].concat(),
                        place: place.clone(),
                        is_row,
                    });
                }
            }
        }
        views.push(view);
    }
    let lacks_only_rows = leads.iter().all(|lead| lead.is_row)
        && !views.iter().any(|view| view.has_more_rows)
        && !budget.is_spent();
    Ok(Tour { views, is_whole: lacks_only_rows && leads.is_empty(), lacks_only_rows })
}

/// Whether the last step has brought several lines that no view had. The next day of an empty diary brings only its date.
fn turns_page(view: &View, earlier: &[View]) -> bool {
    let known = HashSet::<&String>::from_iter(earlier.iter().flat_map(|view| &view.lines));
    view.lines.iter().filter(|line| !known.contains(line)).count() > 2
}

/// Whether any of the views looks otherwise from that start. None if the time ran out first.
pub fn differs(start: Start<'_>, views: &[View], budget: Budget) -> Result<Option<bool>, Halt> {
    for view in views {
        let again = visit(start, &view.path, budget)?;
        if budget.is_spent() {
            return Ok(None);
        }
        if again.is_none_or(|(again, _)| again.in_any_order() != view.in_any_order()) {
            return Ok(Some(true));
        }
    }
    Ok(Some(false))
}

/// Carries out a script. None if it crashes, or the time runs out.
pub fn enter(start: Start<'_>, script: &[ScriptLine], budget: Budget) -> Result<Option<Entered>, Halt> {
    let mut run = Run::new(start, budget)?;
    let mut writing = BTreeSet::new();
    let entered = run.open().and_then(|()| {
        for (number, line) in script.iter().enumerate() {
            run.take_effects()?;
            run.take(line)?;
            writing.extend(run.take_effects()?.changed_data.then_some(number));
        }
        run.take_writes()
    });
    match entered {
        Err(Halt::Crashed(_)) => Ok(None),
        entered => {
            Ok(Some(Entered { writes: entered?, writing_lines: writing }).filter(|_| !budget.is_spent()))
        }
    }
}

/// None if the way there crashes. The run is given if there is more to see: not after a question, or a press that saves.
fn visit<'a>(
    start: Start<'a>,
    path: &[ScriptLine],
    budget: Budget,
) -> Result<Option<(View, Option<Run<'a>>)>, Halt> {
    let mut run = Run::new(start, budget)?;
    let (way, last) = path.split_at(path.len().saturating_sub(1));
    if run.replay(way)?.is_some() {
        return Ok(None);
    }
    run.take_effects()?;
    let pages = run.tree()?.pages().len();
    match last.iter().try_for_each(|line| run.take(line)) {
        Err(Halt::Crashed(_)) => return Ok(None),
        taken => taken?,
    }
    let written = run.take_effects()?.keys_written;
    // A tab or a filter may be remembered, as one text or flag.
    let writes = run.writes()?;
    let has_saved = written
        .iter()
        .any(|key| !matches!(writes.get(key), Some(Some(json)) if json.starts_with(['"', 't', 'f'])));
    let tree = run.tree()?;
    let leads_on = !tree.is_asking() && (!has_saved || tree.pages().len() > pages);
    let screen = tree.pages().last().map(|page| page.screen.clone()).unwrap_or_default();
    let lines = tree.lines().map(|(_, line)| line).collect();
    let view = View { path: path.to_vec(), screen, lines, has_more_rows: tree.has_more_rows() };
    Ok(Some((view, leads_on.then_some(run))))
}

/// The actions that may show more, each with its control's place.
fn ways_on(run: &mut Run<'_>) -> Result<Vec<(String, ScriptLine)>, Halt> {
    let situation = Situation { today: run.today(), is_in_form: false, is_search: false };
    let tree = run.tree()?;
    let entries = tree.within_reach();
    let is_form = entries.iter().any(|entry| is_typed_into(&entry.node))
        && (tree.pages().len() > 1 || tree.open_dialog().is_some());
    let (mut ways, mut counts) = (Vec::new(), HashMap::new());
    for Entry { node, at, .. } in entries.into_iter().filter(|entry| !entry.node.is_disabled()) {
        let count = counts.entry(at).or_insert(0_usize);
        *count += 1;
        let mut actions = match node.control().map(|control| control.form_part) {
            Some(FormPart::Button { is_dangerous: false, .. }) => vec![(ActionKind::Tap, String::new())],
            _ => Vec::new(),
        };
        let is_filter =
            !is_form && *count == 1 && ["Select", "Switch", "Checkbox"].contains(&node.widget.name());
        for sample in node.samples(&situation) {
            if let Sample::Actions { kind, role, values, .. } = sample
                && (matches!(role, Role::Open | Role::Switch) || (role == Role::Value && is_filter))
            {
                actions.extend(values.into_iter().map(|value| (kind, value)));
            }
        }
        for (kind, value) in actions.into_iter().filter(|_| *count <= MAX_ROWS) {
            ways.extend(
                tree.action_at(node, kind, &value).map(|action| (at.clone(), ScriptLine::Action(action))),
            );
        }
    }
    Ok(ways)
}
