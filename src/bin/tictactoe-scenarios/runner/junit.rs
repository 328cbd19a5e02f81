//! The results as JUnit XML: a suite for each file, and a case for each scenario on each driver.
//!
//! It has only the attributes that the schema of Jenkins's xUnit plugin allows.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::report::Report;
use super::run::{Run, Verdict};
use crate::failure::printable;

type Xml = Writer<Vec<u8>>;

struct Suite {
    name: String,
    cases: Vec<Case>,
}

struct Case {
    class: String,
    name: String,
    time: Duration,
    /// Each is an element's name, and its text.
    details: Vec<(&'static str, String)>,
}

const FAILURE: &str = "failure";
const ERROR: &str = "error";
const SKIPPED: &str = "skipped";
const OUTPUT: &str = "system-out";
const WARNING: &str = "system-err";

/// Only a report may be replaced. After `--junit` with no name, the next word is a feature file.
pub fn ensure_replaceable(file: &Path) -> Result<()> {
    if !file.is_file() {
        return Ok(());
    }
    let name = file.display();
    let bytes = fs::read(file).with_context(|| format!("cannot read {name}"))?;
    ensure!(
        bytes.is_empty() || String::from_utf8_lossy(&bytes).contains("<testsuite"),
        "{name} is not a JUnit report, so it is left as it is; give --junit another name"
    );
    Ok(())
}

/// An earlier report stays whole until this one is.
pub fn save(report: &Report, file: &Path) -> io::Result<()> {
    let xml = xml(&suites(report))?;
    fs::create_dir_all(file.parent().unwrap_or(file))?;
    if file.exists() && !file.is_file() {
        // Such as /dev/stdout, which must not be replaced.
        return fs::write(file, xml);
    }
    let mut draft = AtomicWriteFile::open(file)?;
    io::Write::write_all(&mut draft, &xml)?;
    draft.commit()
}

fn suites(report: &Report) -> Vec<Suite> {
    let mut suites = Vec::new();
    for (file, complaint) in &report.selection.bad_files {
        let details = vec![(ERROR, complaint.clone())];
        suites.push(lone_case(
            &file.to_string_lossy(),
            "The file can be read",
            details,
        ));
    }
    if !report.selection.warnings.is_empty() {
        let element = if report.options.strict {
            FAILURE
        } else {
            WARNING
        };
        let details = vec![(element, report.selection.warnings.join("\n"))];
        suites.push(lone_case("tictactoe-scenarios", "Warnings", details));
    }
    if report.has_nothing_to_show() {
        let details = vec![(ERROR, "no scenario ran".to_owned())];
        suites.push(lone_case("tictactoe-scenarios", "A scenario runs", details));
    }
    let mut taken = HashSet::new();
    for runs in report
        .runs
        .chunk_by(|a, b| a.scenario.file == b.scenario.file)
    {
        suites.push(Suite {
            name: runs[0].scenario.feature.clone(),
            cases: runs.iter().map(|run| case(run, &mut taken)).collect(),
        });
    }
    suites
}

fn lone_case(class: &str, name: &str, details: Vec<(&'static str, String)>) -> Suite {
    let case = Case {
        class: class.to_owned(),
        name: name.to_owned(),
        time: Duration::ZERO,
        details,
    };
    Suite {
        name: class.to_owned(),
        cases: vec![case],
    }
}

/// Of two cases that share a class and a name, Jenkins shows only one, so the later gets its place too.
fn case(run: &Run, taken: &mut HashSet<(String, String)>) -> Case {
    let scenario = run.scenario;
    let mut class = format!("{}.{}", run.driver(), scenario.feature);
    class.extend(scenario.rule.iter().map(|rule| format!(".{rule}")));
    let name = match taken.insert((class.clone(), scenario.name.clone())) {
        true => scenario.name.clone(),
        false => format!("{} ({})", scenario.name, scenario.place()),
    };
    let mut details = match &run.verdict {
        Verdict::Passed => vec![],
        Verdict::Failed(failure) => vec![(FAILURE, failure.to_string())],
        Verdict::Skipped(reason) => vec![(SKIPPED, reason.clone())],
        Verdict::Matched => vec![(SKIPPED, "a dry run plays nothing".to_owned())],
        Verdict::ToCome => vec![(SKIPPED, "the run stopped at an earlier failure".to_owned())],
    };
    details.push((OUTPUT, scenario.place()));
    Case {
        class,
        name,
        time: run.time,
        details,
    }
}

fn xml(suites: &[Suite]) -> io::Result<Vec<u8>> {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let cases = Vec::from_iter(suites.iter().flat_map(|suite| &suite.cases));
    let totals = totals(&cases);
    xml.create_element("testsuites")
        .with_attributes(totals.iter().map(|(name, value)| (*name, value.as_str())))
        .write_inner_content(|xml| suites.iter().try_for_each(|it| write_suite(xml, it)))?;
    Ok(xml.into_inner())
}

fn write_suite(xml: &mut Xml, suite: &Suite) -> io::Result<()> {
    let cases = Vec::from_iter(&suite.cases);
    let totals = totals(&cases);
    xml.create_element("testsuite")
        .with_attribute(("name", printable(&suite.name).as_str()))
        .with_attributes(totals.iter().map(|(name, value)| (*name, value.as_str())))
        .with_attribute(("skipped", count(&cases, SKIPPED).as_str()))
        .write_inner_content(|xml| cases.iter().try_for_each(|it| write_case(xml, it)))?;
    Ok(())
}

fn write_case(xml: &mut Xml, case: &Case) -> io::Result<()> {
    let mut details = case.details.iter();
    xml.create_element("testcase")
        .with_attribute(("classname", printable(&case.class).as_str()))
        .with_attribute(("name", printable(&case.name).as_str()))
        .with_attribute(("time", seconds(case.time).as_str()))
        .write_inner_content(|xml| {
            details.try_for_each(|(name, text)| write_detail(xml, name, text))
        })?;
    Ok(())
}

fn write_detail(xml: &mut Xml, name: &str, text: &str) -> io::Result<()> {
    let text = printable(text);
    let mut element = xml.create_element(name);
    if [FAILURE, ERROR, SKIPPED].contains(&name) {
        element = element.with_attribute(("message", text.lines().next().unwrap_or_default()));
    }
    element.write_text_content(BytesText::new(&text))?;
    Ok(())
}

fn totals(cases: &[&Case]) -> [(&'static str, String); 4] {
    [
        ("tests", cases.len().to_string()),
        ("failures", count(cases, FAILURE)),
        ("errors", count(cases, ERROR)),
        ("time", seconds(cases.iter().map(|case| case.time).sum())),
    ]
}

fn count(cases: &[&Case], element: &str) -> String {
    let details = cases.iter().flat_map(|case| &case.details);
    details
        .filter(|(name, _)| *name == element)
        .count()
        .to_string()
}

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}
