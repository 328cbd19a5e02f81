//! The board and the turns.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    X,
    O,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NotANumber,
    OffBoard,
    Taken,
}

#[derive(Debug, PartialEq)]
pub enum After {
    Victory,
    Draw,
    NextTurn,
}

pub type Cells = [Option<Mark>; 9];

const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

impl Mark {
    pub fn other(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }
}

pub fn place(cells: &mut Cells, mark: Mark, number: usize) -> Result<After, Refusal> {
    let cell = cells
        .get_mut(number.wrapping_sub(1))
        .ok_or(Refusal::OffBoard)?;
    if cell.is_some() {
        return Err(Refusal::Taken);
    }
    *cell = Some(mark);
    Ok(if has_line(cells, mark) {
        After::Victory
    } else if is_full(cells) {
        After::Draw
    } else {
        After::NextTurn
    })
}

fn has_line(cells: &Cells, mark: Mark) -> bool {
    LINES
        .iter()
        .any(|line| line.iter().all(|&at| cells[at] == Some(mark)))
}

fn is_full(cells: &Cells) -> bool {
    !cells.contains(&None)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the last of these moves comes to, if X starts.
    fn after(numbers: &[usize]) -> Result<After, Refusal> {
        let (mut cells, mut mark) = (Cells::default(), Mark::X);
        let (last, earlier) = numbers.split_last().unwrap();
        for &number in earlier {
            assert_eq!(place(&mut cells, mark, number), Ok(After::NextTurn));
            mark = mark.other();
        }
        place(&mut cells, mark, *last)
    }

    #[test]
    fn a_move_needs_a_free_cell_of_the_board() {
        assert_eq!(after(&[5, 5]), Err(Refusal::Taken));
        assert_eq!(after(&[10]), Err(Refusal::OffBoard));
    }

    #[test]
    fn a_game_ends_with_a_line_or_a_full_board() {
        assert_eq!(after(&[1, 4, 2, 5, 3]), Ok(After::Victory));
        assert_eq!(after(&[1, 2, 3, 5, 4, 6, 8, 7, 9]), Ok(After::Draw));
    }
}
