//! A match's files together: the one that the players chose, and the copy among the recent matches.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::{TempDir, tempdir};

use super::rescue::Rescue;
use super::*;
use crate::adapters::storage::{check_record_contract, sgf};
use crate::boundaries::RecordStore;
use crate::entities::examples::*;
use crate::entities::{Level, Match, PerMark, Player, Record, Score};

struct Disk(TempDir);

impl Disk {
    fn new() -> Self {
        Self(tempdir().unwrap())
    }

    fn named(&self) -> PathBuf {
        self.0.path().join("ours.sgf")
    }

    fn recent(&self) -> Recent {
        Recent(self.0.path().join("matches"))
    }

    fn files(&self) -> Files {
        let mut files = Files::new(Some(self.recent()));
        files.rescue = Rescue::within(Some(self.0.path().join("unsaved")));
        files
    }

    fn rescued(&self) -> Vec<Record> {
        let entries = fs::read_dir(self.0.path().join("unsaved")).unwrap();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths.map(|path| read(&path, None).unwrap()).collect()
    }

    fn saving(&self) -> Files {
        let mut files = self.files();
        files.chosen = Some(MatchFile::new(&self.named()).unwrap());
        files
    }

    fn copies(&self) -> usize {
        let entries = fs::read_dir(self.recent().0)
            .into_iter()
            .flatten()
            .flatten();
        entries
            .filter(|it| it.path().extension().unwrap() == "sgf")
            .count()
    }

    fn last(&self) -> PathBuf {
        self.recent().last_match().unwrap().path
    }

    fn resume_the_last(&self) -> (Files, Record) {
        let mut files = self.files();
        let record = files.resume_recent(&self.last()).unwrap();
        (files, record)
    }
}

fn after(moves: &[usize]) -> Record {
    Record::new(match_after(moves))
}

/// Writes a file as another game would have, an hour from now or an hour ago.
fn put(path: &Path, record: &Record, when: fn(&SystemTime, Duration) -> Option<SystemTime>) {
    fs::write(path, sgf::write(record)).unwrap();
    let time = when(&SystemTime::now(), Duration::from_secs(3600)).unwrap();
    let file = File::options().write(true).open(path).unwrap();
    file.set_modified(time).unwrap();
}

#[test]
fn a_chosen_file_keeps_the_contract() {
    let disk = Disk::new();
    let new_store = || {
        fs::remove_file(disk.named()).ok();
        disk.saving()
    };
    let load = |files: &mut Files| {
        files.finish()?;
        sgf::read(&fs::read(disk.named())?)
    };
    check_record_contract(new_store, load).unwrap();
}

#[test]
fn no_match_is_deleted_to_make_room() {
    let disk = Disk::new();
    for _ in 0..25 {
        disk.files().keep(&after(&[5])).unwrap();
    }
    assert_eq!(disk.copies(), 25);
}

