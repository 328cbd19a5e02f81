//! Shares out the screen. As it shrinks the panel goes first, then the words, and the board last.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size as Extent};

use super::grid::Grid;
use crate::entities::Size;

const PANEL_WIDTH: u16 = 30;
/// Enough for the score, and for the dinosaur or some moves under it.
const PANEL_HEIGHT: u16 = 19;
const GAP: u16 = 3;
/// On a narrower screen, a panel would leave the board too little.
const LEAST_WIDTH_WITH_PANEL: u16 = 60;
const LEAST_HEIGHT_WITH_PANEL: u16 = 12;
/// The status, two lines of news, and the keys.
const FOOTER_HEIGHT: u16 = 4;
const FOOTER_WIDTH: u16 = 78;

/// Where each part of the playing screen goes.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The board.
    pub grid: Grid,
    /// The score and the moves, if there is room.
    pub panel: Option<Rect>,
    /// The words: under the board if a line is free there, or else beside it.
    pub footer: Rect,
}

impl Plan {
    /// The best use of an area for a board of this size. `None` if the board cannot be shown.
    pub fn of(area: Rect, size: Size) -> Option<Self> {
        Self::with_panel(area, size)
            .or_else(|| Self::stacked(area, size))
            .or_else(|| Self::side_by_side(area, size))
    }

    fn with_panel(area: Rect, size: Size) -> Option<Self> {
        if area.width < LEAST_WIDTH_WITH_PANEL || area.height < LEAST_HEIGHT_WITH_PANEL {
            return None;
        }
        let room = Extent::new(area.width - PANEL_WIDTH - GAP, area.height - FOOTER_HEIGHT);
        let mut grid = Grid::largest(size, room)?;
        let Rect { width, height, .. } = grid.area();
        let top_height = height.max(PANEL_HEIGHT).min(room.height);
        let (top, footer) = stack(area, top_height, FOOTER_HEIGHT);
        let columns = Layout::horizontal([width, PANEL_WIDTH]).spacing(GAP);
        let [board, panel] = top.layout(&columns.flex(Flex::Center));
        grid.origin = centred(board, grid).as_position();
        Some(Self {
            grid,
            panel: Some(panel),
            footer,
        })
    }

    fn stacked(area: Rect, size: Size) -> Option<Self> {
        // Without the panel, the score needs a line too.
        (1..=FOOTER_HEIGHT + 1).rev().find_map(|lines| {
            let room = Extent::new(area.width, area.height.checked_sub(lines)?);
            let mut grid = Grid::largest(size, room)?;
            let (top, footer) = stack(area, grid.area().height, lines);
            grid.origin = centred(top, grid).as_position();
            Some(Self {
                grid,
                panel: None,
                footer,
            })
        })
    }

    fn side_by_side(area: Rect, size: Size) -> Option<Self> {
        let mut grid = Grid::largest(size, area.as_size())?;
        let columns = [Constraint::Length(grid.area().width), Constraint::Fill(1)];
        let [board, footer] = area.layout(&Layout::horizontal(columns));
        grid.origin = board.as_position();
        Some(Self {
            grid,
            panel: None,
            footer,
        })
    }
}

/// A top and a footer, together in the middle of the area, with a line between if one is spare.
fn stack(area: Rect, top: u16, footer: u16) -> (Rect, Rect) {
    let gap = u16::from(area.height > top + footer);
    let rows = Layout::vertical([top, footer]).spacing(gap);
    let [top, footer] = area.layout(&rows.flex(Flex::Center));
    (
        top,
        footer.centered_horizontally(Constraint::Max(FOOTER_WIDTH)),
    )
}

fn centred(area: Rect, grid: Grid) -> Rect {
    let Rect { width, height, .. } = grid.area();
    area.centered(width.into(), height.into())
}
