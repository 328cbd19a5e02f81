//! Tic-tac-toe in one function. It has two bugs, and it is hard to see where.

use std::io::stdin;
use std::time::{SystemTime, UNIX_EPOCH};

fn main() {
    let mut names = Vec::new();
    for mark in ['X', 'O'] {
        println!("Who is {mark}?");
        let mut name = String::new();
        if stdin().read_line(&mut name).unwrap_or(0) == 0 {
            println!("Goodbye.");
            return;
        }
        names.push(name.trim().to_owned());
    }

    println!("Who starts? Type X or O, or nothing to toss a coin.");
    let mut answer = String::new();
    if stdin().read_line(&mut answer).unwrap_or(0) == 0 {
        println!("Goodbye.");
        return;
    }
    let now = SystemTime::now().duration_since(UNIX_EPOCH);
    let mut mark = match answer.trim() {
        "X" | "x" => 'X',
        "O" | "o" => 'O',
        _ if now.unwrap_or_default().as_secs() % 2 == 0 => 'X',
        _ => 'O',
    };

    let mut cells = ['.'; 9];
    loop {
        for row in cells.chunks(3) {
            println!("{} {} {}", row[0], row[1], row[2]);
        }
        let name = if mark == 'X' { &names[0] } else { &names[1] };
        println!("{name}, your move (1 to 9):");

        let mut line = String::new();
        if stdin().read_line(&mut line).unwrap_or(0) == 0 {
            println!("Goodbye.");
            return;
        }
        let Ok(number) = line.trim().parse::<usize>() else {
            println!("That is not a number.");
            continue;
        };

        if number < 1 || number > 9 {
            println!("There is no such cell.");
            continue;
        }
        if cells[number - 1] != '.' {
            println!("That cell is taken.");
        } else {
            cells[number - 1] = mark;
        }

        let mut won = false;
        for i in 0..3 {
            if cells[i * 3] == mark && cells[i * 3 + 1] == mark && cells[i * 3 + 2] == mark {
                won = true;
            }
            if cells[i] == mark && cells[i + 3] == mark && cells[i + 6] == mark {
                won = true;
            }
        }
        if cells[0] == mark && cells[4] == mark && cells[8] == mark {
            won = true;
        }
        if cells[2] == mark && cells[4] == mark && cells[7] == mark {
            won = true;
        }
        if won {
            println!("{name} wins!");
            return;
        }
        if !cells.contains(&'.') {
            println!("A draw.");
            return;
        }

        mark = if mark == 'X' { 'O' } else { 'X' };
    }
}
