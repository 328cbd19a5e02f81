//! The rules, once they are out of the tangle. Nothing here reads or prints.

/// Why a move was not made.
#[derive(Debug, PartialEq)]
pub enum Refusal {
    OffBoard,
    Taken,
}

/// Puts the mark in the cell with this number, from 1 to 9. A free cell holds `'.'`.
pub fn place(cells: &mut [char; 9], mark: char, number: usize) -> Result<(), Refusal> {
    if number < 1 || number > 9 {
        return Err(Refusal::OffBoard);
    }
    if cells[number - 1] != '.' {
        return Err(Refusal::Taken);
    }
    cells[number - 1] = mark;
    Ok(())
}

/// Whether this mark has three in a row.
pub fn has_line(cells: &[char; 9], mark: char) -> bool {
    let holds = |line: &[usize; 3]| line.iter().all(|number| cells[number - 1] == mark);
    LINES.iter().any(holds)
}

/// The numbers of the cells in each row, column and diagonal.
const LINES: [[usize; 3]; 8] = [
    [1, 2, 3],
    [4, 5, 6],
    [7, 8, 9],
    [1, 4, 7],
    [2, 5, 8],
    [3, 6, 9],
    [1, 5, 9],
    [3, 5, 7],
];

#[cfg(test)]
mod tests {
    use super::*;

    /// Nine cells from their rows, such as `"XO./.X./..."`.
    fn board(rows: &str) -> [char; 9] {
        let cells: Vec<char> = rows.replace('/', "").chars().collect();
        cells.try_into().unwrap()
    }

    #[test]
    fn a_mark_goes_only_in_a_free_cell() {
        let mut cells = board(".../.../...");
        assert_eq!(place(&mut cells, 'X', 5), Ok(()));
        assert_eq!(place(&mut cells, 'O', 5), Err(Refusal::Taken));
        assert_eq!(place(&mut cells, 'O', 0), Err(Refusal::OffBoard));
        assert_eq!(place(&mut cells, 'O', 10), Err(Refusal::OffBoard));
        assert_eq!(cells, board(".../.X./..."));
    }

    #[test]
    fn three_in_a_row_are_a_line() {
        assert!(has_line(&board("OO./.../XXX"), 'X'));
        assert!(has_line(&board("XO./XO./.OX"), 'O'));
        assert!(has_line(&board("XO./OX./..X"), 'X'));
        assert!(has_line(&board(".OX/OX./X.."), 'X'));
        assert!(!has_line(&board("XXX/OO./..."), 'O'));
        assert!(!has_line(&board("O.X/OX./.X."), 'X'));
    }
}
