//! The words of a step with blanks in them, such as `{name} plays {cell}`.

use std::fmt;

use regex_lite::Regex;

struct Blank {
    name: &'static str,
    /// A regular expression. The step's function is given the group that matched.
    fits: &'static str,
    /// For the first such blank in a step, and for any later one.
    samples: [&'static str; 2],
}

const BLANKS: [Blank; 9] = [
    Blank {
        name: "{name}",
        fits: r#"("[^"]+"|'[^']+'|\S+)"#,
        samples: ["Red", "Blue"],
    },
    Blank {
        name: "{mark}",
        fits: "(X|O)",
        samples: ["X", "O"],
    },
    Blank {
        name: "{cell}",
        fits: concat!(
            r"(\W?(?:[a-zA-Z]\W?)?\d+(?:\W*\d+|\W?[a-zA-Z])?[)\]]?",
            r"|(?i:(?:(?:top|upper|bottom|lower|left|right|middle|mid|centre|center)[ ,-]*){1,2}))"
        ),
        samples: ["5", "1"],
    },
    Blank {
        name: "{cells}",
        fits: r"((?:[a-zA-Z(]?\d|(?i:top|upper|bottom|lower|left|right|mid|cent)).*)",
        samples: ["1, 5, 9", "3, 7"],
    },
    Blank {
        name: "{reason}",
        fits: "(.+)",
        samples: ["the cell is taken", "the game is over"],
    },
    Blank {
        name: "{int}",
        fits: r"(-?\d+)",
        samples: ["2", "3"],
    },
    Blank {
        name: "{word}",
        fits: r"(\S+)",
        samples: ["this", "that"],
    },
    Blank {
        name: "{string}",
        fits: r#"(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')"#,
        samples: [r#""Red wins""#, r#""Blue wins""#],
    },
    Blank {
        name: "{}",
        fits: "(.*)",
        samples: ["this", "that"],
    },
];

/// After a word that may be singular or plural.
const PLURAL: &str = "(s)";

pub struct Expression {
    text: &'static str,
    pattern: Regex,
}

impl Expression {
    #[expect(
        clippy::expect_used,
        reason = "the words are escaped, and the rest is constant"
    )]
    pub fn new(text: &'static str) -> Self {
        let mut pattern = regex_lite::escape(text).replace(&regex_lite::escape(PLURAL), "s?");
        for blank in BLANKS {
            pattern = pattern.replace(&regex_lite::escape(blank.name), blank.fits);
        }
        let pattern = Regex::new(&format!("^{pattern}$")).expect("a valid pattern");
        Self { text, pattern }
    }

    /// What this line has in each blank, if it is this step.
    pub fn blanks_in(&self, line: &str) -> Option<Vec<String>> {
        let groups = self.pattern.captures(line)?;
        let filled = groups.iter().skip(1).flatten();
        Some(filled.map(|group| group.as_str().to_owned()).collect())
    }

    /// The step as it might be written.
    pub fn sample(&self) -> String {
        let mut line = self.text.replace(PLURAL, "s");
        for Blank { name, samples, .. } in BLANKS {
            let [first, later] = samples;
            line = line.replacen(name, first, 1).replace(name, later);
        }
        line
    }

    /// A step that ends in a colon has a table or a doc string under it.
    pub fn takes_a_drawing(&self) -> bool {
        self.text.ends_with(':')
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.text)
    }
}
