//! Nothing that was written is ignored, and ordinary Gherkin is accepted.

use anyhow::Result;
use libtest_mimic::Trial;

use super::guard;
use super::tester::Tester;

/// Each case is a line `=== what is wrong === what the failure says`, and then a file in which the
/// line to blame ends in `<--`. A file that has no first line of its own gets `START`.
const MISTAKES: &str = include_str!("mistakes.txt");
const START: &str = "Feature: F\nScenario: S\nGiven Red is X and Blue is O\n";
const BLAME: &str = " <--";

const RIGHT: &str = "Feature: F\n  Scenario: S\n    Given Zoë is X and Blue is O\n    \
    When Zoë plays 5\n    Then it is Blue's turn\n";

/// Gherkin that other tools take, and that the parser does not take unaided.
const ODD_BUT_RIGHT: [(&str, &str); 4] = [
    (
        "a lone backslash in a table",
        "@typed\nFeature: F\nScenario Outline: S\nGiven Red is X and Blue is O\n\
        When someone types \"<line>\"\nThen Red is told that the line is unreadable\n\
        Examples:\n| line | note |\n| \\xff | a \\ alone |\n",
    ),
    (
        "a language after a comment",
        "# A licence\n\n# language: fr\nFonctionnalité: F\nScénario: S\n\
        Soit Red is X and Blue is O\nAlors it is Red's turn\n",
    ),
    (
        "markup in the title of an outline",
        "Feature: F\nScenario Outline: <b>Cell <cell></b>\nGiven Red is X and Blue is O\n\
        When Red plays <cell>\nExamples:\n| cell |\n| 5 |\n",
    ),
    (
        "a step written as a sentence",
        "Feature: F\nScenario: S\nGiven Red is X and Blue is O.\nThen It is Red's turn.\n",
    ),
];

type Save = fn(&str) -> Vec<u8>;

const EDITORS: [(&str, Save); 5] = [
    ("on Windows", |text| {
        format!("\u{feff}{}", text.trim().replace('\n', "\r\n")).into()
    }),
    ("as UTF-16", |text| {
        let units = [0xfeff].into_iter().chain(text.encode_utf16());
        units.flat_map(u16::to_le_bytes).collect()
    }),
    ("with carriage returns", |text| {
        text.replace('\n', "\r").into()
    }),
    ("from a web page", |text| text.replace(' ', "\u{a0}").into()),
    ("by a word processor", |text| {
        text.replace('\'', "’").replace(" is ", "  is\t").into()
    }),
];

pub fn trials() -> Vec<Trial> {
    let cases = MISTAKES.split("\n=== ").filter_map(|case| {
        let (title, file) = case.trim_start_matches("=== ").split_once('\n')?;
        let (mistake, complaint) = title.split_once(" === ")?;
        let test = move || is_refused(file, complaint);
        Some(guard(&format!("{mistake} fails"), test))
    });
    let editors = EDITORS.map(|(how, save)| {
        guard(&format!("a file saved {how} runs"), move || {
            let tester = Tester::with("a.feature", save(RIGHT))?;
            tester.passes(&[".", "--driver=json"])?.says("1 passed")
        })
    });
    let odd = ODD_BUT_RIGHT.map(|(what, file)| {
        guard(&format!("{what} is accepted"), move || {
            let tester = Tester::with("a.feature", file)?;
            tester.passes(&[".", "--driver=json"])?.says("1 passed")
        })
    });
    let others = [
        guard("a file in an old encoding fails", || {
            let latin_1 = Vec::from_iter(RIGHT.chars().map(|it| it as u8));
            let printed = Tester::with("a.feature", latin_1)?.fails(&["."])?;
            printed.says("a.feature:3: this line is not UTF-8")
        }),
        guard("an empty file fails", || {
            let printed = Tester::with("a.feature", "")?.fails(&["."])?;
            printed.says("a.feature:1: the file ends too soon")
        }),
        guard("a column that no step uses gets a warning", || {
            let file = format!("{RIGHT}Examples:\n| winner |\n| Red |");
            let printed = Tester::with("a.feature", file)?.passes(&[".", "--driver=json"])?;
            printed.says("a.feature:7: no step uses <winner>")
        }),
        guard("ordinary Gherkin passes", || {
            let tester = Tester::with("a.feature", include_str!("ordinary.feature"))?;
            let printed = tester.passes(&[".", "--driver=console,websocket"])?;
            printed.says("Scenarios: 12 passed, 0 failed.")
        }),
    ];
    cases.chain(editors).chain(odd).chain(others).collect()
}

fn is_refused(file: &str, complaint: &str) -> Result<()> {
    let start = if file.starts_with("Feature") {
        ""
    } else {
        START
    };
    let file = format!("{start}{file}");
    let line = 1 + file.lines().take_while(|it| !it.ends_with(BLAME)).count();
    let tester = Tester::with("a.feature", file.replace(BLAME, ""))?;
    let printed = tester.fails(&["a.feature", "--driver=json"])?;
    printed.says(&format!("a.feature:{line}: "))?;
    printed.says(complaint)
}