#[test]
fn a_file_that_is_opened_is_not_copied_until_a_move_is_made() {
    let disk = Disk::new();
    fs::write(disk.named(), sgf::write(&after(&[5]))).unwrap();
    let mut files = disk.files();
    let record = files.resume(&disk.named(), None).unwrap();
    files.keep(&record).unwrap();
    assert_eq!(disk.copies(), 0);

    files.keep(&after(&[5, 1])).unwrap();
    assert_eq!(disk.copies(), 1);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_a_copy() {
    use std::os::unix::fs::PermissionsExt;
    let disk = Disk::new();
    disk.files().keep(&after(&[5])).unwrap();
    assert_eq!(
        disk.last().metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );
}

#[test]
fn the_named_file_counts_if_the_match_went_on_there() {
    let disk = Disk::new();
    disk.saving().keep(&after(&[5])).unwrap();
    put(&disk.named(), &after(&[5, 1]), SystemTime::checked_add);

    let (mut files, record) = disk.resume_the_last();

    assert_eq!(record, after(&[5, 1]));
    files.keep(&after(&[5, 1, 9])).unwrap();
    assert_eq!(read(&disk.named(), None).unwrap(), after(&[5, 1, 9]));
}

#[test]
fn a_named_file_that_is_behind_catches_up() {
    let disk = Disk::new();
    disk.saving().keep(&after(&[5, 1])).unwrap();
    put(&disk.named(), &after(&[5]), SystemTime::checked_sub);

    let (mut files, record) = disk.resume_the_last();
    files.keep(&record).unwrap();

    assert_eq!(read(&disk.named(), None).unwrap(), after(&[5, 1]));
}

#[test]
fn a_named_file_that_now_holds_another_match_is_left_alone() {
    let disk = Disk::new();
    disk.saving().keep(&after(&[5])).unwrap();
    let another = Record::new(against_the_computer(&[1]));
    put(&disk.named(), &another, SystemTime::checked_add);

    let (mut files, record) = disk.resume_the_last();

    assert_eq!(record, after(&[5]));
    assert!(files.keep(&record).is_err());
    assert_eq!(read(&disk.named(), None).unwrap(), another);
}

#[test]
fn an_empty_copy_gives_way_to_its_named_file_or_else_to_the_match_before() {
    let disk = Disk::new();
    disk.files().keep(&after(&[1])).unwrap();
    disk.saving().keep(&after(&[2])).unwrap();
    fs::write(disk.last(), "").unwrap();
    assert_eq!(disk.resume_the_last().1, after(&[2]));

    fs::remove_file(disk.named()).unwrap();
    assert_eq!(disk.resume_the_last().1, after(&[1]));
}

#[test]
fn two_games_that_resume_one_match_each_go_on_in_a_copy_of_their_own() {
    let disk = Disk::new();
    disk.files().keep(&after(&[5])).unwrap();
    let (mut first, _) = disk.resume_the_last();
    let (mut second, _) = disk.resume_the_last();
    first.keep(&after(&[5, 1])).unwrap();
    second.keep(&after(&[5, 2])).unwrap();
    assert_eq!(disk.copies(), 2);
}

#[test]
fn one_failure_does_not_hide_another_and_each_is_told_once() {
    let disk = Disk::new();
    let mut files = disk.saving();
    fs::write(disk.named(), "notes").unwrap();
    fs::write(disk.recent().0, "a file in the folder's place").unwrap();

    let failures = files.keep(&after(&[5])).unwrap_err().to_string();

    assert!(
        failures.contains("ours.sgf: it is there already"),
        "{failures}"
    );
    assert!(
        failures.contains("not being kept for --resume"),
        "{failures}"
    );
    files.keep(&after(&[5, 1])).unwrap();
}

#[test]
fn while_its_file_fails_a_match_is_kept_elsewhere_move_by_move() {
    let disk = Disk::new();
    let mut files = disk.saving();
    fs::write(disk.named(), "in the way").unwrap();

    let failure = files.keep(&after(&[5])).unwrap_err().to_string();
    assert!(failure.ends_with("unsaved"), "{failure}");
    files.keep(&after(&[5, 1])).unwrap();
    assert_eq!(disk.rescued(), [after(&[5, 1])]);

    fs::remove_file(disk.named()).unwrap();
    files.keep(&after(&[5, 1, 9])).unwrap();
    assert_eq!(disk.rescued(), []);
}

#[test]
fn a_failed_save_is_tried_again_at_the_end() {
    let disk = Disk::new();
    let mut files = disk.saving();
    fs::write(disk.named(), "in the way").unwrap();
    files.keep(&after(FIRST_WINS)).unwrap_err();
    fs::remove_file(disk.named()).unwrap();

    files.finish().unwrap();

    assert_eq!(read(&disk.named(), None).unwrap(), after(FIRST_WINS));
    assert_eq!(disk.rescued(), []);
}

#[test]
fn without_a_person_each_game_is_added_when_it_ends_and_the_rest_at_the_finish() {
    let disk = Disk::new();
    let players = PerMark {
        x: Level::Easy,
        o: Level::Easy,
    }
    .map(Player::Computer);
    let mut record = Record::new(Match::resumed(
        players.clone(),
        game_after(DRAWN),
        Score::default(),
    ));
    let mut files = disk.saving();
    files.keep(&record).unwrap();
    let same_file = disk.0.path().join("link");
    fs::hard_link(disk.named(), &same_file).unwrap();
    let games_in = |path: &Path| read(path, None).unwrap().games().count();

    record.add(players.clone(), game_after(FIRST_WINS));
    files.keep(&record).unwrap();
    record.add(players, game_after(&[5]));
    files.keep(&record).unwrap();
    assert_eq!(games_in(&same_file), 2);

    files.finish().unwrap();
    assert_eq!(games_in(&disk.named()), 3);
}
