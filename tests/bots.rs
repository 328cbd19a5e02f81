//! Tournaments, with real programs as the bots.
#![cfg(test)]
#![cfg(target_os = "linux")]

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rstest::rstest;
use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use tictactoe::adapters::harness::{game, signals};

/// Takes the first free cell, in shell, so that these tests need no other language.
const FIRST_FREE: &str = r#"while read -r line; do case $line in
    *'"asked"'*) echo $((${#taken} + 1)) ;;
    *'"board"'*) taken=$(echo "$line" | sed 's/.*"board":"//; s/".*//; s,/,,g; s/\..*//') ;;
esac; done"#;

/// A folder in which `bot.sh` is this script.
fn with_bot(script: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("bot.sh"), script).unwrap();
    folder
}

fn command(folder: &TempDir, arguments: &[&str]) -> Command {
    let mut command = Command::new(game::binary());
    command.current_dir(folder).args(arguments);
    command
}

fn lines(output: &Output) -> Vec<Value> {
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn tournament(folder: &TempDir, arguments: &[&str]) -> Vec<Value> {
    let mut command = command(folder, &["tournament", "--output=json", "--seed=1"]);
    lines(&command.args(arguments).output().unwrap())
}

fn standing(events: &[Value], name: &str) -> Value {
    let players = events.last().unwrap()["players"].as_array().unwrap();
    players
        .iter()
        .find(|it| it["name"] == name)
        .unwrap()
        .clone()
}

fn wait_until(holds: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !holds() {
        assert!(Instant::now() < deadline);
        thread::sleep(Duration::from_millis(5));
    }
}

#[rstest]
#[case::repeats_a_cell("yes 5", "taken")]
#[case::is_off_the_board("yes 10", "off_board")]
#[case::chats("echo hello; cat >/dev/null", "unreadable")]
#[case::floods_one_line("cat /dev/zero", "too_long")]
#[case::exits("echo oops >&2; exit 3", "exited")]
#[case::floods_its_errors("echo 5; yes oops >&2", "time")]
fn a_bad_bot_forfeits_its_own_games_and_no_others(#[case] script: &str, #[case] reason: &str) {
    let players = ["Bad=sh bot.sh", "computer:hard", "computer:hard"];
    let events = tournament(
        &with_bot(script),
        &[&players[..], &["--games=1", "--think=200"]].concat(),
    );
    let expected = json!({"name": "Bad", "wins": 0, "draws": 0, "losses": 2, "forfeits": 2});
    assert_eq!(standing(&events, "Bad"), expected);
    assert_eq!(standing(&events, "computer:hard")["draws"], 1);
    assert_eq!(events[0]["forfeit"]["reason"], reason);
    let stderr = events[0]["forfeit"]["stderr"].as_str().unwrap();
    assert_eq!(stderr.contains("oops"), script.contains("oops"));
}

#[test]
fn a_seed_repeats_a_tournament_and_review_reads_its_games() {
    let folder = with_bot(FIRST_FREE);
    let flags = [
        "Ada=sh bot.sh",
        "computer:easy",
        "--opening=2",
        "--games=4",
        "--think=20000",
    ];
    let events = tournament(&folder, &[&flags[..], &["--save=all.sgf"]].concat());
    assert_eq!(events, tournament(&folder, &flags));
    assert_eq!(standing(&events, "Ada")["forfeits"], 0);
    let review = lines(
        &command(&folder, &["review", "all.sgf", "--output=json"])
            .output()
            .unwrap(),
    );
    assert_eq!(review.last().unwrap()["game"], 4);
}

/// Resumes `game.sgf` with these flags, and plays this input.
fn resume(folder: &TempDir, flags: &[&str], input: &str) -> Output {
    let mut command = command(folder, &["--resume=game.sgf", "--output=json"]);
    command.args(flags);
    assert_cmd::Command::from(command)
        .write_stdin(input)
        .output()
        .unwrap()
}

#[rstest]
#[case::marked_as_a_bot("BOTS[W]")]
#[case::from_a_release_that_marked_no_bots("")]
fn a_bot_gets_its_seat_and_its_score_back(#[case] marked: &str) {
    let folder = with_bot(FIRST_FREE);
    let won = "(;GM[4]SZ[3]PB[Ada]PW[Red]RE[B+R];B[aa])";
    let begun = format!("(;GM[4]SZ[3]PB[Red]PW[Ada]{marked};B[bb])");
    fs::write(folder.path().join("game.sgf"), format!("{won}{begun}")).unwrap();
    let with_ada = ["--bot=Ada=sh bot.sh", "--think=20000"];

    resume(&folder, &with_ada, "9\nquit\n");

    let events = lines(&resume(&folder, &with_ada, "quit\n"));
    assert_eq!(events[0]["moves"], json!([5, 1, 9, 2]));
    assert_eq!(events[1]["o"], 1);
    let without_her = resume(&folder, &[], "quit\n");
    assert!(String::from_utf8_lossy(&without_her.stderr).contains("--bot \"Ada=COMMAND\""));
    let a_stranger = resume(&folder, &["--bot=Eve=sh bot.sh"], "quit\n");
    assert!(String::from_utf8_lossy(&a_stranger.stderr).contains("between Red and Ada"));
}

#[test]
fn a_tournament_that_cannot_be_saved_exits_with_1_and_keeps_its_games_elsewhere() {
    let folder = with_bot("[ -s all.sgf ] && chmod a-w all.sgf; exit 3");
    let flags = [
        "tournament",
        "Ada=sh bot.sh",
        "computer:easy",
        "--games=4",
        "--save=all.sgf",
    ];
    let output = command(&folder, &flags)
        .env("XDG_DATA_HOME", folder.path())
        .output()
        .unwrap();

    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        complaint.contains("not saved there from game 2 on"),
        "{complaint}"
    );
    let rescued = fs::read_to_string(complaint.lines().last().unwrap()).unwrap();
    assert_eq!(rescued.matches("(;").count(), 3);
}

#[test]
fn a_command_that_cannot_start_is_reported_before_any_game() {
    let arguments = [
        "tournament",
        "computer:easy",
        "computer:hard",
        "Ada=./missing",
        "--output=json",
    ];
    let output = command(&tempdir().unwrap(), &arguments).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("./missing"));
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
}

