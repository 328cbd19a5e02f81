//! `cargo test`: each pair of driver and scenario is an ordinary test, named `driver::file::scenario`.

use std::collections::HashMap;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Mutex;
use std::thread;

use anyhow::Result;
use libtest_mimic::{Arguments, Failed, Trial};

use crate::drivers::WAYS;
use crate::failure::Failure;
use crate::feature_file;

/// Most tests spend most of their time waiting for another process, or for a clock.
const THREADS_PER_CORE: usize = 8;

pub fn main(mut trials: Vec<Trial>) -> Result<ExitCode> {
    let mut arguments = Arguments::from_args();
    let show_steps = arguments.nocapture;
    let (mut written, mut phrases) = (Vec::new(), Vec::new());
    // Cargo starts a test in the root of its package.
    for file in feature_file::find(Path::new("features"))? {
        let contents = feature_file::load(&file)?;
        for warning in contents.warnings {
            eprintln!("warning: {warning}");
        }
        written.extend(contents.scenarios);
        phrases.extend(contents.phrases);
    }
    let ready = written
        .into_iter()
        .map(|it| feature_file::ready(it, &phrases));
    let scenarios = ready.collect::<Result<Vec<_>>>()?;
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
    if arguments.test_threads.is_none() && !arguments.list {
        arguments.test_threads = threads_for(&trials, &arguments);
        mix(&mut trials);
    }
    Ok(libtest_mimic::run(&arguments, trials).exit_code())
}

/// Several for each core, unless each would need a browser of its own.
fn threads_for(trials: &[Trial], arguments: &Arguments) -> Option<usize> {
    let mut picked = trials.iter().filter(|it| !arguments.is_filtered_out(it));
    let has_browsers = picked.any(|it| it.name().contains("browser::"));
    let cores = thread::available_parallelism().map_or(1, usize::from);
    (!has_browsers).then_some(cores * THREADS_PER_CORE)
}

/// Takes one test from each group in turn, so that those that wait run beside those that work.
fn mix(trials: &mut [Trial]) {
    let mut counts = HashMap::<String, usize>::new();
    trials.sort_by_cached_key(|trial| {
        let (group, _) = trial.name().rsplit_once("::").unwrap_or_default();
        let count = counts.entry(group.to_owned()).or_default();
        *count += 1;
        *count
    });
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
