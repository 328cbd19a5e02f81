use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS};
use proptest::prelude::*;
use rstest::rstest;

use super::*;
use crate::adapters::notation::{player_label, rows};
use crate::entities::Record;
use crate::entities::examples::*;
use crate::entities::{Concession, Game, Mark, Match, Name, PerMark, Player, Rules, Size, Status};

/// A record as the first release wrote it. Never change it: every later release must read it.
const SAMPLE: &str = include_str!("format-1.sgf");

fn only_game(text: impl AsRef<[u8]>) -> Match {
    let record = read(text.as_ref()).unwrap();
    assert_eq!(record.games().count(), 1);
    record.current().clone()
}

fn saved(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    encoding.encode(text).0.into_owned()
}

fn fault(text: impl AsRef<[u8]>) -> String {
    format!("{:#}", read(text.as_ref()).unwrap_err())
}

#[test]
fn the_first_format_is_read_whole_and_written_the_same() {
    let record = read(SAMPLE.as_bytes()).unwrap();
    let [first, _, last] = Vec::from_iter(record.games())[..] else {
        panic!("{record:?}");
    };
    assert_eq!(first.game(), &game_after(&[1, 5, 2, 3, 4, 7]));
    assert_eq!(last.players().x, person(r"Zoë [\o/]"));
    assert!(!last.players().o.is_person());
    assert_eq!(last.score().wins, PerMark { x: 0, o: 2 });
    assert_eq!(last.game().rules().line_length(), 4);
    let board = "......./......./...O.../......./......./......X";
    assert_eq!(rows(last.game().board()), board);
    assert_eq!(write(&record), SAMPLE);
}

#[rstest]
#[case::comments_and_unknown_properties(
    r"(;GM[4]SZ[3]C[a \] (;B[cc\])]XY[1][2];B[bb];C[!];W[aa]TE[1])"
)]
#[case::variations("(;GM[4]SZ[3](;B[bb](;W[aa])(;W[zz]C[)]))(;B[cc]))")]
#[case::a_byte_order_mark_and_crlf("\u{feff}(\r\n;GM[4]\r\nSZ[3]\r\n;B [bb]\r\n;W[aa]\r\n)\r\n")]
#[case::text_around_it("Here (at last) is the game (;-)\n(;GM[4]SZ[3];B[bb];W[aa])\n-- Zoë :)")]
#[case::an_unknown_result("(;GM[4]SZ[3]RE[?];B[bb];W[aa])")]
#[case::the_long_names_of_old_versions("(;GaMe[4]SiZe[3];Black[bb];White[aa])")]
#[case::a_replacement("(;GM[4]SZ[3];B[cc])(;GM[4]SZ[3]REPLACES[1];B[bb];W[aa])")]
fn another_programs_record_is_read(#[case] text: &str) {
    assert_eq!(only_game(text).game(), &game_after(&[5, 1]));
}

#[rstest]
fn an_agreed_draw_is_a_draw_and_is_kept_as_one(#[values("0", "Draw", " draw")] result: &str) {
    let record = read(format!("(;GM[4]RE[{result}];B[hh])").as_bytes()).unwrap();
    assert_eq!(record.current().game().status(), &Status::Draw);
    assert_eq!(record.current().score().draws, 1);
    assert_eq!(read(write(&record).as_bytes()).unwrap(), record);
}

/// X wins on the top row.
const TOP_ROW: &str = ";B[aa];W[ab];B[ba];W[bb];B[ca]";
/// X makes four, where three win.
const OVERLINE: &str = "SZ[5];B[aa];W[ac];B[ba];W[cc];B[da];W[ee];B[ca]";

