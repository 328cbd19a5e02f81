//! A tournament for people: its progress, its forfeits and its tables.

use unicode_width::UnicodeWidthStr;

use crate::adapters::bots::Forfeit;
use crate::adapters::notation::player_label;
use crate::entities::{PerMark, Player};
use crate::tournament::{Entry, PlayTournament, Tally};

/// The one column that is set to the left.
const NAME_COLUMN: usize = 1;

pub fn progress(number: u64, tournament: &PlayTournament, players: &PerMark<Player>) -> String {
    let count = tournament.players.len() as u64;
    let all = count * (count - 1) / 2 * u64::from(tournament.games);
    format!("Game {number} of {all}: {}", pairing(players))
}

pub fn forfeit(number: u64, players: &PerMark<Player>, forfeit: &Forfeit) -> String {
    format!("Game {number}: {}\n{forfeit}\n", pairing(players))
}

pub fn standings(players: &[Player], standings: &[(Entry, Tally)]) -> String {
    let row = |rank: &str, name: &str, cells: Vec<String>| {
        [vec![rank.into(), name.into()], cells].concat()
    };
    let headings = ["points", "wins", "draws", "losses", "forfeits"];
    let ranks = (1..=standings.len()).map(|rank| rank.to_string());
    let mut totals = vec![row("", "Standings", headings.map(String::from).into())];
    let mut wins = vec![row("", "Wins against", ranks.clone().collect())];
    for (rank, (entry, tally)) in ranks.zip(standings) {
        let points = format!("{:.1}", f64::from(tally.half_points()) / 2.0);
        let counts =
            [tally.wins(), tally.draws, tally.losses, tally.forfeits].map(|it| it.to_string());
        let against = standings.iter().map(|(other, _)| match other == entry {
            true => "-".to_owned(),
            false => tally.wins_against.get(other).unwrap_or(&0).to_string(),
        });
        let name = player_label(&players[*entry]);
        totals.push(row(
            &rank,
            &name,
            [points].into_iter().chain(counts).collect(),
        ));
        wins.push(row(&rank, &name, against.collect()));
    }
    format!("{}\n{}", table(&totals), table(&wins))
}

fn pairing(players: &PerMark<Player>) -> String {
    format!(
        "{} against {}",
        player_label(&players.x),
        player_label(&players.o)
    )
}

fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0)
    };
    let widths = Vec::from_iter((0..rows[0].len()).map(width));
    let padded = |(column, cell): (usize, &String)| {
        let space = " ".repeat(widths[column] - cell.width());
        if column == NAME_COLUMN {
            format!("{cell}{space}")
        } else {
            format!("{space}{cell}")
        }
    };
    let line =
        |row: &Vec<String>| Vec::from_iter(row.iter().enumerate().map(padded)).join("  ") + "\n";
    rows.iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_name_leaves_the_columns_straight() {
        let rows = [["1", "太郎", "10"], ["2", "Al", "9"]].map(|row| row.map(String::from).into());
        assert_eq!(table(&rows), "1  太郎  10\n2  Al     9\n");
    }
}
