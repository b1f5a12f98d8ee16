//! The four stages in order, for the apps that a change touches, and the record of how they went.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Instant;

use graft_sandbox::{Program, guest_thread};

use super::build::{Builder, Checked};
use super::selftest::Described;
use super::types::TypeChecking;
use super::{Author, Checker, Rules, names, rejected, selftest};
use crate::model::paths::{self, LIB, Role};
use crate::model::{
    App, Apps, Contents, Error, Files, Generation, GenerationStatus, Loaded, Previewable, Rejection, Report,
    Result, Stage, Violation, consequences, files,
};
use crate::store::data::stored_bytes;
use crate::store::{modules, sources};

const MAX_VIOLATIONS: usize = 200;
const FROM_A_STRANGER: &str = "This is someone else's code. Add it only if you trust whoever gave it to you.";

/// A change that has passed the check, and so has a number. It may have failed a later stage.
pub(crate) struct Examined {
    pub generation: Generation,
    pub contents: Contents,
    pub report: Report,
    /// Each app that was checked, with why it does not build, if it is imported all the same.
    pub built: BTreeMap<String, Option<String>>,
    pub bytecode: Vec<modules::Entry>,
    pub rejection: Option<Rejection>,
}

impl Checker {
    /// Takes a change through the stages. A failed check is an error, and takes no number.
    pub(crate) fn examine(
        &self,
        parent: &Loaded,
        files: Files,
        rationale: &str,
        rules: &Rules<'_>,
        take_number: impl FnOnce() -> Result<u32> + Send,
    ) -> Result<Examined> {
        guest_thread::run(|| {
            let began = Instant::now();
            self.database.read(|db| sources::check_size(db, &files))?;
            let mut builder = Builder::new(self, &files);
            let checked = check(&mut builder, &parent.contents, &files, rules)?;
            let types = self.types.as_ref().filter(|_| rules.is_for_new_code());
            let is_new = |app: &str| {
                Ok(app != LIB
                    && parent.app(app).is_err()
                    && self.database.read(|db| stored_bytes(db, app))? == 0)
            };
            let types = types.map(|types| types.start(&builder, &checked, is_new)).transpose()?;
            let generation = Generation {
                number: take_number()?,
                parent: Some(parent.number),
                status: GenerationStatus::Candidate,
                rationale: rationale.into(),
                created_at: self.environment.clock.wall_ms(),
            };
            let mut report = count_modules(&parent.contents.files, &files);
            report.origin = matches!(rules, Rules::Strict(Author::Stranger)).then(|| FROM_A_STRANGER.into());
            let added = files.keys().filter(|path| !parent.contents.files.contains_key(*path));
            report.warnings.extend(added.filter_map(|path| paths::misplaced(path)).collect::<BTreeSet<_>>());
            let compiled = compile(&mut builder, &checked)?;
            report.compile_ms = began.elapsed().as_millis() as u32;

            let mut apps = parent.contents.apps.clone();
            apps.retain(|name, _| builder.paths_of(name).next().is_some());
            let mut built = BTreeMap::new();
            let mut rejection = match (compiled.iter().find_map(|it| it.as_ref().err()), rules) {
                (Some(violation), Rules::Strict(_)) => {
                    Some(Rejection::new(Stage::Compile, vec![violation.clone()], Vec::new()))
                }
                _ => {
                    for (checked, program) in checked.iter().zip(compiled) {
                        let failure = program.as_ref().err().map(|violation| {
                            format!("{} does not build. {violation}", checked.manifest.title)
                        });
                        report.warnings.extend(
                            failure
                                .iter()
                                .map(|failure| format!("{failure} It comes in with its data, to be fixed.")),
                        );
                        let described = program.map_or(Ok(Described::default()), |program| {
                            selftest::run(self, parent, checked, program, rules, &mut report)
                        })?;
                        if checked.name != LIB {
                            report.previews.extend(previews(checked).filter(|_| failure.is_none()));
                            apps.insert(checked.name.clone(), Arc::new(describe(checked, &files, described)));
                            built.insert(checked.name.clone(), failure);
                        }
                    }
                    self.judge(rules, &mut apps, &built, &mut report)
                }
            };
            let type_warnings = types.map(TypeChecking::finish).unwrap_or_default();
            if let Some(rejection) = &mut rejection {
                builder.quote(&mut rejection.violations);
                rejection.warnings.clone_from(&type_warnings);
            }
            report.warnings.extend(type_warnings);
            self.compare_apps(&parent.contents.apps, &apps, &mut report)?;
            let bytecode = builder.new_bytecode();
            Ok(Examined {
                generation,
                contents: Contents { files: files.clone(), apps },
                report,
                built,
                bytecode,
                rejection,
            })
        })?
    }

