//! The results as JUnit XML: a suite for each file, and a case for each scenario on each driver.

use std::collections::HashSet;

use super::report::Report;
use super::run::{Run, Verdict};
use crate::failure::printable;

/// A class and a name. Of two cases that share both, a report shows only one.
type Identity = (String, String);

pub fn xml(report: &Report) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    for (file, complaint) in &report.selection.bad_files {
        let (file, error) = (escape(&file.to_string_lossy()), detail("error", complaint));
        xml += &format!(
            r#"  <testsuite name="{file}" tests="1" failures="0" errors="1" skipped="0" time="0">
    <testcase classname="{file}" name="The file can be read" file="{file}" time="0">{error}</testcase>
  </testsuite>
"#
        );
    }
    let files = report
        .runs
        .chunk_by(|a, b| a.scenario.file == b.scenario.file);
    let mut identities = HashSet::new();
    xml.extend(files.map(|runs| suite(runs, &mut identities)));
    xml + "</testsuites>\n"
}

fn suite(runs: &[Run], identities: &mut HashSet<Identity>) -> String {
    let (name, tests) = (escape(&runs[0].scenario.feature), runs.len());
    let failures = runs.iter().filter_map(Run::failure).count();
    let skipped = runs.iter().filter(|run| !run.has_passed()).count() - failures;
    let time: f64 = runs.iter().map(|run| run.time.as_secs_f64()).sum();
    let cases = String::from_iter(runs.iter().map(|run| case(run, identify(run, identities))));
    format!(
        r#"  <testsuite name="{name}" tests="{tests}" failures="{failures}" errors="0" skipped="{skipped}" time="{time:.3}">
{cases}  </testsuite>
"#
    )
}

fn identify(run: &Run, taken: &mut HashSet<Identity>) -> Identity {
    let scenario = run.scenario;
    let mut class = format!("{}.{}", run.way.name, scenario.feature);
    class.extend(scenario.rule.iter().map(|rule| format!(".{rule}")));
    match taken.insert((class.clone(), scenario.name.clone())) {
        true => (class, scenario.name.clone()),
        false => (class, format!("{} ({})", scenario.name, scenario.place())),
    }
}

fn case(run: &Run, (class, name): Identity) -> String {
    let scenario = run.scenario;
    let (class, name) = (escape(&class), escape(&name));
    let file = escape(&scenario.file.to_string_lossy());
    let (line, time) = (scenario.line, run.time.as_secs_f64());
    let result = match &run.verdict {
        Verdict::Passed(_) => String::new(),
        Verdict::Failed(failure) => detail("failure", &failure.to_string()),
        Verdict::Skipped => detail("skipped", "An earlier stage failed."),
    };
    format!(
        r#"    <testcase classname="{class}" name="{name}" file="{file}" line="{line}" time="{time:.3}">{result}</testcase>
"#
    )
}

fn detail(element: &str, text: &str) -> String {
    let first_line = escape(text.lines().next().unwrap_or_default());
    format!(
        r#"<{element} message="{first_line}">{}</{element}>"#,
        escape(text)
    )
}

fn escape(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;").replace('"', "&quot;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}