#[rstest]
#[case::another_winner(format!("SZ[3]RE[W+]{TOP_ROW}"))]
#[case::a_draw(format!("SZ[3]RE[0]{TOP_ROW}"))]
#[case::more_moves(format!("SZ[3]{TOP_ROW};W[cb]"))]
#[case::renju(format!("INAROW[3]RU[Renju]{OVERLINE}"))]
#[case::an_exact_line(format!("INAROW[3]RU[1]{OVERLINE}"))]
fn a_game_by_other_rules_is_left_out_and_the_rest_are_read(#[case] game: String) {
    let text = format!("(;GM[4])(;GM[4]{game})(;GM[4])");
    let contents = read_as(text.as_bytes(), None).unwrap();
    assert_eq!(contents.record.games().count(), 2);
    assert!(Remark::list(&contents.unread).starts_with("game 2: it was played by other rules"));
    assert_eq!(fault(text), Remark::list(&contents.unread));
}

#[rstest]
#[case(format!("SZ[3]RU[Renju]{TOP_ROW}"))]
#[case(format!("INAROW[3]RU[0]{OVERLINE}"))]
#[case(format!("INAROW[3]RU[1]RE[B+]{OVERLINE}"))]
fn a_line_that_the_record_does_not_contradict_wins(#[case] game: String) {
    let contest = only_game(format!("(;GM[4]{game})"));
    assert_eq!(contest.game().status().winner(), Some(Mark::X));
}

#[rstest]
#[case::a_bracket_left_out("(;GM[4]PB[Red;B[bb];W[aa])", "is inside")]
#[case::a_small_letter("(;GM[4];B[bb];w[aa])", "small letter")]
#[case::the_next_game_inside_a_note("(;GM[4];B[bb]C[goo(;FF[4];W[aa])", "another game")]
#[case::a_bracket_too_soon("(;GM[4];B[bb])\n;W[aa])", "after its closing bracket")]
fn a_slip_that_would_cost_a_move_is_named(#[case] game: &str, #[case] words: &str) {
    let contents = read_as(format!("(;GM[4]){game}").as_bytes(), None).unwrap();
    assert_eq!(contents.record.games().count(), 1);
    assert!(Remark::list(&contents.unread).contains(words));

    let added_to = format!("{game}(;GM[4]SZ[3]INAROW[3])");
    let contents = read_as(added_to.as_bytes(), None).unwrap();
    assert_eq!((contents.unread.len(), contents.doubts.len()), (0, 1));
}

/// The games that are read, and the numbers of those that are left out.
fn read_and_unread(text: &str) -> (usize, Vec<usize>) {
    let contents = read_as(text.as_bytes(), None).unwrap();
    let unread = contents.unread.iter().map(|remark| remark.game).collect();
    (contents.record.games().count(), unread)
}

#[test]
fn a_game_that_is_never_closed_hides_no_later_game() {
    let (whole, open) = ("(;GM[4];B[bb](;W[aa])(;W[cc]))", "(;GM[4];B[bb]\n");
    let file = [whole, open, whole, open, open, whole].concat();
    assert_eq!(read_and_unread(&file), (3, vec![2, 4, 5]));
}

#[rstest]
fn a_game_with_a_damaged_start_is_named(
    #[values("(GM[4];B[bb])", ";FF[4]GM[4];B[bb])", "GM[4]\n;W[bb]")] damaged: &str,
) {
    let whole = "(;GM[4];B[aa])";
    let file = [damaged, whole, "A note on FF[4].", whole, damaged].concat();
    assert_eq!(read_and_unread(&file), (2, vec![1, 4]));

    let added_to = [whole, damaged, "(;GM[4]SZ[3]INAROW[3])"].concat();
    let contents = read_as(added_to.as_bytes(), None).unwrap();
    assert_eq!((contents.unread.len(), contents.doubts.len()), (0, 1));
    assert_eq!(contents.record.games().count(), 2);
}

#[test]
fn a_name_that_looks_like_a_move_is_kept() {
    let players = PerMark {
        x: person("Red;B[bb"),
        o: person("Blue"),
    };
    let record = Record::new(Match::new(Rules::default(), players));
    assert_eq!(read(write(&record).as_bytes()).unwrap(), record);
}

