//! Puts into words what the comparison with the present version finds.

use graft_sandbox::leaves::Leaf;
use graft_sandbox::plain_text;

use super::comparison::{Comparison, Losses, Version};
use super::misreading::Misreading;
use super::mistakes::MAX_JOURNEYS;
use super::{Tester, on_host};
use crate::model::consequences::list;
use crate::model::{Error, Result, first_screen};

const MAX_COLUMNS_NAMED: usize = 6;

/// Warns of stored data that the change would hide or misread.
pub fn compare(tester: &mut Tester<'_>) -> Result<()> {
    let app = tester.app;
    let is_due =
        tester.rules.is_for_new_code() && !tester.rules.drops_data_of(&app.name) && !tester.has_failed();
    if !is_due || tester.their_data().bytes().map_err(Error::Host)? == 0 {
        return Ok(());
    }
    let Some((present, code)) = tester.present() else { return Ok(()) };
    let (Some(old), Some(screen)) = (first_screen(&present.screens), first_screen(&app.screens)) else {
        return Ok(());
    };
    let comparison = Comparison {
        present: Version { code, screen: old, path: &present.screens[old] },
        new: Version { code: tester.dry_run.clone(), screen, path: &app.screens[screen] },
        clock: tester.dry_run.checker.environment.clock.fork(),
    };
    let Losses { hidden, misreading, is_whole } = on_host(comparison.losses(&tester.data(true)))?;
    if !is_whole {
        let note = "was compared with the present version on only part of the data, since the time ran out.";
        tester.report.notes.push(format!("{}/{screen} {note}", app.name));
    }
    if !hidden.is_empty() {
        let count: usize = hidden.iter().map(Vec::len).sum();
        let words = format!(
            "{}/{screen} no longer reads or shows {count} stored value{} that the present version shows. Unless that is meant, carry the data over.",
            app.name,
            if count == 1 { "" } else { "s" }
        );
        tester.warn_of(&words, &name_columns(&hidden), true);
    }
    let natural = tester.journeys.iter().filter(|journey| journey.is_natural);
    let tests = Vec::from_iter(natural.take(MAX_JOURNEYS).map(|journey| &journey.steps[..]));
    let of_made_up = on_host(comparison.misreading(&tester.exerciser, &tests))?;
    let on_theirs = of_made_up.is_none();
    if let Some(Misreading { screen, right, wrong }) = of_made_up.or(misreading) {
        let instead =
            wrong.map_or("is missing".into(), |wrong| format!("reads \"{}\"", plain_text(&wrong, 200)));
        let example = format!(
            "Of entries made before this change, what should read \"{}\" {instead}. Convert old data as it is read.",
            plain_text(&right, 200)
        );
        tester.warn_of(
            &format!("{}/{screen} misreads what the present version stores.", app.name),
            &example,
            on_theirs,
        );
    }
    Ok(())
}

fn name_columns(columns: &[Vec<Leaf>]) -> String {
    let name = |column: &Vec<Leaf>| Some(format!("\"{}\"", plain_text(&column.first()?.column(), 80)));
    let mut names = Vec::from_iter(columns.iter().take(MAX_COLUMNS_NAMED).filter_map(name));
    names.extend((columns.len() > names.len()).then(|| format!("{} more", columns.len() - names.len())));
    format!("It is stored at {}, each a key and its fields, with # for any row.", list(names))
}