#[rstest]
#[case::crashes("exit 3", "forfeit", "RE[W+F]", "X forfeited")]
#[case::is_off_the_board("yes 10", "forfeit", "RE[W+F]", "X forfeited")]
#[case::is_late("echo 5; cat >/dev/null", "time", "RE[W+T]", "X ran out of time")]
fn a_forfeit_is_saved_and_reviewed_as_what_it_was(
    #[case] script: &str,
    #[case] by: &str,
    #[case] result: &str,
    #[case] words: &str,
) {
    let folder = with_bot(script);
    let flags = [
        "--bot=Ada=sh bot.sh",
        "--o=computer:easy",
        "--games=1",
        "--think=200",
        "--save=game.sgf",
        "--output=json",
    ];
    let events = lines(&command(&folder, &flags).output().unwrap());
    let ended = events.iter().find(|it| it["event"] == "ended").unwrap();
    assert_eq!(ended["by"], by);
    let record = fs::read_to_string(folder.path().join("game.sgf")).unwrap();
    assert!(record.contains(result), "{record}");
    let review = command(&folder, &["review", "game.sgf"]).output().unwrap();
    let review = String::from_utf8(review.stdout).unwrap();
    assert!(review.contains(words), "{review}");
}

#[test]
fn a_bot_that_closes_its_output_is_not_waited_for() {
    let flags = ["Ada=sh bot.sh", "computer:easy", "--games=1"];
    let events = tournament(&with_bot("exec sleep 600 >&-"), &flags);
    assert_eq!(events[0]["forfeit"]["reason"], "exited");
}

#[rstest]
fn a_bots_errors_cannot_steer_the_terminal(
    #[values("--output=text", "--output=json")] output: &str,
) {
    let folder = with_bot("echo 'a\u{202e}b\u{9b}c' >&2");
    let arguments = ["tournament", "Ada=sh bot.sh", "computer:easy", output];
    let printed = command(&folder, &arguments).output().unwrap().stdout;
    let printed = String::from_utf8(printed).unwrap();
    assert!(printed.contains("202e"), "{printed}");
    assert!(!printed.contains(['\u{202e}', '\u{9b}']));
}

