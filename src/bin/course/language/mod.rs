//! The languages that a lesson in design can be done in, and what the runner knows of each.
//!
//! Cargo and `syn` tell it about Rust. For any other language it has only the [`Facts`] here, and
//! the commands in the copy's `course.toml`.

pub mod lessons;
pub mod settings;
pub mod tokens;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    Rust,
    Python,
    TypeScript,
}

pub struct Facts {
    /// How the names of its source files end.
    pub endings: &'static [&'static str],
    /// The file in which a starter's program begins.
    pub program: &'static str,
    /// What opens and closes each kind of comment and string, the longest first.
    pub comments: &'static [(&'static str, &'static str)],
    pub strings: &'static [&'static str],
    /// What follows a condition to make it false, and to make it true.
    pub never: &'static str,
    pub always: &'static str,
    /// Whether a condition is in brackets, and not before a colon.
    pub has_bracketed_conditions: bool,
    /// What follows the pattern of a `case` so that it does not match.
    pub no_case: &'static str,
    /// Whether `<` and `>` are also brackets, as in `Map<string, Item>`.
    pub has_generics: bool,
    /// A first line that keeps a type checker from refusing a changed file.
    pub unchecked: &'static str,
    /// The import that is planted in a core.
    pub planted_io: &'static str,
    /// The names that do IO with no import, each with the sign that follows it.
    pub built_in_io: &'static [(&'static str, &'static str)],
    pub needs: Needs,
}

/// The packages that a copy needs, such as its test runner.
pub struct Needs {
    /// The files that list them, the most exact last.
    pub lists: &'static [&'static str],
    pub install: &'static str,
    /// The folder that they are installed in, and the one inside it that has their programs.
    pub folder: &'static str,
    pub programs: &'static str,
    /// A command that succeeds if the machine has them already.
    pub are_present: Option<&'static str>,
}

const PYTHON: Facts = Facts {
    endings: &[".py"],
    program: "main.py",
    comments: &[("#", "\n")],
    strings: &["\"\"\"", "'''", "\"", "'"],
    never: " and False",
    always: " or True",
    has_bracketed_conditions: false,
    no_case: " if False",
    has_generics: false,
    unchecked: "",
    planted_io: "import os",
    built_in_io: &[("print", "("), ("input", "("), ("open", "(")],
    needs: Needs {
        lists: &["requirements.txt"],
        install: if cfg!(windows) {
            r"python -m venv .venv && .venv\Scripts\pip install -r requirements.txt"
        } else {
            "python3 -m venv .venv && .venv/bin/pip install -r requirements.txt"
        },
        folder: ".venv",
        programs: if cfg!(windows) { "Scripts" } else { "bin" },
        are_present: Some("python3 -c \"import pytest, importlinter\""),
    },
};

const TYPESCRIPT: Facts = Facts {
    endings: &[".ts", ".mts", ".cts", ".js", ".mjs"],
    program: "src/main.ts",
    comments: &[("//", "\n"), ("/*", "*/")],
    strings: &["`", "\"", "'"],
    never: " && false",
    always: " || true",
    has_bracketed_conditions: true,
    no_case: " + \"?\"",
    has_generics: true,
    unchecked: "// @ts-nocheck\n",
    planted_io: "import \"node:fs\";",
    built_in_io: &[("console", "."), ("process", ".")],
    needs: Needs {
        lists: &["package.json", "package-lock.json"],
        install: "npm install --prefer-offline --no-audit --no-fund",
        folder: "node_modules",
        programs: ".bin",
        are_present: None,
    },
};

impl Language {
    pub const ALL: [Self; 3] = [Self::Rust, Self::Python, Self::TypeScript];

    pub fn named(word: &str) -> Result<Self> {
        let is_it = |language: &Self| word.eq_ignore_ascii_case(language.name());
        match Self::ALL.into_iter().find(is_it) {
            Some(language) => Ok(language),
            None => bail!("--language takes rust, python or typescript, not {word:?}"),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Rust => "rust",
            Self::Python => "python",
            Self::TypeScript => "typescript",
        }
    }

    /// `None` for Rust.
    pub fn facts(self) -> Option<&'static Facts> {
        match self {
            Self::Rust => None,
            Self::Python => Some(&PYTHON),
            Self::TypeScript => Some(&TYPESCRIPT),
        }
    }
}

impl Facts {
    pub fn of_file(file: &str) -> Option<&'static Self> {
        let mut all = Language::ALL.into_iter().filter_map(Language::facts);
        all.find(|facts| facts.is_source(file))
    }

    pub fn is_source(&self, file: &str) -> bool {
        self.endings.iter().any(|ending| file.ends_with(ending))
    }
}

/// Whether a file is named as tests usually are, or is in a folder of them.
pub fn is_test_file(file: &str) -> bool {
    let signs = ["test", "tests", "spec", "conftest"];
    let mut words = file.split(['/', '.', '_', '-']);
    words.any(|word| signs.contains(&word))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("tests/fakes.py", true)]
    #[case("lending/core/test_desk.py", true)]
    #[case("src/core/desk.spec.ts", true)]
    #[case("src/core/__tests__/desk.ts", true)]
    #[case("src/core/contest.ts", false)]
    fn tests_are_known_by_their_path(#[case] file: &str, #[case] is_test: bool) {
        assert_eq!(super::is_test_file(file), is_test);
    }
}
