//! A board as a tester draws it under a step: in a table or in a doc string.

use anyhow::{Result, bail, ensure};
use gherkin::Step;

/// The rows joined by `/`, as a `View` has them.
pub fn rows_under(step: &Step) -> Result<String> {
    let rows = match (&step.table, &step.docstring) {
        (Some(table), _) => table.rows.clone(),
        // The first line is what follows the opening quotes.
        (None, Some(text)) => (text.lines().skip(1).flat_map(|line| line.split('/')))
            .filter(|row| !row.trim().is_empty() && !is_a_rule(row))
            .map(cells_of)
            .collect(),
        (None, None) => Vec::new(),
    };
    ensure!(
        !rows.is_empty(),
        "Draw the board under this step, as a table or a doc string."
    );
    ensure!(
        rows.iter().all(|row| row.len() == rows[0].len()),
        "Each row needs as many cells as the first. Draw a free cell as a dot."
    );
    let read_row = |row: &Vec<String>| row.iter().map(|cell| read_cell(cell)).collect();
    let rows: Result<Vec<String>> = rows.iter().map(read_row).collect();
    Ok(rows?.join("/"))
}

/// Such as `--+---+--`, between two rows.
fn is_a_rule(row: &str) -> bool {
    row.contains('+') && row.chars().all(|it| "-+ ".contains(it))
}

/// From `X.O`, `X . O`, `X | . | O` or `| X |   | O |`.
fn cells_of(row: &str) -> Vec<String> {
    let row = row.trim();
    if row.contains('|') {
        let inside = row.strip_prefix('|').and_then(|it| it.strip_suffix('|'));
        return inside.unwrap_or(row).split('|').map(String::from).collect();
    }
    let symbols = row.chars().filter(|it| !it.is_whitespace());
    symbols.map(String::from).collect()
}

fn read_cell(cell: &str) -> Result<char> {
    Ok(match cell.trim() {
        "X" | "x" => 'X',
        "O" | "o" => 'O',
        "" | "." | "-" | "_" => '.',
        other => bail!("{other:?} is not a cell. Draw X, O, or a dot for a free one."),
    })
}
