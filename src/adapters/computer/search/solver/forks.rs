//! A fork is a move that makes two threats at once. Only one of them can be blocked.

use super::cells::Cells;
use super::lines::Lines;

/// The cells that spoil every fork these lines allow, or `None` if they allow none.
pub fn cures<const W: usize>(lines: &Lines<W>) -> Option<Cells<W>> {
    let pairs = lines.iter().filter(|line| line.len() == 2);
    let (mut seen, mut shared) = (Cells::NONE, Cells::NONE);
    for pair in pairs.clone() {
        shared = shared | (seen & pair);
        seen = seen | pair;
    }
    let cures_of_fork_at = |index| {
        let fork = Cells::only(index);
        let through = pairs.clone().filter(|pair| pair.meets(fork));
        let cells = through.fold(fork, |cells, pair| cells | pair);
        match (cells - fork).len() {
            // Two lines that lack the same two cells make only one threat.
            1 => None,
            2 => Some(cells),
            _ => Some(fork),
        }
    };
    let each = shared.indices().filter_map(cures_of_fork_at);
    each.reduce(|common, cures| common & cures)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::super::lines::lines;
    use super::*;

    #[rstest]
    #[case::lines_apart(&[&[0, 1][..], &[2, 3]], None)]
    #[case::the_same_threat_twice(&[&[0, 1][..], &[0, 1]], None)]
    #[case::two_prongs(&[&[0, 1][..], &[0, 2]], Some(vec![0, 1, 2]))]
    #[case::three_prongs(&[&[0, 1][..], &[0, 2], &[0, 3]], Some(vec![0]))]
    #[case::an_open_three(&[&[0, 1][..], &[1, 2], &[2, 3]], Some(vec![1, 2]))]
    #[case::two_forks_apart(&[&[0, 1][..], &[0, 2], &[3, 4], &[3, 5]], Some(vec![]))]
    fn a_cure_leaves_no_fork(#[case] missing: &[&[usize]], #[case] cells: Option<Vec<usize>>) {
        assert_eq!(cures(&lines(missing)), cells.map(Cells::from_iter));
    }
}
