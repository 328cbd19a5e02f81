//! What the players see. Each check puts what it expects and what is there in the same words.

use anyhow::{Context, Result, ensure};
use tictactoe::entities::{Mark, Score};

use super::parameters::{Cell, Cells, Name, Reason, Side, unquote};
use crate::drivers::reading::HINTS;
use crate::glossary::{Definition, then};
use crate::view::{Exit, View, is_computer};
use crate::world::spelling::composed;
use crate::world::{SOMEONE, World};

pub fn steps() -> Vec<Definition> {
    vec![
        then("the board is:", board),
        then("the board has {int} mark(s)", mark_count),
        then("the board is empty", board_is_empty),
        then("cell {cell} is empty", cell_is_empty),
        then("cell {cell} holds {mark}", cell_holds),
        then("the computer plays {cell}", computer_plays),
        then("{name} holds {mark}", holds),
        then("it is {name}'s turn", turn).meant_by(&["goes first", "is to move"]),
        then("{name} wins", wins),
        then("the computer wins", computer_wins),
        then("the game is a draw", draw),
        then("the game is over", over),
        then("the game is not over", not_over),
        then("the winning line is {cells}", winning_line),
        then("the hint is {cell}, because it {}", hinted)
            .for_example("the hint is 3, because it blocks"),
        then("{name} has won {int} game(s)", wins_so_far).meant_by(&["the score is 1-0"]),
        then("the score shows {int} draw(s)", draws_so_far),
        then("the score counts {int} game(s)", counted),
        then("{name} is told that {reason}", refused).meant_by(&["is told that the cell is taken"]),
        then("the move is rejected", rejected),
        then("the game explains what to type", helped),
        then("the game asks for a {word}", asks).for_example("the game asks for a move"),
        then("the game offers another", offers_another),
        then("the program has ended", ended),
        then("the screen shows {string}", shows),
    ]
}

fn board(world: &mut World, rows: String) -> Result<()> {
    expect_in_a_game(world, &rows, |view| view.board.clone())
}

fn mark_count(world: &mut World, count: usize) -> Result<()> {
    let words = |count| format!("marks on the board: {count}");
    expect_in_a_game(world, &words(count), |view| words(view.marks()))
}

fn board_is_empty(world: &mut World) -> Result<()> {
    mark_count(world, 0)
}

fn cell_is_empty(world: &mut World, cell: Cell) -> Result<()> {
    expect_on_a_cell(world, &cell, None)
}

fn cell_holds(world: &mut World, cell: Cell, mark: Side) -> Result<()> {
    expect_on_a_cell(world, &cell, Some(mark.0))
}

fn computer_plays(world: &mut World, cell: Cell) -> Result<()> {
    let number = cell.on(world.table().rules.size())?.number();
    let words = |number| format!("the computer's last move on {number}");
    let replies = world.replies();
    expect_in_a_game(world, &words(number), |view| {
        let last = replies.after(view).last();
        last.map_or("no move by the computer".to_owned(), words)
    })
}

fn holds(world: &mut World, player: Name, mark: Side) -> Result<()> {
    world.knows(&player.0)?;
    let words = |player: &str| format!("{player} holds {:?}", mark.0);
    expect_in_a_game(world, &words(&player.0), |view| {
        words(&view.players[mark.0])
    })
}

fn turn(world: &mut World, player: Name) -> Result<()> {
    world.knows(&player.0)?;
    world.expect(&format!("{}'s turn", player.0), View::state)
}

fn wins(world: &mut World, player: Name) -> Result<()> {
    world.knows(&player.0)?;
    world.expect(&format!("a win for {}", player.0), View::state)
}

fn computer_wins(world: &mut World) -> Result<()> {
    let expected = "a win for the computer";
    world.expect(expected, |view| match view.winner() {
        Some(winner) if is_computer(winner) => expected.to_owned(),
        _ => view.state(),
    })
}

fn draw(world: &mut World) -> Result<()> {
    world.expect("a draw", View::state)
}

fn over(world: &mut World) -> Result<()> {
    let expected = "a finished game";
    world.expect(expected, |view| match view.outcome {
        Some(_) => expected.to_owned(),
        None => view.state(),
    })
}

fn not_over(world: &mut World) -> Result<()> {
    let expected = "a game in play";
    expect_in_a_game(world, expected, |view| match view.outcome {
        Some(_) => view.state(),
        None => expected.to_owned(),
    })
}

fn winning_line(world: &mut World, cells: Cells) -> Result<()> {
    let positions = cells.on(world.table().rules.size())?;
    let mut numbers = Vec::from_iter(positions.iter().map(|it| it.number()));
    numbers.sort();
    let words = |numbers: &[usize]| {
        let cells = Vec::from_iter(numbers.iter().map(usize::to_string));
        format!("the line {}", cells.join(", "))
    };
    world.expect(&words(&numbers), |view| match &view.winning_line[..] {
        [] => format!("no line, and {}", view.state()),
        line => words(line),
    })
}

fn hinted(world: &mut World, cell: Cell, reason: String) -> Result<()> {
    let (_, why) = (HINTS.iter().find(|(words, _)| *words == reason)).with_context(|| {
        format!(
            "The reasons are: {}.",
            HINTS.map(|(words, _)| words).join(", ")
        )
    })?;
    let words = |(number, why)| {
        let reason = HINTS.iter().find(|it| it.1 == why).map_or("", |it| it.0);
        format!("the hint {number}, because it {reason}")
    };
    let expected = words((cell.on(world.table().rules.size())?.number(), *why));
    world.expect(&expected, |view| {
        view.hint.map_or("no hint".to_owned(), words)
    })
}

