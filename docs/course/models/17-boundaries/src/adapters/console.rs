//! Turns words into use cases, and their results into words.

use lending::boundaries::Failure;
use lending::desk::{Desk, Stop};

use super::words::is_a_name;

pub fn obey(words: &[&str], mut desk: Desk) -> Result<(), Stop> {
    match *words {
        _ if !words.iter().all(|word| is_a_name(word)) => return Err(usage().into()),
        ["add", item] => desk.add(item).map(|()| println!("added {item}"))?,
        ["borrow", item, member] => println!("due on day {}", desk.borrow(item, member)?),
        ["reserve", item, member] => {
            desk.reserve(item, member)?;
            println!("reserved for {member}");
        }
        ["return", item] => println!("fine {}", desk.take_back(item)?),
        ["remind"] => println!("sent {}", desk.remind()?),
        ["list"] => {
            for (name, item) in desk.list()? {
                match item.loan {
                    Some(loan) => println!("{name} {} {}", loan.member, loan.due),
                    None => println!("{name} free"),
                }
            }
        }
        _ => return Err(usage().into()),
    }
    Ok(())
}

pub fn usage() -> Failure {
    Failure("that is not a command; REQUIREMENTS.md and SERVER.md list them".into())
}