#[rstest]
#[case("RE[W+3.5];B[bb]", 1)]
#[case("RE[W+];B[bb]", 1)]
#[case("RE[W+Resign];B[bb]", 0)]
#[case("SZ[3]RE[B+1];B[aa];W[ab];B[ba];W[bb];B[ca]", 0)]
fn a_resignation_that_the_record_does_not_state_gets_a_note(
    #[case] game: &str,
    #[case] notes: usize,
) {
    let contents = read_as(format!("(;GM[4]{game})").as_bytes(), None).unwrap();
    assert!(contents.record.current().game().status().winner().is_some());
    assert_eq!(contents.doubts.len(), notes);
}

#[test]
fn a_game_by_other_rules_keeps_its_result_once_games_have_been_added() {
    let text = format!("(;GM[4]SZ[3]RE[W+]{TOP_ROW})(;GM[4]SZ[3]INAROW[3])");
    let contents = read_as(text.as_bytes(), None).unwrap();
    assert_eq!(contents.record.current().score().wins.x, 1);
    assert_eq!((contents.unread.len(), contents.doubts.len()), (0, 1));
}

#[test]
fn wherever_a_file_is_cut_its_whole_games_are_read_and_the_cut_is_named() {
    let last = "(;GM[4]PB[Zoë];B[aa])".as_bytes();
    for length in 1..last.len() {
        let contents = read_as(&[b"(;GM[4])\n", &last[..length]].concat(), None).unwrap();
        assert_eq!(contents.record.games().count(), 1);
        assert!(Remark::list(&contents.unread).starts_with("game 2: it has no closing bracket"));
    }
}

#[rstest]
#[case("AB[cc][aa]AW[bb];W[ba]", &[9, 5, 1, 2])]
#[case("AW[bb]AB[cc];B[aa]", &[9, 5, 1])]
#[case("AB[aa:ba]AW[cc]", &[1, 9, 2])]
fn set_up_stones_are_moves_in_turn(#[case] game: &str, #[case] moves: &[usize]) {
    assert_eq!(
        only_game(format!("(;GM[4]SZ[3]{game})")).game(),
        &game_after(moves)
    );
}

#[rstest]
#[case::converted_to_utf_8("(;GM[4]SZ[3]CA[gb2312]PB[王小明];B[bb];W[aa])".into(), "王小明")]
#[case::converted_from_utf_8(b"(;GM[4]SZ[3]CA[UTF-8]PB[Ren\xe9];B[bb];W[aa])".into(), "René")]
#[case::after_a_labelled_game(b"(;GM[4]CA[Big5])(;GM[4]SZ[3]PB[Ren\xe9];B[bb];W[aa])".into(), "René")]
#[case::unlabelled(
    saved(SHIFT_JIS, "(;GM[4]SZ[3]PB[さくらの代表];B[bb];W[aa])"),
    "さくらの代表"
)]
#[case::at_its_very_end(
    saved(
        SHIFT_JIS,
        "(;GM[4]CA[sjis]C[表])(;GM[4]CA[sjis]SZ[3]PB[江];B[bb];W[aa])"
    ),
    "江"
)]
fn decoding_costs_no_move(#[case] bytes: Vec<u8>, #[case] name: &str) {
    let record = read(&bytes).unwrap();
    assert_eq!(record.current().players().x, person(name));
    assert_eq!(record.current().game(), &game_after(&[5, 1]));
}

#[rstest]
#[case(b"(;GM[4]CA[Shift_JIS]PB[Ren\xe9];B[bb];W[aa])", "read as Shift_JIS")]
#[case(b"(;GM[4]CA[gbk]PB[Ren\xe9]PW[Al];B[bb])", "read as GBK")]
#[case(b"(;GM[4]CA[gbk];B[bb]C[Ol\xe9])", "read as GBK")]
#[case(b"(;GM[4]CA[latin1]PB[\x95\\]\n;B[bb])", "read as windows-1252")]
#[case(b"(;GM[4]CA[Klingon]PB[\xe9])", "CA[Klingon] is no encoding")]
#[case(b"(;GM[4]CA[UTF-16]PB[\xe9])", "CA[UTF-16] is no encoding")]
#[case(b"(\0;\0G\0M\0", "UTF-16 with no byte-order mark")]
fn an_encoding_that_does_not_fit_is_refused_by_name(#[case] bytes: &[u8], #[case] message: &str) {
    let fault = fault(bytes);
    assert!(
        fault.contains(message) && fault.contains("as UTF-8"),
        "{fault}"
    );
}

