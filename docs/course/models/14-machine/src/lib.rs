//! The game as a value, with no trait and no loop. A move goes in, and the next state comes out.

#![no_std]

/// The cells that each side holds, as bits.
#[derive(Clone, Copy)]
pub struct Game {
    x: u16,
    o: u16,
    x_is_next: bool,
}

pub enum Next {
    Play(Game),
    MoverWins,
    Draw,
    NoSuchCell,
    Taken,
}

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

impl Game {
    pub fn new(x_is_next: bool) -> Self {
        Self {
            x: 0,
            o: 0,
            x_is_next,
        }
    }

    pub fn x_is_next(self) -> bool {
        self.x_is_next
    }

    /// For each cell that is taken, whether X has it.
    pub fn cells(self) -> [Option<bool>; 9] {
        core::array::from_fn(|at| {
            ((self.x + self.o) >> at & 1 == 1).then_some(self.x >> at & 1 == 1)
        })
    }

    pub fn after(mut self, number: usize) -> Next {
        match self.cells().get(number.wrapping_sub(1)) {
            None => return Next::NoSuchCell,
            Some(Some(_)) => return Next::Taken,
            Some(None) => {}
        }
        let mine = if self.x_is_next {
            &mut self.x
        } else {
            &mut self.o
        };
        *mine += 1 << (number - 1);
        if LINES.iter().any(|line| line & *mine == *line) {
            return Next::MoverWins;
        }
        self.x_is_next = !self.x_is_next;
        if self.cells().contains(&None) {
            Next::Play(self)
        } else {
            Next::Draw
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(numbers: &[usize]) -> Game {
        let play = |game: Game, &number| match game.after(number) {
            Next::Play(game) => game,
            _ => panic!("the game did not go on after {number}"),
        };
        numbers.iter().fold(Game::new(true), play)
    }

    #[test]
    fn the_sides_take_turns() {
        assert!(game(&[]).x_is_next());
        assert!(!game(&[2]).x_is_next());
        let cells = game(&[2, 3]).cells();
        assert_eq!(cells[..4], [None, Some(true), Some(false), None]);
    }

    #[test]
    fn a_move_needs_a_free_cell_of_the_board() {
        assert!(matches!(game(&[5]).after(5), Next::Taken));
        assert!(matches!(game(&[]).after(10), Next::NoSuchCell));
    }

    #[test]
    fn a_game_ends_with_a_line_or_a_full_board() {
        assert!(matches!(game(&[1, 4, 2, 5]).after(3), Next::MoverWins));
        let nearly_full = game(&[1, 2, 3, 5, 4, 6, 8, 7]);
        assert!(matches!(nearly_full.after(9), Next::Draw));
    }
}