fn wins_so_far(world: &mut World, player: Name, wins: u32) -> Result<()> {
    world.knows(&player.0)?;
    let label = format!("wins for {}", player.0);
    expect_on_the_score(world, &label, wins, |view, score| {
        Some(score.wins[view.mark_of(&player.0)?])
    })
}

fn draws_so_far(world: &mut World, draws: u32) -> Result<()> {
    expect_on_the_score(world, "draws", draws, |_, score| Some(score.draws))
}

fn counted(world: &mut World, games: u32) -> Result<()> {
    expect_on_the_score(world, "games", games, |_, score| {
        Some(score.wins.x + score.wins.o + score.draws)
    })
}

/// Two people at one screen both see a refusal, but it is told to the one who asked.
fn refused(world: &mut World, name: Name, reason: Reason) -> Result<()> {
    let player = match name.0.as_str() {
        SOMEONE => answered_player(world)?,
        name => world.person(name)?,
    };
    let other = world
        .asker()
        .filter(|it| *it != player && !world.are_apart());
    world.expect_of(&player, &reason.to_string(), |view| {
        match (view.refusal.map(Reason), &other) {
            (Some(reason), Some(other)) => format!("{other}, not {player}, is told that {reason}"),
            (Some(reason), None) => reason.to_string(),
            (None, _) => "no refusal".to_owned(),
        }
    })?;
    world.check_off_the_refusal(&player);
    Ok(())
}

fn rejected(world: &mut World) -> Result<()> {
    let (player, expected) = (answered_player(world)?, "a refusal");
    world.expect_of(&player, expected, |view| match view.refusal {
        Some(_) => expected.to_owned(),
        None => "no refusal".to_owned(),
    })?;
    world.check_off_the_refusal(&player);
    Ok(())
}

fn answered_player(world: &World) -> Result<String> {
    let player = world.answered_player();
    player.context("There is nobody left to see it.")
}

fn helped(world: &mut World) -> Result<()> {
    world.needs(&["typed"])?;
    world.expect("help", |view| {
        if view.shows_help { "help" } else { "no help" }.to_owned()
    })
}

fn asks(world: &mut World, topic: String) -> Result<()> {
    expect_of_the_program(world, &format!("the question `{topic}`"))
}

fn offers_another(world: &mut World) -> Result<()> {
    expect_of_the_program(world, "the question `again`")
}

fn ended(world: &mut World) -> Result<()> {
    expect_of_the_program(world, "exit status 0")
}

fn shows(world: &mut World, words: String) -> Result<()> {
    world.needs(&["words", "page"])?;
    let players = world.present();
    ensure!(!players.is_empty(), "There is nobody left to see it.");
    (players.iter()).try_for_each(|player| expect_the_words(world, player, &words))
}

pub fn expect_the_words(world: &mut World, player: &str, quoted: &str) -> Result<()> {
    let (expected, seen) = looking_for(quoted)?;
    world.expect_of(player, &expected, seen)?;
    world.check_off_the_words(player, &unquote(quoted)?)
}

/// What is expected, and how to put what is seen, for words that may be anywhere on a screen.
pub fn looking_for(quoted: &str) -> Result<(String, impl Fn(&View) -> String)> {
    let words = unquote(quoted)?;
    let expected = format!("the words {words:?}");
    let seen = move |view: &View| match composed(&view.transcript).contains(&composed(&words)) {
        true => format!("the words {words:?}"),
        false => "other words".to_owned(),
    };
    Ok((expected, seen))
}

pub fn expect_in_a_game(
    world: &mut World,
    expected: &str,
    seen: impl Fn(&View) -> String,
) -> Result<()> {
    world.expect(expected, |view| match view.board.is_empty() {
        true => view.state(),
        false => seen(view),
    })
}

fn expect_on_a_cell(world: &mut World, cell: &Cell, mark: Option<Mark>) -> Result<()> {
    let number = cell.on(world.table().rules.size())?.number();
    let words = |mark| match mark {
        Some(mark) => format!("{mark:?} on cell {number}"),
        None => format!("nothing on cell {number}"),
    };
    expect_in_a_game(world, &words(mark), |view| words(view.mark_on(number)))
}

fn expect_on_the_score(
    world: &mut World,
    label: &str,
    count: u32,
    read: impl Fn(&View, Score) -> Option<u32>,
) -> Result<()> {
    let words = |count| format!("{label}: {count}");
    world.expect(&words(count), |view| {
        // Most ways of playing show no score until a game has ended.
        let is_in_play = view.turn.is_some();
        let score = view.score.or(is_in_play.then(Score::default));
        let count = score.and_then(|score| read(view, score));
        count.map_or("no score".to_owned(), words)
    })
}

fn expect_of_the_program(world: &mut World, expected: &str) -> Result<()> {
    world.needs(&["typed"])?;
    world.expect(expected, |view| match (view.exit, &view.question) {
        (Some(Exit::Success), _) => "exit status 0".to_owned(),
        (Some(Exit::Failure), _) => "a failing exit status".to_owned(),
        (None, Some(topic)) => format!("the question `{topic}`"),
        (None, None) => "no question".to_owned(),
    })
}
