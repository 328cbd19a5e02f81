//! The shell: it owns the loop, and all the reading and printing.

use std::io::stdin;
use std::time::UNIX_EPOCH;

use tictactoe::{Game, Next};

fn main() {
    let last_words = play().unwrap_or("Goodbye.".to_owned());
    println!("{last_words}");
}

/// Returns the result, or `None` if input ends first.
fn play() -> Option<String> {
    let x = ask("Who is X?")?;
    let o = ask("Who is O?")?;
    let first = ask("Who starts? Type X or O, or nothing to toss a coin.")?;
    let mut game = Game::new(match first.as_str() {
        "X" | "x" => true,
        "O" | "o" => false,
        _ => UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() % 2 == 0,
    });
    loop {
        draw(game);
        let name = if game.x_is_next() { &x } else { &o };
        let line = ask(&format!("{name}, your move (1 to 9):"))?;
        match line.parse().map(|number| game.after(number)) {
            Ok(Next::Play(next)) => game = next,
            Ok(Next::MoverWins) => return Some(format!("{name} wins!")),
            Ok(Next::Draw) => return Some("A draw.".to_owned()),
            Ok(Next::NoSuchCell) => println!("There is no such cell."),
            Ok(Next::Taken) => println!("That cell is taken."),
            Err(_) => println!("That is not a number."),
        }
    }
}

fn ask(question: &str) -> Option<String> {
    println!("{question}");
    Some(stdin().lines().next()?.ok()?.trim().to_owned())
}

fn draw(game: Game) {
    let symbol = |cell: Option<bool>| cell.map_or(".", |is_x| if is_x { "X" } else { "O" });
    for row in game.cells().map(symbol).chunks(3) {
        println!("{}", row.join(" "));
    }
}
