//! `cargo test`: each pair of driver and scenario is an ordinary test, named `driver::file::scenario`.

use std::collections::HashMap;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Mutex;

use anyhow::Result;
use libtest_mimic::{Arguments, Failed, Trial};

use crate::drivers::WAYS;
use crate::failure::Failure;
use crate::feature_file;

pub fn main(mut trials: Vec<Trial>) -> Result<ExitCode> {
    let arguments = Arguments::from_args();
    let show_steps = arguments.nocapture;
    let mut scenarios = Vec::new();
    // Cargo starts a test in the root of its package.
    for file in feature_file::find(Path::new("features"))? {
        scenarios.extend(feature_file::read(&file)?);
    }
    for way in WAYS {
        for scenario in scenarios.iter().filter(|it| it.fits(way)) {
            let scenario = scenario.clone();
            let file = scenario.file.file_stem().unwrap_or_default();
            let name = format!("{}::{}::{}", way.name, file.display(), scenario.name);
            trials.push(Trial::test(name.clone(), move || {
                scenario.run(way).map_err(|failure| once(&failure, name))?;
                if show_steps {
                    println!("\n{}", scenario.listing());
                }
                Ok(())
            }));
        }
    }
    Ok(libtest_mimic::run(&arguments, trials).exit_code())
}

/// The first test to meet a failure prints it, and the others point there.
fn once(failure: &Failure, test: String) -> Failed {
    static FIRST_MET_BY: Mutex<Option<HashMap<String, String>>> = Mutex::new(None);
    let first = FIRST_MET_BY.lock().ok().map(|mut known| {
        let entry = known.get_or_insert_default().entry(failure.gist());
        entry.or_insert(test.clone()).clone()
    });
    match first {
        Some(first) if first != test => format!("The same failure as {first}").into(),
        _ => failure.into(),
    }
}
