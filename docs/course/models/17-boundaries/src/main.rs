//! Reads the options, chooses the way in, and turns the outcome into an exit status.

mod adapters;
mod wiring;

use std::process::ExitCode;

use adapters::{console, http, words};
use lending::desk::Stop;
use wiring::Wiring;

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match run(&Vec::from_iter(arguments.iter().map(String::as_str))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Stop::Refused(refusal)) => {
            println!("refused: {}", words::reason(refusal));
            ExitCode::from(1)
        }
        Err(Stop::Failed(failure)) => {
            eprintln!("lending: {}", failure.0);
            ExitCode::from(2)
        }
    }
}

fn run(mut words: &[&str]) -> Result<(), Stop> {
    let mut wiring = Wiring::default();
    while let [option, value, rest @ ..] = words {
        match *option {
            "--today" => {
                wiring.today = Some(value.parse::<u32>().or(Err(console::usage()))?.into())
            }
            "--mail" => wiring.mail = Some(value.to_string()),
            _ => break,
        }
        words = rest;
    }
    if let ["serve", port] = words {
        let port = port.parse().or(Err(console::usage()))?;
        return Ok(http::serve(port, wiring)?);
    }
    wiring.with_desk(|desk| console::obey(words, desk))
}