/// Has a child, and another in a session of its own. It notes all three in `ids`.
const FAMILY: &str =
    "read -r event; sleep 600 & child=$!; setsid sleep 600 & echo $$ $child $! > new; mv new ids";

/// Starts a game in a group of its own, as a shell would, and returns once a bot has made `sign`.
fn start_until(sign: &str, folder: &TempDir, command: &mut Command) -> Child {
    signals::restore_for_children().unwrap();
    command
        .current_dir(folder)
        .args(["--games=2", "--output=json"]);
    let game = command.process_group(0).stdout(Stdio::piped()).spawn();
    wait_until(|| folder.path().join(sign).exists());
    game.unwrap()
}

fn send(signal: Signal, game: &Child) {
    kill_process_group(Pid::from_child(game), signal).unwrap();
}

fn family_has_gone(folder: &TempDir) -> bool {
    let ids = fs::read_to_string(folder.path().join("ids")).unwrap();
    ids.split_whitespace()
        .all(|id| !Path::new("/proc").join(id).exists())
}

#[rstest]
fn no_process_outlives_a_tournament(#[values(Signal::TERM, Signal::KILL)] signal: Signal) {
    let folder = with_bot(&format!("{FAMILY}; wait"));
    let arguments = [
        "tournament",
        "Ada=sh bot.sh",
        "computer:easy",
        "--think=600000",
    ];
    let mut game = start_until("ids", &folder, &mut command(&folder, &arguments));
    send(signal, &game);
    assert!(!game.wait().unwrap().success());
    wait_until(|| family_has_gone(&folder));
}

#[test]
fn a_forfeited_bots_children_die_while_its_opponent_plays_on() {
    let folder = with_bot(&format!("[ -e ids ] && exec sleep 600; {FAMILY}"));
    let waits = r#"Bo=sh -c "grep -q asked; touch asked; sleep 600""#;
    let arguments = ["tournament", "Ada=sh bot.sh", waits, "--think=600000"];
    let mut game = start_until("asked", &folder, &mut command(&folder, &arguments));
    let has_gone = family_has_gone(&folder);
    send(Signal::TERM, &game);
    game.wait().unwrap();
    assert!(has_gone);
}

/// Plays its first move at once, and its second when the file `go` is there.
fn with_a_waiting_bot() -> TempDir {
    let wait = "[ $taken ] && touch asked && until [ -e go ]; do sleep 0.01; done; echo $((";
    with_bot(&FIRST_FREE.replace("echo $((", wait))
}

#[test]
fn a_tournament_under_nohup_survives_a_hangup() {
    let folder = with_a_waiting_bot();
    let mut nohup = Command::new("nohup");
    nohup.args([
        &game::binary().to_string_lossy(),
        "tournament",
        "Ada=sh bot.sh",
        "computer:easy",
        "--think=20000",
    ]);
    let game = start_until("asked", &folder, &mut nohup);
    send(Signal::HUP, &game);
    fs::write(folder.path().join("go"), "").unwrap();
    let events = lines(&game.wait_with_output().unwrap());
    assert_eq!(standing(&events, "Ada")["forfeits"], 0);
}

#[test]
fn the_time_for_which_a_tournament_is_stopped_is_not_a_bots() {
    let folder = with_a_waiting_bot();
    let arguments = [
        "tournament",
        "Ada=sh bot.sh",
        "computer:easy",
        "--think=2000",
    ];
    let game = start_until("asked", &folder, &mut command(&folder, &arguments));
    send(Signal::STOP, &game);
    thread::sleep(Duration::from_secs(3));
    send(Signal::CONT, &game);
    fs::write(folder.path().join("go"), "").unwrap();
    let events = lines(&game.wait_with_output().unwrap());
    assert_eq!(standing(&events, "Ada")["forfeits"], 0);
}

const CLEARS_ITS_BOARD: &str = "stones=; echo OK";