#[rstest]
#[case::two_encodings_at_once(b"(;GM[4]PB[Zo\xc3\xab]PW[Ren\xe9]RE[B+R])", "Zoë", "René")]
#[case::a_label_carried_on(b"(;GM[4]CA[koi8-r])(;GM[4]PB[\xf1]PW[Al]RE[B+R])", "Я", "Al")]
#[case::a_lost_bracket(b"(;GM[4]CA[gbk]RE[B+R]PB[Jo]PW[Al]C[\xe9]GN[x])", "Jo", "Al")]
fn a_file_that_was_added_to_keeps_its_names_and_its_score(
    #[case] theirs: &[u8],
    #[case] black: &str,
    #[case] white: &str,
) {
    let ours = format!("(;GM[4]CA[UTF-8]SZ[15]INAROW[5]PB[{white}]PW[{black}]RE[W+R])");
    let record = read(&[theirs, ours.as_bytes()].concat()).unwrap();
    assert_eq!(record.current().players().o, person(black));
    assert_eq!(record.current().score().wins, PerMark { x: 0, o: 2 });
}

#[test]
fn no_nesting_is_too_deep() {
    let (down, up) = ("(;C[]".repeat(100_000), ")".repeat(100_000));
    let text = format!("(;GM[4]SZ[3];B[bb]{down};W[aa]{up})");
    assert_eq!(only_game(text).game(), &game_after(&[5, 1]));
}

#[test]
fn what_a_record_leaves_out_is_as_usual_for_five_in_a_row() {
    let contest = only_game("(;GM[4])");
    assert_eq!(
        contest.game().rules(),
        Rules::new(Size::new(15, 15).unwrap())
    );
    assert_eq!(contest.players().o, person("White"));
}

#[rstest]
#[case::latin_1(b"(;GM[4]PB[Zo\xeb])".to_vec(), "Zoë")]
#[case::utf_16("\u{feff}(;GM[4]PB[Zoë])".encode_utf16().flat_map(u16::to_le_bytes).collect(), "Zoë")]
#[case::windows_1252(b"(;GM[4]PB[O\x92Neil])".to_vec(), "O’Neil")]
#[case::latin_1_saved_again_as_utf_8("(;GM[4]CA[ISO-8859-1]PB[Zoë])".into(), "Zoë")]
#[case::chinese(saved(GBK, "(;GM[4]CA[gb2312]PB[黑棋])"), "黑棋")]
#[case::before_its_encoding(saved(BIG5, "(;GM[4]PB[許功]\nCA[ Big5 ])"), "許功")]
#[case::saved_again_with_a_mark("\u{feff}(;GM[4]CA[gb2312]PB[黑棋])".into(), "黑棋")]
#[case::beside_a_quoted_encoding(r"(;GM[4]C[;CA[gb2312\] or CA[big5]PB[黑棋])".into(), "黑棋")]
#[case::on_two_lines(b"(;GM[4]PB[Red\r\nFox])".to_vec(), "Red Fox")]
#[case::too_long(format!("(;GM[4]PB[{}])", "a".repeat(40)).into(), &"a".repeat(32))]
#[case::an_escape_code(b"(;GM[4]PB[\x1b[2J])".to_vec(), "Black")]
#[case::nearly_the_computer(b"(;GM[4]PB[(computer:hard)])".to_vec(), "(computer:hard)")]
fn any_name_gives_a_legal_one(#[case] bytes: Vec<u8>, #[case] name: &str) {
    assert_eq!(player_label(&only_game(bytes).players().x), name);
}