    /// The verdict on the selftests, and the last stage.
    fn judge(
        &self,
        rules: &Rules<'_>,
        apps: &mut Apps,
        changed: &BTreeMap<String, Option<String>>,
        report: &mut Report,
    ) -> Option<Rejection> {
        let has_failed = report.selftests.iter().any(|test| test.failure.is_some());
        // An imported tool whose name a later Core has taken is offered under another.
        let reserved = if matches!(rules, Rules::Import(_)) { &[][..] } else { &self.core_tools };
        let violations = names::violations(apps, reserved, |name| changed.contains_key(name));
        if let Rules::Import(_) = rules {
            let failed = report.selftests.iter().filter(|test| test.failure.is_some());
            report.warnings.extend(
                failed.map(|test| format!("A test fails, and its app comes in all the same: {}.", test.name)),
            );
            for violation in violations {
                let app = apps.get_mut(paths::folder(&violation.path)).map(Arc::make_mut);
                if let Some(app) = app {
                    app.tools.retain(|tool| tool.path != violation.path);
                }
                report.warnings.push(format!("A tool cannot be used until it is fixed. {violation}"));
            }
            return None;
        }
        match (has_failed, violations.is_empty()) {
            (true, _) => Some(Rejection::new(Stage::Selftest, Vec::new(), report.selftests.clone())),
            (false, false) => Some(Rejection::new(Stage::Names, violations, report.selftests.clone())),
            (false, true) => None,
        }
    }

    /// Notes the permissions gained and lost, and the data that a removed app leaves behind.
    fn compare_apps(&self, old: &Apps, new: &Apps, report: &mut Report) -> Result<()> {
        report.permissions_gained = consequences::permissions_only_in(new, old, "may");
        report.permissions_lost = consequences::permissions_only_in(old, new, "may no longer");
        for (name, app) in old.iter().filter(|(name, _)| !new.contains_key(*name)) {
            if self.database.read(|db| stored_bytes(db, name))? > 0 {
                let title = &app.manifest.title;
                report.warnings.push(format!(
                    "{title} is removed, but its data stays behind, under \"{name}\", until you delete it."
                ));
            }
        }
        Ok(())
    }
}

impl Examined {
    /// The apps that do not build.
    pub fn broken(&self) -> impl Iterator<Item = &str> {
        self.built.iter().filter(|(_, failure)| failure.is_some()).map(|(app, _)| app.as_str())
    }
}