/// Plays `gomocup.py` as X against a person who types `typed`. Its engine notes what it is told, and
/// runs `reply` for each move, with `$n` counting down the rows. Returns that, and the game's stderr.
///
/// Like a real engine it keeps its stones, and refuses a second one on a cell. It runs `restart` for
/// `RESTART`.
fn with_an_engine(restart: &str, reply: &str, win: &str, typed: &str) -> (String, String) {
    let folder = with_bot(&format!(
        r#"n=9; while read -r line; do echo "$line" >> told; case $line in
            START*) stones=; echo OK ;;
            RESTART) {restart} ;;
            [0-9]*) cell="<${{line%,*}}>"
                case $stones in *"$cell"*) echo "ERROR $cell is taken" ;; esac
                stones=$stones$cell ;;
            DONE) n=$((n - 1)); stones="$stones<3,$n>"; {reply} ;;
            PLAY*) echo "${{line#PLAY }}" ;;
            END) exit ;;
        esac; done"#
    ));
    let bot = format!("--bot=Ada={} 50 sh bot.sh", in_python("gomocup.py"));
    let mut game = assert_cmd::Command::from_std(command(&folder, &[&bot, win]));
    game.args(["--o=Red", "--size=15x15", "--think=20000", "--output=json"]);
    let errors = game.write_stdin(typed).output().unwrap().stderr;
    let told = fs::read_to_string(folder.path().join("told")).unwrap_or_default();
    (told.replace('\n', " "), String::from_utf8(errors).unwrap())
}

#[rstest]
#[case::answers("echo 3,$n")]
#[case::suggests("echo SUGGEST 3,$n")]
#[case::remarks_in_another_encoding(r"printf 'MESSAGE \304\343\n\n'; echo 3,$n")]
fn a_gomocup_engine_is_told_the_stones_in_the_order_played(
    #[case] reply: &str,
    #[values(CLEARS_ITS_BOARD, "echo UNKNOWN command")] restart: &str,
) {
    let (told, errors) = with_an_engine(restart, reply, "--win=5", "2\n3\nundo\n1\nquit\n");
    assert_eq!(errors, "");
    assert!(
        told.contains("BOARD 3,8,1 1,0,2 3,7,1 0,0,2 DONE"),
        "{told}"
    );
}

#[rstest]
#[case("echo ERROR no memory", "--win=5", "The engine said: ERROR no memory")]
#[case("exit", "--win=5", "ended without a move")]
#[case("echo 3,$n", "--win=4", "plays five in a row")]
fn a_gomocup_engine_that_cannot_play_says_why(
    #[case] reply: &str,
    #[case] win: &str,
    #[case] why: &str,
) {
    let (_, errors) = with_an_engine(CLEARS_ITS_BOARD, reply, win, "quit\n");
    assert!(errors.contains(why), "{errors}");
}

#[test]
fn a_bot_takes_the_seat_that_is_left() {
    let flags = [
        "--o=computer:hard",
        "--bot=Ada=sh bot.sh",
        "--games=1",
        "--think=20000",
        "--output=json",
    ];
    let events = lines(&command(&with_bot(FIRST_FREE), &flags).output().unwrap());
    assert_eq!(
        (&events[0]["x"], &events[1]["position"]),
        (&json!("Ada"), &json!(1))
    );
    assert_eq!(events.last().unwrap()["o"], 1);
}

#[test]
fn the_starters_in_the_manual_play_whole_games() {
    let manual = fs::read_to_string("docs/bots.md").unwrap();
    for file in ["starter.py", "starter.rs"] {
        let source = fs::read_to_string(format!("docs/bots/{file}")).unwrap();
        assert!(
            manual.contains(&source),
            "docs/bots.md does not show {file} as it is"
        );
    }
    let example = game::binary().with_file_name("examples/starter");
    assert!(
        example.exists(),
        "run `cargo build --example starter` first, as `cargo test` does"
    );
    let bots = [
        format!("Rust='{}'", example.display()),
        format!("Python={}", in_python("starter.py")),
    ];
    for bot in bots {
        let flags = [
            &bot,
            "computer:easy",
            "--size=5x4",
            "--games=2",
            "--think=20000",
        ];
        let events = tournament(&tempdir().unwrap(), &flags);
        assert_eq!(
            standing(&events, bot.split('=').next().unwrap())["forfeits"],
            0
        );
    }
}

/// The command that runs one of the manual's bots, from any folder.
fn in_python(file: &str) -> String {
    let python = Command::new("python3").arg("--version").output();
    python.expect("this test needs python3");
    let path = std::path::absolute(Path::new("docs/bots").join(file)).unwrap();
    format!("python3 '{}'", path.display())
}
