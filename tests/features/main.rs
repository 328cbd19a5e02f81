//! Runs every scenario in `features/` on every driver that it fits. See `docs/features.md`.
//!
//! `cucumber` runs the steps, but `libtest-mimic` owns the command line. So each pair of driver and
//! scenario is an ordinary test, which `cargo test NAME` and `--nocapture` treat like any other.

mod driver;
mod drivers;
mod feature_file;
mod guards;
mod scenario;
#[path = "../support/served.rs"]
mod served;
mod steps;
mod view;
mod world;

use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> anyhow::Result<ExitCode> {
    let arguments = Arguments::from_args();
    // A step fails by panicking, and its report says all that there is to say.
    std::panic::set_hook(Box::new(|_| {}));
    let show_steps = arguments.nocapture;
    let mut trials = guards::trials();
    for (way, scenario) in scenario::plan(&Path::new(ROOT).join("features"))? {
        trials.push(Trial::test(
            format!("{}::{}", way.name, scenario.name),
            move || {
                let steps = scenario.run(way)?;
                if show_steps {
                    println!("{steps}");
                }
                Ok(())
            },
        ));
    }
    Ok(libtest_mimic::run(&arguments, trials).exit_code())
}