#[rstest]
#[case("(;GM[1];B[aa])", "it is ambiguous: with GM[1] and no SZ")]
#[case("(;SZ[19])", "it is ambiguous: with no GM and SZ[19], it could be Go")]
#[case("(;GM[4]AB[aa][bb])", "its set-up stones, 2 black and 0 white, cannot")]
#[case(
    "(;GM[4]AB[aa];B[bb])",
    "its set-up stones, 1 black and 0 white, cannot"
)]
#[case("(;GM[4]AB[aa]AW[aa])", "move 2, a set-up stone: that cell is taken")]
#[case("(;GM[4]SZ[20:9])", "SZ[20:9] is no board with sides from 3 to 19")]
#[case("(;GM[4]SZ[999])", "SZ[999] is no board")]
#[case("(;GM[4]SZ[3]INAROW[4])", "INAROW[4] is no length from 3 to 3")]
#[case("(;GM[4];B[aa];AW[bb])", "move 2, AW[bb]: these are set-up stones")]
#[case("(;GM[4];B[aa];W[aa])", "move 2, W[aa]: that cell is taken")]
#[case("(;GM[4];B[aa];B[bb])", "move 2, B[bb]: it is the other side's turn")]
#[case("(;GM[4];B[aa];W[])", "move 2, W[]: it is no cell")]
#[case("(;GM[4]SZ[3];B[da])", "move 1, B[da]: it is no cell")]
#[case("(;GM[4];B[aa][bb])", "move 1, B[aa][bb]: it is no cell")]
#[case(
    "(;GM[4]SZ[3];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb])",
    "it was played by other rules: here move 5 would end it"
)]
#[case(
    "(;GM[4];B[\u{202e}\u{9b}])",
    r"move 1, B[\u{202e}\u{9b}]: it is no cell"
)]
#[case("(;GM[4];B;W[aa])", "a property has no value")]
#[case("(;GM[4];é[aa])", "it has text that is not SGF")]
#[case("(;GM[4];B[a", "it has no closing bracket")]
fn a_fault_names_its_game_and_its_move(#[case] second: &str, #[case] message: &str) {
    let fault = fault(format!("(;GM[4]){second}"));
    assert!(fault.starts_with(&format!("game 2: {message}")), "{fault}");
}

#[test]
fn a_character_whose_second_byte_is_a_backslash_swallows_no_move() {
    let bytes = saved(SHIFT_JIS, "(;GM[4]CA[Shift_JIS]SZ[3]C[(定)表];B[bb];W[aa])");
    assert_eq!(only_game(bytes).game(), &game_after(&[5, 1]));
}

#[rstest]
#[case::by_this_release("黑棋", "白棋")]
#[case::by_a_release_that_garbled_the_names("ºÚÆå", "°×Æå")]
fn the_score_runs_on_into_games_that_were_added(#[case] black: &str, #[case] white: &str) {
    let theirs = saved(GBK, "(;GM[4]CA[gb2312]SZ[3]PB[黑棋]PW[白棋]RE[B+R];B[bb])");
    let ours = format!("(;GM[4]CA[UTF-8]SZ[3]INAROW[3]PB[{white}]PW[{black}]RE[W+R])");

    let record = read(&[theirs, ours.into()].concat()).unwrap();

    assert_eq!(record.current().players().o, person("黑棋"));
    assert_eq!(record.current().score().wins, PerMark { x: 0, o: 2 });
}

#[rstest]
fn a_board_that_go_does_not_use_is_five_in_a_row(
    #[values("GM[1]SZ[15]", "GM[5]SZ[15]", "SZ[15:15]", "GM[5]")] header: &str,
) {
    let rules = only_game(format!("(;{header})")).game().rules();
    assert_eq!((rules.size().width(), rules.line_length()), (15, 5));
}

#[rstest]
#[case("SZ[13]", 13)]
#[case("GM[1]", 19)]
#[case("FF[4]", 19)]
#[case("GM[5]SZ[19]", 19)]
#[case("GM[2]SZ[15]", 15)]
fn any_other_is_read_once_the_line_is_given(#[case] header: &str, #[case] side: usize) {
    let text = format!("(;{header})");
    assert!(fault(&text).contains("give --win K"), "{}", fault(&text));

    let record = read_as(text.as_bytes(), Some(6)).unwrap().record;
    let rules = record.current().game().rules();
    assert_eq!((rules.size().width(), rules.line_length()), (side, 6));
}

