//! The marks, as CSV for a spreadsheet.

use std::path::Path;

use anyhow::Result;

use crate::check::Share;
use crate::verdict::Verdict;

pub const HEADINGS: &str = "student,lesson,solved,steps_done,steps,version,folder,note,\
    rules_in_core,rules,mutants_caught,mutants";

const LONGEST_NOTE: usize = 200;

pub struct Row<'a> {
    pub student: &'a str,
    pub lesson: Option<usize>,
    pub folder: &'a Path,
    pub verdict: Result<Verdict>,
}

impl Row<'_> {
    pub fn as_csv(&self) -> String {
        let (details, note) = match &self.verdict {
            Ok(it) => (
                format!("{},{},{}", it.steps_done, it.steps, it.version),
                it.problem.clone(),
            ),
            Err(error) => (",,".to_owned(), format!("Not checked: {error:#}")),
        };
        let note = Vec::from_iter(note.split_whitespace()).join(" ");
        let note = as_text(&String::from_iter(note.chars().take(LONGEST_NOTE)));
        let (student, folder) = (
            as_text(self.student),
            as_text(&self.folder.to_string_lossy()),
        );
        format!(
            "{student},{},{},{details},{folder},{note},{}",
            self.lesson(),
            self.solved(),
            self.figures()
        )
    }

    fn figures(&self) -> String {
        let shares = match &self.verdict {
            Ok(it) => [it.figures.rules_in_core, it.figures.mutants_caught],
            Err(_) => [None, None],
        };
        let columns = |share| match share {
            Some(Share { part, all }) => format!("{part},{all}"),
            None => ",".to_owned(),
        };
        shares.map(columns).join(",")
    }

    pub fn in_brief(&self) -> String {
        let name = self.student.replace(char::is_control, " ");
        format!("{:>2}  {:<3}  {name}", self.lesson(), self.solved())
    }

    fn lesson(&self) -> String {
        self.lesson.map(|it| it.to_string()).unwrap_or_default()
    }

    fn solved(&self) -> &str {
        match &self.verdict {
            Ok(verdict) if verdict.is_solved => "yes",
            _ => "no",
        }
    }
}

/// A field that a spreadsheet will not take for a formula or a number.
fn as_text(text: &str) -> String {
    let is_plain = text.is_empty() || text.starts_with(|c: char| c.is_alphabetic() || c == '/');
    let text = format!("{}{text}", if is_plain { "" } else { "'" }).replace(char::is_control, " ");
    // Some spreadsheets part their fields at a semicolon.
    if text.contains([',', ';', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::check::Figures;

    #[rstest]
    #[case(None, None, ",,,")]
    #[case(None, Some((3, 20)), ",,3,20")]
    #[case(Some((8, 9)), Some((19, 20)), "8,9,19,20")]
    fn the_figures_come_last_and_are_blank_if_not_measured(
        #[case] rules: Option<(usize, usize)>,
        #[case] mutants: Option<(usize, usize)>,
        #[case] columns: &str,
    ) {
        let share = |(part, all)| Share { part, all };
        let verdict = Verdict {
            figures: Figures {
                rules_in_core: rules.map(share),
                mutants_caught: mutants.map(share),
            },
            ..Verdict::default()
        };
        let row = Row {
            student: "ann",
            lesson: Some(15),
            folder: Path::new("desk"),
            verdict: Ok(verdict),
        };
        assert_eq!(row.as_csv(), format!("ann,15,no,0,0,,desk,,{columns}"));
        assert_eq!(row.as_csv().split(',').count(), HEADINGS.split(',').count());
    }

    #[rstest]
    #[case("Zoë", "Zoë")]
    #[case("=1+1", "'=1+1")]
    #[case("007", "'007")]
    #[case("\t@a", "' @a")]
    #[case("Lee, \"Al\"", "\"Lee, \"\"Al\"\"\"")]
    fn a_name_stays_text(#[case] name: &str, #[case] field: &str) {
        assert_eq!(as_text(name), field);
    }
}
