//! The model solutions: a folder, a patch that changes the files of another, or the small game.

use std::path::Path;

use anyhow::{Context, Result, bail};
use diffy::patch_set::{FileOperation, ParseOptions, PatchSet};
use toml::Table;

use crate::cut::package;
use crate::files::{self, Files};
use crate::lesson::text_of;

/// A model's `Cargo.toml`. Under that name, it would make `cargo install --git` ask which package is meant.
const MANIFEST: &str = "Cargo.toml.in";

/// The files of the model that a path such as `15-facts` or `15-facts/src/lib.rs` leads to.
pub fn read(models: &Path, path: &str) -> Result<Files> {
    let (model, part) = path.split_once('/').unwrap_or((path, ""));
    let patch = models.join(format!("{model}.patch"));
    if !patch.exists() {
        let mut files = files::read_all(&models.join(model), part)?;
        if let Some(manifest) = files.remove(MANIFEST) {
            files.insert("Cargo.toml".into(), manifest);
        }
        return Ok(files);
    }
    let changed = changed_by(&files::read(&patch)?, models);
    let mut changed = changed.with_context(|| format!("cannot apply {}", patch.display()))?;
    changed.retain(|name, _| Path::new(name).starts_with(part));
    Ok(changed)
}

/// Lays the small game's `src/` over a package, and gives the package the crates that it uses.
pub fn add_small_game(game: &Path, files: &mut Files) -> Result<()> {
    let source = files::read_all(game, "src")?;
    let games_manifest: Table = files::read(&game.join("Cargo.toml"))?.parse()?;
    let mut manifest: Table = text_of(files, "Cargo.toml")?.parse()?;
    for section in ["dependencies", "dev-dependencies"] {
        let crates = games_manifest.get(section).context(section)?;
        let mut crates: Table = crates.clone().try_into()?;
        crates.retain(|name, _| package::is_used(name, &source));
        manifest.insert(section.into(), crates.into());
    }
    files.extend(source);
    files.insert("Cargo.toml".into(), manifest.to_string());
    files.insert("Cargo.lock".into(), files::read(&game.join("Cargo.lock"))?);
    Ok(())
}

/// The patch names each file by its path from `models`, and so says which model it changes.
fn changed_by(patch: &str, models: &Path) -> Result<Files> {
    let mut changed = Files::new();
    for change in PatchSet::parse(patch, ParseOptions::gitdiff()) {
        let change = change?;
        let (before, path) = match change.operation() {
            FileOperation::Create(path) => (String::new(), path),
            FileOperation::Modify { original, modified } => {
                (files::read(&models.join(&**original))?, modified)
            }
            _ => bail!("a model may only add files and change them"),
        };
        let (_model, name) = path.split_once('/').context("a path names no model")?;
        let hunks = change.patch().as_text().context("a model must be text")?;
        let after = diffy::apply(&before, hunks).with_context(|| name.to_owned())?;
        changed.insert(name.to_owned(), after);
    }
    Ok(changed)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    const PATCH: &str = "diff --git old/a.rs new/a.rs\n--- old/a.rs\n+++ new/a.rs\n@@ -1 +1 @@\n-seven\n+eight\n\
        diff --git new/b.rs new/b.rs\nnew file mode 100644\n--- /dev/null\n+++ new/b.rs\n@@ -0,0 +1 @@\n+nine\n";

    fn read_with(old: &str, path: &str) -> Result<String> {
        let models = tempfile::tempdir()?;
        let files = [("old/a.rs", old), ("new.patch", PATCH)];
        let files = Files::from(files.map(|(name, text)| (name.into(), text.into())));
        files::mirror(&files, models.path())?;
        Ok(format!("{:?}", read(models.path(), path)?))
    }

    #[rstest]
    #[case::a_folder("old", r#"{"a.rs": "seven\n"}"#)]
    #[case::a_patch("new", r#"{"a.rs": "eight\n", "b.rs": "nine\n"}"#)]
    #[case::one_file_of_a_patch("new/b.rs", r#"{"b.rs": "nine\n"}"#)]
    fn a_model_is_a_folder_or_a_patch(#[case] path: &str, #[case] files: &str) {
        assert_eq!(read_with("seven\n", path).unwrap(), files);
    }

    #[test]
    fn a_patch_that_no_longer_fits_is_named_with_its_file() {
        let error = format!("{:#}", read_with("six\n", "new").unwrap_err());
        assert!(error.contains("new.patch: a.rs"), "{error}");
    }
}