#[rstest]
#[case("(;GM[4]INAROW[4])", "it says INAROW[4], so --win 6 does not fit")]
#[case("(;SZ[9]INAROW[4])", "it says INAROW[4], so --win 6 does not fit")]
#[case("(;SZ[5])", "--win 6 is no length from 3 to 5")]
fn a_line_that_is_given_must_fit_the_file(#[case] text: &str, #[case] message: &str) {
    let fault = format!("{:#}", read_as(text.as_bytes(), Some(6)).unwrap_err());
    assert!(fault.contains(message), "{fault}");
}

#[rstest]
#[case("(;SZ[9])(;GM[4]SZ[3]INAROW[3])", [5, 3])]
#[case("(;GM[4]SZ[3]INAROW[3])(;SZ[9])", [3, 5])]
fn beside_an_ambiguous_game_another_keeps_its_own_line(
    #[case] text: &str,
    #[case] lines: [usize; 2],
) {
    let record = read_as(text.as_bytes(), Some(5)).unwrap().record;
    let found = record.games().map(|it| it.game().rules().line_length());
    assert_eq!(Vec::from_iter(found), lines);
}

#[test]
fn what_would_take_too_much_memory_is_refused() {
    assert!(fault("(;GM[4])".repeat(100_001)).contains("more than 100000 games"));
    let notes = "[]".repeat(250_000);
    assert!(fault(format!("(;GM[4]C{notes})")).contains("more than 250000 values"));
}

#[test]
fn a_file_with_no_game_or_past_the_limit_is_refused() {
    assert!(fault("5 1 9").contains("no game"));
    assert!(fault("Piskvorky 20x20, 11:11, 0\n10,10,0\n").contains("Piskvork's format"));
    let largest = format!("(;GM[4]){}", " ".repeat(LARGEST - 8));
    assert!(read(largest.as_bytes()).is_ok());
    assert!(fault(largest + " ").contains("4 MiB"));
}

/// The sample with a few of its bytes replaced, removed or repeated.
fn damaged_sample() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), proptest::sample::select(&br"()[];\BWac:"[..])];
    let damage = (
        0..SAMPLE.len(),
        0..4_usize,
        proptest::collection::vec(byte, 0..3),
    );
    proptest::collection::vec(damage, 1..4).prop_map(|damages| {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        for (at, length, new) in damages {
            bytes.splice(at.min(bytes.len())..(at + length).min(bytes.len()), new);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_000, ..seeded() })]

    #[test]
    fn any_game_between_any_names_comes_back_unchanged(
        (rules, cells) in any_rules_and_cells(),
        first in proptest::sample::select(&Mark::BOTH[..]),
        length in 0..30_usize,
        by in proptest::sample::select(&[None, Some(Concession::Resignation), Some(Concession::Forfeit)][..]),
        name in r"[\[\]\\();: a-c\u{a0}\u{feff}é🦖]{1,32}",
    ) {
        let mut game = Game::new(rules.with_first(first));
        for cell in cells.into_iter().take(length) {
            game.to_move().map(|mark| game.play(mark, cell));
        }
        by.map(|by| game.concede(first, by));
        let x = Name::new(&name).map_or(person("Red"), Player::Person);
        let players = PerMark { x, o: person("Blue") };
        let record = Record::new(Match::resumed(players, game, Default::default()));
        prop_assert_eq!(read(write(&record).as_bytes()).unwrap(), record);
    }

    #[test]
    fn a_damaged_record_is_refused_in_one_line_or_read_as_games_that_can_be_kept(bytes in damaged_sample()) {
        match read(&bytes) {
            Ok(record) => prop_assert_eq!(read(write(&record).as_bytes()).unwrap(), record),
            Err(fault) => {
                let fault = format!("{fault:#}");
                prop_assert!(!fault.contains(char::is_control), "{:?}", fault);
            }
        }
    }
}
