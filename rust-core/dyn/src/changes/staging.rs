//! The durable working copy of the current sources.

use std::collections::BTreeSet;

use rusqlite::Connection;
use serde::Serialize;

use crate::check::trial::{self, Trial, Tried};
use crate::lifecycle::Lifecycle;
use crate::model::{Error, FileChange, FileDiff, Files, Result, Sources, Violation, diff, files, paths};
use crate::store::{sources, staged};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct StagedFile {
    pub path: String,
    /// None if it is as in the current generation.
    pub change: Option<FileChange>,
}

/// Edits the files that the next proposal is made of.
#[derive(Clone)]
pub struct Staging(pub(crate) Lifecycle);

impl Staging {
    /// Lists the staged files, and those of the current generation that are deleted there.
    pub fn files(&self) -> Result<Vec<StagedFile>> {
        self.read_staging(|_, current, staged| {
            let paths: BTreeSet<&String> = current.keys().chain(staged.keys()).collect();
            let file = |path: &String| StagedFile {
                path: path.clone(),
                change: FileChange::between(current.get(path), staged.get(path)),
            };
            Ok(paths.into_iter().map(file).collect())
        })
    }

    pub fn read(&self, path: &str) -> Result<String> {
        self.read_staging(|db, _, staged| sources::get(db, path, find(staged, path)?))
    }

    /// What a proposal would change.
    pub fn diff(&self) -> Result<Vec<FileDiff>> {
        self.read_staging(sources::changed_texts).map(diff::compare)
    }

    pub fn put(&self, path: &str, text: &str) -> Result<()> {
        self.change_staging(|db, staged| stage(db, staged, path, text))
    }

    /// Never overwrites.
    pub fn create(&self, path: &str, text: &str) -> Result<()> {
        self.change_staging(|db, staged| match staged.contains_key(path) {
            true => Err(Error::Exists(path.into())),
            false => stage(db, staged, path, text),
        })
    }

    /// Reads, changes and writes a file as one step. `change` must not use this handle.
    pub fn update(&self, path: &str, change: impl FnOnce(&str) -> Result<String>) -> Result<()> {
        self.change_staging(|db, staged| {
            let text = change(&sources::get(db, path, find(staged, path)?)?)?;
            stage(db, staged, path, &text)
        })
    }

    /// Replaces the one place where `old` stands in a file.
    pub fn edit(&self, path: &str, old: &str, new: &str) -> Result<()> {
        let old = files::normalise(old);
        self.update(path, |text| {
            let overlapping = text.find(&old) != text.rfind(&old);
            match text.matches(&old).count() {
                1 if !overlapping => Ok(text.replacen(&old, new, 1)),
                0 => Err(Error::BadEdit(format!(
                    "That text is not in {path}. Read the file, and copy it exactly."
                ))),
                _ => Err(Error::BadEdit(format!(
                    "That text is in {path} more than once. Give more of what surrounds it."
                ))),
            }
        })
    }

    pub fn delete(&self, path: &str) -> Result<()> {
        self.change_staging(|_, staged| {
            find(staged, path)?;
            staged.remove(path);
            Ok(())
        })
    }

    /// Makes staging hold exactly these sources, or else leaves it as it was.
    pub fn replace(&self, sources: &Sources) -> Result<()> {
        self.change_staging(|db, staged| {
            *staged = sources::put_all(db, sources)?;
            Ok(())
        })
    }

    /// Drops every staged edit.
    pub fn reset(&self) -> Result<()> {
        self.0.database().write(staged::clear)
    }

    /// What the first stage of a proposal would say about one file.
    pub fn check(&self, path: &str) -> Result<Vec<Violation>> {
        self.0.checker().check_file(&self.read_staging(|_, _, staged| Ok(staged.clone()))?, path)
    }

    /// Runs staged code on throwaway data, with no effect on the world.
    pub fn try_out(&self, trial: &Trial) -> Result<Tried> {
        let (current, staged) =
            self.read_staging(|_, current, staged| Ok((current.clone(), staged.clone())))?;
        trial::run(self.0.checker(), &current, &staged, trial)
    }

    /// The sources of an app whose screens can be tried, with what it imports from `lib/`.
    pub fn sources_of(&self, app: &str) -> Result<Sources> {
        trial::sources(self.0.checker(), &self.read_staging(|_, _, staged| Ok(staged.clone()))?, app)
    }

    fn read_staging<T>(&self, work: impl FnOnce(&Connection, &Files, &Files) -> Result<T>) -> Result<T> {
        self.0.read(|db, current| {
            work(db, &current.contents.files, &staged::files(db, &current.contents.files)?)
        })
    }

    fn change_staging(&self, change: impl FnOnce(&Connection, &mut Files) -> Result<()>) -> Result<()> {
        self.0.write(|db, current| {
            let current = &current.contents.files;
            let before = staged::files(db, current)?;
            let mut after = before.clone();
            change(db, &mut after)?;
            let changes = files::changes(&before, &after);
            if changes.iter().any(|(_, _, new)| new.is_some()) {
                sources::check_size(db, &after)?;
            }
            for (path, old, new) in changes {
                if old.is_none() {
                    refuse_clash(&after, path)?;
                }
                staged::put(db, path, new)?;
            }
            staged::follow(db, current)
        })
    }
}

fn stage(db: &Connection, staged: &mut Files, path: &str, text: &str) -> Result<()> {
    staged.insert(path.into(), sources::put(db, path, text)?);
    Ok(())
}

fn find<'a>(staged: &'a Files, path: &str) -> Result<&'a String> {
    paths::validate(path)?;
    staged.get(path).ok_or_else(|| Error::NotFound(format!("file {path}")))
}

fn refuse_clash(staged: &Files, path: &str) -> Result<()> {
    match staged.keys().find(|other| paths::clash(path, other)) {
        Some(other) => Err(Error::BadPath {
            path: path.into(),
            why: format!("it clashes with {other}, where case is ignored"),
        }),
        None => Ok(()),
    }
}
