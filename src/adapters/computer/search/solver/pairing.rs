//! Pairing strategies, which prove a defence without searching.
//!
//! Suppose that every line of the attacker's holds a pair of cells, and no two pairs overlap. The
//! defender answers each cell of a pair with the other, and so gets a mark on every line.

use super::super::budget::{Budget, Spent};
use super::cells::Cells;
use super::lines::Lines;
use super::potential::{COMPLETE, weight};

/// Covering a line is worth a little more than taking a cell from one that lacks only three.
const WORTH_OF_COVERING: i64 = COMPLETE as i64 / 6;

/// Whether a pairing was found. Each pair is chosen once and for all, so one may be missed.
pub fn is_found<const W: usize>(mut lines: Lines<W>, budget: &Budget) -> Result<bool, Spent> {
    // The shortest line has the fewest pairs to choose from, so it chooses first.
    while let Some(line) = lines.iter().min_by_key(|line| line.len()) {
        budget.check()?;
        // Cells side by side share the most lines, so no other pairs are considered.
        let neighbours = line.indices().zip(line.indices().skip(1));
        let pairs = neighbours.map(|(a, b)| Cells::only(a) | Cells::only(b));
        let Some(pair) = pairs.max_by_key(|&pair| worth(pair, &lines)) else {
            return Ok(false);
        };
        lines.pair_off(pair);
    }
    Ok(true)
}

/// A pair covers the lines that hold both its cells, but leaves less choice to those that hold one.
fn worth<const W: usize>(pair: Cells<W>, lines: &Lines<W>) -> i64 {
    let worth_to = |line: Cells<W>| match line.includes(pair) {
        true => WORTH_OF_COVERING,
        false => -i64::from(weight(line)),
    };
    lines
        .iter()
        .filter(|line| line.meets(pair))
        .map(worth_to)
        .sum()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::super::super::examples::*;
    use super::super::lines::lines;
    use super::*;

    #[rstest]
    #[case::no_lines(&[], true)]
    #[case::crossing_lines_with_room(&[&[0, 1, 2][..], &[2, 3, 4]], true)]
    #[case::one_pair_for_three_lines(&[&[0, 1, 2][..], &[1, 2, 3], &[1, 2, 4]], true)]
    #[case::a_threat(&[&[0][..]], false)]
    #[case::a_fork(&[&[0, 1][..], &[1, 2]], false)]
    fn every_line_needs_a_pair_that_overlaps_no_other(
        #[case] missing: &[&[usize]],
        #[case] found: bool,
    ) {
        assert_eq!(is_found(lines(missing), &endless()), Ok(found));
    }

    #[test]
    fn pairing_stops_with_the_budget() {
        assert_eq!(is_found(lines(&[&[0, 1]]), &spent()), Err(Spent));
    }
}
