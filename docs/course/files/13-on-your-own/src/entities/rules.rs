/// Which game the players have agreed on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rules {
    LineWins,
    LineLoses,
}
