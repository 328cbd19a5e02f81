//! Nothing that was written is ignored, and ordinary Gherkin is accepted.

use anyhow::{Result, ensure};
use gherkin::{Feature, GherkinEnv, Step};
use libtest_mimic::Trial;

use super::tester::Tester;
use super::{guard, scenarios_in};

/// Each case is a line `=== what is wrong === what the failure says`, and then a file in which the
/// line to blame ends in `<--`. A file that has no first line of its own gets `START`.
const MISTAKES: &str = include_str!("mistakes.txt");
const START: &str = "Feature: F\nScenario: S\nGiven Red is X and Blue is O\n";
const BLAME: &str = " <--";

const RIGHT: &str = "Feature: F\n  Scenario: S\n    Given Zoë is X and Blue is O\n    \
    When Zoë plays 5\n    Then it is Blue's turn\n";

/// Gherkin that other tools take, and that the parser does not take unaided.
const ODD_BUT_RIGHT: [(&str, &str); 10] = [
    (
        "a description whose last sentence is like a step",
        "Feature: F\nRed slips up. Then Blue wins.\nScenario: S\nThen it is X's turn\n",
    ),
    (
        "a seed in a background, which only some of its scenarios need",
        "Feature: F\nBackground:\nGiven the seed is 5\nScenario: S\nThen it is X's turn\n",
    ),
    (
        "a name whose accent is a character of its own in one step",
        "Feature: F\nScenario: S\nGiven Zo\u{eb} is X and \"Le\u{301}a B\" is O\n\
        When Zoe\u{308} plays 5\nThen it is \"L\u{e9}a B\"'s turn\n",
    ),
    (
        "a pair of names that differ only in how the accent is stored",
        "Feature: F\nScenario: S\nGiven Zo\u{eb} is X and Zoe\u{308} is O\n\
        Then Zo\u{eb} holds X\nAnd Zoe\u{308} holds O\n",
    ),
    (
        "a theme before the computer is seated",
        "Feature: F\nScenario: S\nGiven the theme is dino\n\
        And Red is X against the easy computer\nThen it is Red's turn\n",
    ),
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
        "a French description that begins like a heading",
        "# language: fr\nFonctionnalité: F\nRègles du jeu: les voici\nScénario: S\nExemples à venir\n\
        Soit Red is X and Blue is O\nAlors it is <who>'s turn\nExemples:\n| who |\n| Red |\n",
    ),
    (
        "markup in the title of an outline",
        "Feature: F\nScenario Outline: <b>Cell <cell></b>\nGiven Red is X and Blue is O\n\
        Then cell <cell> is empty\nExamples:\n| cell |\n| 5 |\n",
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
        guard("UTF-16 without its mark fails by name", || {
            let unmarked = Vec::from_iter(RIGHT.encode_utf16().flat_map(u16::to_le_bytes));
            let printed = Tester::with("a.feature", unmarked)?.fails(&["."])?;
            printed.says("like UTF-16 without a byte-order mark")
        }),
        guard("a feature without a scenario gets a warning", || {
            let printed = Tester::with("a.feature", "Feature: F")?.fails(&["."])?;
            printed.says("a.feature:1: there is no scenario in this feature")
        }),
        guard("the screen shows an accent however it is stored", || {
            let file = format!("@words\n{RIGHT}And the screen shows \"Zoe\u{308} puts X\"\n");
            Tester::with("a.feature", file)?
                .passes(&["."])?
                .says("1 passed")
        }),
        guard(
            "a step that fails at once shows what came before it",
            || {
                let file = format!("{RIGHT}When Blue plays 12\n");
                let printed = Tester::with("a.feature", file)?.fails(&[".", "--driver=console"])?;
                printed.says("End of the transcript:\n  ")?;
                printed.says("Blue (O), your move")
            },
        ),
        guard("a connection at one screen is no check", || {
            let file = "@online\nFeature: F\nScenario: S\nGiven Red and Blue share a screen\n\
                Then both players are connected\nScenario: T\n\
                Given Red is X against the easy computer\nThen both players are connected\n";
            let printed = Tester::with("a.feature", file)?.fails(&[".", "--driver=websocket"])?;
            printed.says("needs two people who are apart")?;
            printed.says("0 passed, 2 failed")
        }),
        guard("an empty file fails", || {
            let printed = Tester::with("a.feature", "")?.fails(&["."])?;
            printed.says("a.feature has no feature in it")
        }),
        guard("a column that no step uses gets a warning", || {
            let file = format!("{RIGHT}Examples:\n| winner |\n| Red |");
            let printed = Tester::with("a.feature", file)?.passes(&[".", "--driver=json"])?;
            printed.says("a.feature:7: no step uses <winner>")
        }),
        guard("a column that only the title uses gets a warning", || {
            let file = format!(
                "{}Examples:\n| who |\n| Red |",
                RIGHT.replace(": S", ": <who>")
            );
            let printed =
                Tester::with("a.feature", file)?.fails(&[".", "--driver=json", "--strict"])?;
            printed.says("a.feature:7: no step uses <who>")
        }),
        guard(
            "a placeholder and a file of comments do not fail the run",
            || {
                let tester = Tester::with("a.feature", format!("{RIGHT}@later\nScenario: T\n"))?;
                std::fs::write(tester.0.path().join("b.feature"), "# Ideas\n")?;
                let printed = tester.passes(&[".", "--driver=json", "--tags=not @later"])?;
                printed.says("1 passed, 0 failed. Warnings: 1.")
            },
        ),
        guard(
            "a long file is read whole, and keeps its line numbers",
            long_file,
        ),
        guard("ordinary Gherkin passes", || {
            let tester = Tester::with("a.feature", include_str!("ordinary.feature"))?;
            let printed = tester.passes(&[".", "--driver=console,websocket"])?;
            printed.says("Scenarios: 13 passed, 0 failed.")
        }),
    ];
    cases.chain(editors).chain(odd).chain(others).collect()
}

fn long_file() -> Result<()> {
    let steps = "And the board is:\n\"\"\"\n...\n...\n...\n\"\"\"\n".repeat(70);
    let scenario = format!("@mine\nScenario: S\nGiven a\nThen b\n{steps}Examples:\n| a |\n| 1 |\n");
    let text = format!("Feature: F\n{scenario}Rule: A\n{scenario}{scenario}Rule: B\n{scenario}");
    let read = scenarios_in("a.feature", text.as_bytes())?;
    let whole = Feature::parse(&text, GherkinEnv::default())?;
    let written = whole
        .scenarios
        .iter()
        .chain(whole.rules.iter().flat_map(|it| &it.scenarios));
    let gist = |steps: &[Step]| {
        Vec::from_iter(
            steps
                .iter()
                .map(|it| (it.ty, it.position.line, it.docstring.clone())),
        )
    };
    ensure!(
        read.iter()
            .map(|it| gist(&it.steps))
            .eq(written.map(|it| gist(&it.steps)))
    );
    ensure!(
        read.iter()
            .map(|it| it.rule.as_deref())
            .eq([None, Some("A"), Some("A"), Some("B")])
    );
    let last = text.lines().count();
    ensure!(read[3].line == last && read[3].tags == ["mine"]);
    let printed = Tester::with("a.feature", text + "| 2\n")?.fails(&["."])?;
    printed.says(&format!("a.feature:{}: cannot read", last + 1))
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
