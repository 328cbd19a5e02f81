//! Where each cell of the board lies on the screen.

use ratatui::layout::{Position as Point, Rect, Size as Extent};

use crate::entities::{Position, Size};

/// The columns that a row's number takes, with the gap after it.
const LABEL_WIDTH: u16 = 3;

/// One way to draw a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    /// The inside of a cell.
    pub cell: Extent,
    /// Whether lines run between the cells and around them.
    pub is_ruled: bool,
    /// Whether a board larger than 3x3 has letters above it and numbers beside it.
    is_labelled: bool,
}

impl Scale {
    /// From the largest to the smallest. A character is about twice as tall as it is wide.
    pub const ALL: [Self; 9] = [
        Self::ruled(24, 11),
        Self::ruled(20, 9),
        Self::ruled(16, 7),
        Self::ruled(12, 5),
        Self::ruled(8, 3),
        Self::ruled(3, 1),
        Self::bare(2, true),
        Self::bare(2, false),
        Self::bare(1, false),
    ];

    const fn ruled(width: u16, height: u16) -> Self {
        Self {
            cell: Extent::new(width, height),
            is_ruled: true,
            is_labelled: true,
        }
    }

    const fn bare(width: u16, is_labelled: bool) -> Self {
        Self {
            cell: Extent::new(width, 1),
            is_ruled: false,
            is_labelled,
        }
    }
}

/// A board at one scale, in one place.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// How it is drawn.
    pub scale: Scale,
    /// Its columns and rows.
    pub size: Size,
    /// Its top left corner, labels included.
    pub origin: Point,
}

impl Grid {
    /// The largest grid that fits in this much room, if any does.
    pub fn largest(size: Size, room: Extent) -> Option<Self> {
        let origin = Point::ORIGIN;
        let grids = Scale::ALL.map(|scale| Self {
            scale,
            size,
            origin,
        });
        let fits = |area: Rect| area.width <= room.width && area.height <= room.height;
        grids.into_iter().find(|grid| fits(grid.area()))
    }

    /// Whether it has letters above it and numbers beside it.
    pub fn is_labelled(self) -> bool {
        self.scale.is_labelled && self.size != Size::default()
    }

    /// All that it covers.
    pub fn area(self) -> Rect {
        let beyond = self.corner(self.size.height() + 1, self.size.width() + 1);
        let Point { x, y } = self.origin;
        Rect::new(x, y, beyond.x - x, beyond.y - y)
    }

    /// The inside of a cell.
    pub fn cell(self, position: Position) -> Rect {
        let corner = self.corner(position.row(), position.column());
        Rect::from((corner, self.scale.cell))
    }

    /// The cell at a point of the screen. A line between cells belongs to neither.
    pub fn cell_at(self, point: Point) -> Option<Position> {
        Position::all(self.size).find(|&position| self.cell(position).contains(point))
    }

    fn corner(self, row: usize, column: usize) -> Point {
        let (rule, label) = (self.scale.is_ruled as u16, self.is_labelled() as u16);
        let past = |count: usize, length: u16| rule + (count as u16 - 1) * (length + rule);
        Point::new(
            self.origin.x + label * LABEL_WIDTH + past(column, self.scale.cell.width),
            self.origin.y + label + past(row, self.scale.cell.height),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::entities::examples::cell;

    #[test]
    fn a_click_finds_its_cell_and_a_line_is_no_cell() {
        let grid = Grid::largest(Size::default(), Extent::new(13, 7)).unwrap();
        assert_eq!(grid.cell_at(Point::new(1, 1)), Some(cell(1)));
        assert_eq!(grid.cell_at(Point::new(11, 3)), Some(cell(6)));
        assert_eq!(grid.cell_at(Point::new(4, 1)), None);
        assert_eq!(grid.cell_at(Point::new(13, 3)), None);
    }
}
