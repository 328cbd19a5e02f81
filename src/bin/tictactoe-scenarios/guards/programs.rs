//! A program that misbehaves gets a clear failure, and is never left running.

use std::fs;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Stdio;

use anyhow::{Result, ensure};
use libtest_mimic::Trial;
use rustix::process::{Pid, Signal, kill_process_group};
use tictactoe::adapters::harness::game;
use tictactoe::adapters::harness::served::PATIENCE;
use tictactoe::adapters::harness::signals;

use super::guard;
use super::tester::Tester;
use crate::world::wait::Wait;

const FEATURE: &str = "Feature: F\nScenario: S\nGiven Red is X and Blue is O\n\
    When Red plays 5\nThen the program has ended";

/// Each script has a child, and another in a session of its own. It notes all three in `ids`.
const FAMILY: &str = r#"
    sleep 600 & child=$!
    setsid sleep 600 & echo $$ $child $! > new; mv new ids
    start() {
        echo '{"event":"started","x":"Red","o":"Blue","board":".../.../...","win":3,"to_move":"X"}'
        echo '{"event":"asked","for":"move","mark":"X"}'
        read move
    }
    move() { echo '{"event":"moved","mark":"X","position":5,"board":".../.X./..."}'; }
"#;

/// What it does, the rest of its script, and what the failure says.
const FAULTS: [(&str, &str, &[&str]); 11] = [
    (
        "hangs",
        "trap '' TERM INT HUP; start; wait",
        &["neither printed `asked` nor ended", "flush", "> 5"],
    ),
    (
        "crashes",
        "start; echo 'no such cell' >&2; exit 3",
        &["failed (exit status: 3)", "error:\n  no such cell"],
    ),
    (
        "ends with a failing status",
        "start; move; exit 1",
        &["failed (exit status: 1)"],
    ),
    ("says nothing", "", &["ended without printing an event"]),
    (
        "floods with events",
        r#"yes '{"event":"thinking"}'"#,
        &["1000 lines without an `asked`", "thinking"],
    ),
    (
        "floods one line",
        "cat /dev/zero",
        &["without ending the line"],
    ),
    ("floods its errors", "yes oops >&2", &["neither", "oops"]),
    (
        "prints something else",
        r"printf '\033[2JYour move\n'; wait",
        &["not JSON", r"\u{1b}[2JYour move"],
    ),
    (
        "leaves out a field",
        r#"start; echo '{"event":"moved","mark":"X"}'; wait"#,
        &["`moved` lacks \"position\""],
    ),
    (
        "gives a number as a string",
        r#"start; move | sed 's/5/"5"/'; wait"#,
        &["\"position\" must be a whole number, and not \"5\""],
    ),
    (
        "contradicts itself",
        "start; move | sed s/5/4/; wait",
        &["must have changed there and nowhere else"],
    ),
];

const RUN: [&str; 3] = ["a.feature", "--program", "sh game.sh"];

pub fn trials() -> Vec<Trial> {
    let faults = FAULTS.map(|(fault, script, complaints)| {
        guard(&format!("a program that {fault} fails"), move || {
            let tester = with_script(script)?;
            let printed = tester.fails(&RUN)?;
            complaints.iter().try_for_each(|it| printed.says(it))?;
            ensure!(printed.0.lines().count() <= 30, "{}", printed.0);
            all_have_gone(&tester, &Wait::up_to(Default::default()))
        })
    });
    let others = [
        guard("a program that passes leaves no children", || {
            let tester = with_script("start; move")?;
            tester.passes(&RUN)?;
            all_have_gone(&tester, &Wait::up_to(Default::default()))
        }),
        guard("this project's own game passes as a program", || {
            let program = format!("--program='{}'", game::binary().display());
            let printed = with_script("")?.passes(&[&program])?;
            printed.says("You have passed all 7 stages.")
        }),
        guard("a program that is not there fails", || {
            let printed = with_script("")?.fails(&["a.feature", "--program=./mine"])?;
            printed.says("./mine")
        }),
        guard("Ctrl-C ends the program", || interrupt(Signal::INT)),
        guard("killing the runner ends the program", || {
            interrupt(Signal::KILL)
        }),
    ];
    faults.into_iter().chain(others).collect()
}

fn with_script(script: &str) -> Result<Tester> {
    let tester = Tester::with("a.feature", FEATURE)?;
    fs::write(tester.0.path().join("game.sh"), [FAMILY, script].concat())?;
    Ok(tester)
}

/// A terminal signals the whole group of what was started in it.
fn interrupt(signal: Signal) -> Result<()> {
    signals::restore_for_children()?;
    let tester = with_script("trap '' TERM INT HUP; wait")?;
    let mut command = tester.command(&RUN);
    let mut runner = command.process_group(0).stdout(Stdio::null()).spawn()?;
    let wait = Wait::up_to(PATIENCE);
    while !tester.0.path().join("ids").exists() && wait.goes_on() {}
    kill_process_group(Pid::from_child(&runner), signal)?;
    runner.wait()?;
    all_have_gone(&tester, &wait)
}

fn all_have_gone(tester: &Tester, wait: &Wait) -> Result<()> {
    let ids = fs::read_to_string(tester.0.path().join("ids"))?;
    for id in ids.split_whitespace() {
        while Path::new("/proc").join(id).exists() {
            ensure!(wait.goes_on(), "process {id} was left running");
        }
    }
    Ok(())
}
