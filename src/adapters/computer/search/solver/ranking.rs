//! Which moves to try, and in what order.

use std::cmp::Reverse;

use super::cells::Cells;
use super::duel::Duel;
use super::potential::weight;

/// What the lines through one cell have to say about it.
#[derive(Clone, Copy)]
struct Crossing<const W: usize> {
    weight: u32,
    /// The cells that lie on every one of those lines.
    companions: Cells<W>,
}

/// The moves among `allowed` that are worth trying, the most promising first.
///
/// A cell is left out when another lies on all of its lines, because that one does all it does.
#[inline(never)] // Inlined, its array would sit in every frame of a recursion hundreds deep.
pub fn ranked<const W: usize>(duel: &Duel<W>, allowed: Cells<W>) -> Vec<usize> {
    let untouched = Crossing {
        weight: 0,
        companions: Cells::<W>::ALL,
    };
    let mut crossings = [[untouched; 64]; W];
    let crossings = crossings.as_flattened_mut();
    let mut live = Cells::NONE;
    for line in duel.mover.iter().chain(duel.waiter.iter()) {
        live = live | line;
        for index in (line & allowed).indices() {
            crossings[index].weight += weight(line);
            crossings[index].companions = crossings[index].companions & line;
        }
    }
    let mut moves = Vec::from_iter((live & allowed).indices());
    moves.sort_by_key(|&index| Reverse(crossings[index].weight));
    // A cell that does more weighs more, so it has been seen by the time its lesser comes up.
    let mut seen = Cells::NONE;
    moves.retain(|&index| {
        let is_dominated = crossings[index].companions.meets(seen);
        seen = seen | Cells::only(index);
        !is_dominated
    });
    moves
}

#[cfg(test)]
mod tests {
    use super::super::duel::Side;
    use super::super::lines::lines;
    use super::*;

    fn moves(mover: &[&[usize]], waiter: &[&[usize]]) -> Vec<usize> {
        let (mover, waiter) = (lines(mover), lines(waiter));
        ranked(
            &Duel {
                mover,
                waiter,
                turn: Side::Attacker,
                limit: None,
            },
            Cells::ALL,
        )
    }

    #[test]
    fn a_cell_on_fuller_lines_comes_first() {
        assert_eq!(moves(&[&[0, 1, 2], &[3, 4]], &[]), [3, 0]);
    }

    #[test]
    fn a_cell_is_dropped_if_another_lies_on_all_of_its_lines() {
        assert_eq!(moves(&[&[0, 1, 2], &[2, 3, 4]], &[]), [2]);
    }

    #[test]
    fn a_cell_that_also_blocks_is_kept() {
        assert_eq!(moves(&[&[0, 1, 2], &[2, 3, 4]], &[&[4, 5, 6]]), [2, 4]);
    }
}
