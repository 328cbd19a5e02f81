//! Large marks, at any size. Half blocks give each character two square dots, one above the other.

use ratatui::layout::Size as Extent;

use crate::entities::Mark;

/// The rows of a mark that fills a cell but for a margin.
pub fn glyph(mark: Mark, cell: Extent) -> Vec<String> {
    let margin = cell.height / 4;
    let side = f32::from(2 * (cell.height - margin));
    let (radius, stroke) = (side / 2.0, (side / 5.0).max(1.0));
    let is_inked = |column: u16, row: u16| {
        // How far the middle of this dot is from the middle of the cell.
        let across = (f32::from(column) + 0.5 - f32::from(cell.width) / 2.0).abs();
        let down = (f32::from(row) + 0.5 - f32::from(cell.height)).abs();
        match mark {
            Mark::X => across.max(down) < radius && (across - down).abs() < stroke * 0.7,
            Mark::O => (radius - stroke..radius).contains(&across.hypot(down)),
        }
    };
    let block = |column, row| match (is_inked(column, 2 * row), is_inked(column, 2 * row + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    let line = |row| (0..cell.width).map(|column| block(column, row)).collect();
    (0..cell.height).map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_marks_differ_in_shape_even_at_their_smallest() {
        let cell = Extent::new(8, 3);
        assert_eq!(glyph(Mark::X, cell), [" ▀▄  ▄▀ ", "   ██   ", " ▄▀  ▀▄ "]);
        assert_eq!(glyph(Mark::O, cell), [" ▄█▀▀█▄ ", " █    █ ", " ▀█▄▄█▀ "]);
    }
}
