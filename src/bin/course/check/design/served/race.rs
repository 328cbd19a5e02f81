//! Two members ask for the last drill at the same moment, each through a server of their own.
//!
//! Each round adds a drill, and none is returned. A growing stock takes longer to read, which leaves
//! more time for the other server to come between a load and its save.

use anyhow::{Context, Result, anyhow, bail};

use super::Trial;
use super::server::Server;

const SERVE: &str = "lending --today 100 serve 0";
const LENT: &str = r#"201 {"due": 107}"#;
const REFUSED: &str = r#"409 {"refused": "on loan"}"#;

/// Fails, in words for the learner, at the first round that does not have exactly one winner.
pub fn run(trial: &Trial, rounds: usize) -> Result<()> {
    let anns_server = Server::start(trial, SERVE, "server")?;
    let bobs_server = Server::start(trial, SERVE, "other-server")?;
    for number in 1..=rounds {
        let add = format!(r#"POST /items {{"item": "drill{number}"}}"#);
        anns_server
            .demand(&add, "201")
            .map_err(|mismatch| anyhow!("With two servers running:\n    > {add}\n{mismatch}"))?;
        round(number, &anns_server, &bobs_server).map_err(|fault| {
            anyhow!(
                "In round {number} of {rounds}, Ann and Bob asked for the last drill at the same moment,\n\
                 through two servers on one database.\n{fault:#}"
            )
        })?;
    }
    Ok(())
}

fn round(number: usize, anns_server: &Server, bobs_server: &Server) -> Result<()> {
    // The members are new in each round, so that nobody has too many items.
    let borrow =
        |name| format!(r#"POST /loans {{"item": "drill{number}", "member": "{name}{number}"}}"#);
    // Both are connected before either asks, and both ask before either answer is read.
    let mut anns_call = anns_server.call(&borrow("ann"))?;
    let mut bobs_call = bobs_server.call(&borrow("bob"))?;
    anns_call.send()?;
    bobs_call.send()?;
    let anns = anns_call.answer().context("Ann was left waiting")?;
    let bobs = bobs_call.answer().context("Bob was left waiting")?;

    if anns.is(LENT) && bobs.is(LENT) {
        bail!("Both were lent it. Each server saw it free before the other had saved its loan.");
    }
    if (anns.is(LENT) && bobs.is(REFUSED)) || (bobs.is(LENT) && anns.is(REFUSED)) {
        return Ok(());
    }
    bail!(
        "One should get {LENT}, and the other wait its turn and get {REFUSED}.\n\
         Ann got {anns}\nBob got {bobs}\nOn the stderr of Ann's server:\n{}And of Bob's:\n{}",
        anns_server.complaints(),
        bobs_server.complaints()
    )
}
