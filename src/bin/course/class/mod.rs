//! The commands that a teacher uses, on copies from anywhere.

mod apart;
mod sheet;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
pub use apart::{check_until, judge};
use walkdir::WalkDir;

use crate::copy::{self, Place, Stamp};
use crate::files;
use crate::language::settings;
use crate::project::Project;
use sheet::Row;

/// Deep enough for a student who hands in the whole project, inside a folder or two.
const DEEPEST: usize = 6;

/// Returns whether the lesson is solved.
pub fn check(project: &Project, place: &Place, limit: Duration) -> Result<bool> {
    let Some(verdict) = apart::check(project, place, limit, Stdio::inherit())? else {
        say!("Not solved: {}.", too_slow(limit));
        return Ok(false);
    };
    say!("{}", verdict.report.trim_end());
    Ok(verdict.is_solved)
}

/// Writes a row for each copy as soon as it is checked, so that an interruption loses none.
pub fn grade(
    project: &Project,
    students: &[PathBuf],
    csv: Option<PathBuf>,
    limit: Duration,
) -> Result<()> {
    let mut sheet: Box<dyn Write> = match &csv {
        Some(path) => Box::new(new_sheet(path)?),
        None => Box::new(io::stdout()),
    };
    writeln!(sheet, "{}", sheet::HEADINGS)?;
    for student in students {
        let whole = student.canonicalize().unwrap_or(student.clone());
        let name = student
            .file_name()
            .or(whole.file_name())
            .unwrap_or_default();
        let name = name.to_string_lossy();
        let mut places = Vec::from_iter(copies_in(student).into_iter().map(Some));
        if places.is_empty() {
            places.push(None);
        }
        for place in places {
            let verdict = || match &place {
                Some(place) => apart::check(project, place, limit, Stdio::null())?
                    .with_context(|| too_slow(limit)),
                None if student.is_dir() => bail!("there is no working copy in this folder"),
                None => bail!("this is not a folder; if it is an archive, unpack it"),
            };
            let row = Row {
                student: &name,
                lesson: place.as_ref().and_then(|place| place.number),
                folder: place.as_ref().map_or(student, |place| &place.folder),
                verdict: verdict(),
            };
            writeln!(sheet, "{}", row.as_csv())?;
            if csv.is_some() {
                say!("{}", row.in_brief());
            }
        }
    }
    Ok(())
}

/// It may replace an earlier sheet, but not a student's work or a sheet with a teacher's own columns.
fn new_sheet(path: &Path) -> Result<File> {
    let name = path.display();
    if path.is_file() {
        let text = files::read_start(path)?;
        ensure!(
            text.lines().next().is_none_or(|it| it == sheet::HEADINGS),
            "{name} is not a sheet as `grade` writes one, so it is left as it is; give --csv another name"
        );
    }
    File::create(path).with_context(|| format!("cannot write {name}"))
}

fn too_slow(limit: Duration) -> String {
    let seconds = limit.as_secs();
    format!("the check was stopped after {seconds} seconds; --limit allows more")
}

/// Every working copy in a student's folder, but not the solutions that the course gives out.
fn copies_in(student: &Path) -> Vec<Place> {
    let walk = WalkDir::new(student).max_depth(DEEPEST).sort_by_file_name();
    let mut entries = walk
        .into_iter()
        .filter_entry(|it| it.file_type().is_dir() && copy::is_work(it) || it.depth() == 0);
    let mut places = Vec::new();
    while let Some(entry) = entries.next() {
        let Ok(folder) = entry.map(|entry| entry.into_path()) else {
            continue;
        };
        let given = [
            "docs/course/files",
            "docs/course/models",
            "docs/course/languages",
        ];
        if given.iter().any(|it| folder.ends_with(it)) {
            entries.skip_current_dir();
            continue;
        }
        let number = match Stamp::of(&folder) {
            Some(stamp) => stamp.number().filter(|_| !stamp.solution),
            // A copy whose manifest is lost or broken may still be known by its folder.
            None if folder.join("src").is_dir() || folder.join(settings::FILE).exists() => folder
                .file_name()
                .and_then(|name| copy::number_in(name.to_str()?)),
            None => None,
        };
        if number.is_some() {
            entries.skip_current_dir();
            places.push(Place { folder, number });
        }
    }
    places.sort_by_key(|place| place.number);
    places
}