/// Checks the apps whose own files, or imported files of `lib/`, have changed.
fn check(
    builder: &mut Builder<'_>,
    parent: &Contents,
    files: &Files,
    rules: &Rules<'_>,
) -> Result<Vec<Checked>> {
    let changes = files::changes(&parent.files, files);
    let mut folders: BTreeSet<&str> = changes.iter().map(|(path, ..)| paths::folder(path)).collect();
    // A new file can change what an old import means: `lib/dates.ts` wins over `lib/dates/index.ts`.
    let lib_grew = changes.iter().any(|(path, old, _)| paths::folder(path) == LIB && old.is_none());
    let imports_change =
        |app: &App| app.lib.iter().any(|path| lib_grew || parent.files.get(path) != files.get(path));
    folders.extend(parent.apps.iter().filter(|(_, app)| imports_change(app)).map(|(name, _)| name.as_str()));

    let loose = changes.iter().filter(|(path, _, new)| paths::folder(path).is_empty() && new.is_some());
    let mut violations: Vec<Violation> = loose.map(|(path, ..)| outside_any_app(path)).collect();
    // Staging refuses these, but a switch or a seed can bring together two paths that were each fine alone.
    for (path, ..) in changes.iter().filter(|(_, old, _)| old.is_none()) {
        let clash = files.keys().find(|other| paths::clash(path, other));
        violations.extend(clash.map(|other| {
            Violation::whole_file(path, format!("Its path clashes with {other}, where case is ignored."))
        }));
    }
    let mut checked = Vec::new();
    for folder in folders {
        if builder.paths_of(folder).next().is_none() {
            continue;
        }
        let app = match (builder.check(folder), rules) {
            // Something of this phone's is corrupt, and was broken before.
            (Err(Error::LoadFailed(_)), Rules::Import(_)) => continue,
            (app, _) => app?,
        };
        violations.extend(app.violations.iter().cloned());
        if parent.apps.get(folder).is_none_or(|old| old.digest != digest(&app, files)) {
            checked.push(app);
        }
    }
    if violations.is_empty() || matches!(rules, Rules::Import(_)) {
        return Ok(checked);
    }
    violations.sort_by(|one, other| {
        (&one.path, one.line, one.column).cmp(&(&other.path, other.line, other.column))
    });
    violations.dedup();
    violations.truncate(MAX_VIOLATIONS);
    builder.quote(&mut violations);
    Err(rejected(Stage::Check, violations))
}

fn compile(builder: &mut Builder<'_>, checked: &[Checked]) -> Result<Vec<Result<Arc<Program>, Violation>>> {
    let compile = |app: &Checked| match app.violations.first() {
        Some(violation) => Ok(Err(violation.clone())),
        None => builder.compile(app),
    };
    checked.iter().map(compile).collect()
}

fn previews(app: &Checked) -> impl Iterator<Item = Previewable> {
    let widgets = app.widgets.keys().cloned().map(Some);
    let shown = (!app.screens.is_empty()).then_some(None).into_iter().chain(widgets);
    shown.map(|widget| Previewable { app: app.name.clone(), title: app.manifest.title.clone(), widget })
}

fn describe(app: &Checked, files: &Files, Described { tools, jobs }: Described) -> App {
    App {
        digest: digest(app, files),
        lib: app.modules.iter().filter(|path| paths::folder(path) == LIB).cloned().collect(),
        manifest: app.manifest.clone(),
        screens: app.screens.clone(),
        tools,
        jobs,
        widgets: app.widgets.clone(),
        on_action: app.on_action.clone(),
    }
}

pub(super) fn outside_any_app(path: &str) -> Violation {
    Violation::whole_file(
        path,
        format!("Every file belongs to an app's folder or to lib/. Move it to, say, lib/{path}."),
    )
}

fn digest(app: &Checked, files: &Files) -> String {
    let manifest = format!("{}/app.json", app.name);
    files::hash_files(app.modules.iter().chain([&manifest]).filter_map(|path| files.get_key_value(path)))
}

fn count_modules(parent: &Files, files: &Files) -> Report {
    let modules = files.iter().filter(|(path, _)| paths::role(path) != Role::Manifest);
    let (reused, changed): (Vec<_>, Vec<_>) =
        modules.partition(|(path, source)| parent.get(*path) == Some(source));
    Report {
        modules: changed.into_iter().map(|(path, _)| path.clone()).collect(),
        reused: reused.len() as u32,
        ..Report::default()
    }
}
