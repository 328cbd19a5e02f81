//! The manual shows only what the program really does.

use std::fs;
use std::path::Path;

use rstest::rstest;
use walkdir::WalkDir;

use crate::run::run;

/// Cargo starts a test in the root of its package.
const ROOT: &str = ".";

fn page(name: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(ROOT).join(name)).unwrap()
}

fn blocks(page: &str, language: &str) -> Vec<String> {
    let fence = format!("```{language}\n");
    page.split(&fence)
        .skip(1)
        .filter_map(|rest| Some(rest.split_once("```")?.0.to_owned()))
        .collect()
}

fn input_and_flags(command: &str) -> (String, &str) {
    let (before, flags) = command.split_once("tictactoe").unwrap();
    let quoted = before.split('\'').nth(1).unwrap_or_default();
    (quoted.replace("\\n", "\n"), flags)
}

/// A session is `$ [printf 'INPUT' | ]tictactoe FLAGS` and its output, whose start may be cut to `...`.
#[rstest]
fn each_session_is_real(
    #[values("README.md", "docs/playing.md", "docs/protocol.md", "docs/records.md")] name: &str,
) {
    let sessions = blocks(&page(name), "console");
    assert!(!sessions.is_empty());
    for session in sessions {
        let (command, shown) = session.split_once('\n').unwrap();
        let (input, flags) = input_and_flags(command);
        let printed = Vec::from_iter(
            run(flags, input)
                .stdout
                .trim_end()
                .lines()
                .map(|line| line.trim_end().to_owned()),
        )
        .join("\n");
        match shown.trim_end().strip_prefix("...\n") {
            Some(end) => assert!(printed.ends_with(end), "{printed}"),
            None => assert_eq!(printed, shown.trim_end()),
        }
    }
}

#[test]
fn the_trace_in_the_architecture_page_is_real() {
    let trace = &blocks(&page("docs/architecture.md"), "trace")[0];
    let (command, shown) = trace.split_once('\n').unwrap();
    let (input, flags) = input_and_flags(command.trim_end_matches(">/dev/null"));
    assert_eq!(run(flags, input).stderr, shown);
}

#[test]
fn the_readme_shows_the_full_screen_that_its_own_page_does() {
    assert_eq!(
        blocks(&page("README.md"), "text")[0],
        blocks(&page("docs/terminal.md"), "text")[0]
    );
}

#[test]
fn every_link_leads_to_a_file() {
    let docs = WalkDir::new(Path::new(ROOT).join("docs"))
        .max_depth(2)
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let pages = docs
        .chain([Path::new(ROOT).join("README.md")])
        .filter(|path| path.extension().is_some_and(|kind| kind == "md"));
    for path in pages {
        let text = page(&path);
        let prose = String::from_iter(text.split("```").step_by(2));
        let targets = prose
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("http")) {
            assert!(
                path.with_file_name("").join(target).exists(),
                "{}: {target}",
                path.display()
            );
        }
    }
}
