//! One match as one scenario: what was done becomes a `When`, and what came of it a `Then`.

mod checks;
mod deeds;
mod text;

use super::cast::{cast, fits_the_full_screen, is_repeatable};
use super::phrases;
use super::steps::Steps;
use crate::boundaries::Event;
use crate::entities::{Game, Mark, Match, PerMark, Player, Rules};

/// What a driver must have to play the steps. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Needs {
    Nothing,
    OneScreen,
    OneMachine,
    Typing,
}

#[derive(Clone, Debug)]
pub struct Story {
    /// Who really holds each mark.
    players: PerMark<Player>,
    /// Who holds each mark when the scenario begins.
    cast: PerMark<Player>,
    /// The match as it stands after the steps so far.
    contest: Match,
    /// Only if the computer plays as itself.
    seed: Option<u64>,
    needs: Needs,
    steps: Steps,
    /// Whether there has been a check since the board last changed.
    is_checked: bool,
}

impl Story {
    /// A game that is under way, as a resumed one is, begins with the moves that led to it.
    pub fn begin(players: PerMark<Player>, game: &Game, seed: Option<u64>) -> Self {
        let rules = game.rules();
        let seed = seed.filter(|_| is_repeatable(&players, rules));
        let cast = cast(&players, seed.is_some());
        let needs = first_needs(&cast, rules);
        let mut story = Self {
            players,
            contest: Match::new(rules, cast.clone()),
            cast,
            seed,
            needs,
            steps: Steps::default(),
            is_checked: false,
        };
        story.catch_up_with(game);
        story
    }

    /// Every event belongs to this match, except the start of a game that cannot come next in it.
    pub fn goes_on_with(&self, event: &Event) -> bool {
        let Event::Started { players, game } = event else {
            return true;
        };
        let mut expected = self.players.clone();
        if self.game().is_over() {
            expected.swap();
        }
        *players == expected && *game == Game::new(self.game().rules())
    }

    /// `line` is the last that a player typed.
    pub fn follow(&mut self, event: &Event, line: &[u8]) {
        match event {
            Event::Started { .. } if self.game().is_over() => self.next_game(),
            Event::Started { .. } => self.restart(),
            Event::Moved { game, .. } => self.catch_up_with(game),
            Event::Ended { game, .. } if !self.game().is_over() => self.catch_up_with(game),
            Event::Undone(game) => self.go_back_to(game, line),
            Event::Hinted(advice) => self.hint(*advice),
            Event::Rejected(refusal) => self.refusal(*refusal, line),
            Event::Helped(_) => self.help(),
            _ => {}
        }
    }

    /// A scenario cannot stop between a move and the computer's reply.
    pub fn awaits_the_computer(&self) -> bool {
        let is_computer = |mark| !self.contest.players()[mark].is_person();
        self.game().to_move().is_some_and(is_computer)
    }

    pub fn has_a_person(&self) -> bool {
        self.players.x.is_person() || self.players.o.is_person()
    }

    fn need(&mut self, needs: Needs) {
        self.needs = self.needs.max(needs);
    }

    fn game(&self) -> &Game {
        self.contest.game()
    }

    fn name(&self, mark: Mark) -> String {
        phrases::name(&self.contest.players()[mark])
    }

    /// The person at the keys: the one to move, or after a game the one who lost it.
    fn asker(&self) -> Mark {
        let loser = self.game().status().loser();
        let mark = self.game().to_move().or(loser).unwrap_or(Mark::X);
        if self.contest.players()[mark].is_person() {
            mark
        } else {
            mark.other()
        }
    }
}

/// What a match needs before anything has happened in it.
fn first_needs(cast: &PerMark<Player>, rules: Rules) -> Needs {
    // The full screen and the server roll other numbers for the same seed.
    let has_a_computer = !cast.x.is_person() || !cast.o.is_person();
    if has_a_computer || !fits_the_full_screen(cast) {
        Needs::Typing
    } else if rules.with_first(Mark::X) != Rules::default() {
        // The page offers only a few boards.
        Needs::OneMachine
    } else if rules.first() == Mark::O {
        Needs::OneScreen
    } else {
        Needs::Nothing
    }
}
