use std::io::Write;

use anyhow::Result;
use tictactoe::boundaries::{Event, Presenter, Question};
use tictactoe::entities::{Board, Mark, Position, Refusal};

/// Writes each event in English. Every word that a player reads is in this file.
pub struct ConsolePresenter<W>(pub W);

impl<W: Write> Presenter for ConsolePresenter<W> {
    fn present(&mut self, event: Event) -> Result<()> {
        let text = match event {
            Event::Asked(question) => prompt(&question),
            // The next question draws the board, with this move on it.
            Event::Moved { .. } => return Ok(()),
            Event::Rejected(refusal) => reason(refusal).to_owned(),
            Event::Ended { winner } => match winner {
                Some(player) => format!("{} wins!", player.name),
                None => "A draw.".to_owned(),
            },
            Event::Abandoned => "Goodbye.".to_owned(),
        };
        writeln!(self.0, "{text}")?;
        Ok(())
    }
}

fn prompt(question: &Question) -> String {
    match question {
        Question::Player(mark) => format!("Who is {}?", symbol(Some(*mark))),
        Question::First => "Who starts? Type X or O, or nothing to toss a coin.".to_owned(),
        Question::Move { player, board, .. } => {
            format!("{}\n{}, your move (1 to 9):", grid(board), player.name)
        }
    }
}

fn reason(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Taken => "That cell is taken.",
        Refusal::NotYourTurn => "It is not your turn.",
        Refusal::GameOver => "The game is over.",
        Refusal::OffBoard => "There is no such cell.",
        Refusal::Unreadable => "That is not a number.",
    }
}

fn grid(board: &Board) -> String {
    let cells: Vec<&str> = Position::all()
        .map(|position| symbol(board.mark_at(position)))
        .collect();
    let rows: Vec<String> = cells.chunks(3).map(|row| row.join(" ")).collect();
    rows.join("\n")
}

fn symbol(cell: Option<Mark>) -> &'static str {
    match cell {
        Some(Mark::X) => "X",
        Some(Mark::O) => "O",
        None => ".",
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use tictactoe::entities::Player;

    use super::*;

    fn shown(event: Event) -> String {
        let mut screen = Vec::new();
        ConsolePresenter(&mut screen).present(event).unwrap();
        String::from_utf8(screen).unwrap()
    }

    #[rstest]
    #[case::a_victory(Some(Player::named("Red")), "Red wins!\n")]
    #[case::a_draw(None, "A draw.\n")]
    fn the_result_is_announced(#[case] winner: Option<Player>, #[case] words: &str) {
        assert_eq!(shown(Event::Ended { winner }), words);
    }

    #[rstest]
    #[case::taken(Refusal::Taken, "That cell is taken.\n")]
    #[case::off_the_board(Refusal::OffBoard, "There is no such cell.\n")]
    #[case::unreadable(Refusal::Unreadable, "That is not a number.\n")]
    fn each_mistake_has_its_own_words(#[case] refusal: Refusal, #[case] words: &str) {
        assert_eq!(shown(Event::Rejected(refusal)), words);
    }

    #[test]
    fn the_board_is_drawn_above_the_question() {
        let mut board = Board::default();
        let top_right = Position::numbered(3).unwrap();
        board.place(Mark::X, top_right).unwrap();
        let question = Question::Move {
            player: Player::named("Blue"),
            mark: Mark::O,
            board,
        };

        let expected = ". . X\n. . .\n. . .\nBlue, your move (1 to 9):\n";
        assert_eq!(shown(Event::Asked(question)), expected);
    }

    #[test]
    fn a_game_that_is_left_ends_with_a_goodbye() {
        assert_eq!(shown(Event::Abandoned), "Goodbye.\n");
    }
}
