//! What was done: the `When` steps, each with the check of its answer.

use super::{Needs, Story};
use crate::adapters::notation::{mark_symbol, read_request};
use crate::adapters::scenario::cast::is_searched_to_the_end;
use crate::adapters::scenario::phrases;
use crate::adapters::wording::cell;
use crate::boundaries::{Advice, Event, NoStore, Question, Request};
use crate::entities::{Concession, Game, Mark, Refusal, Status};
use crate::interactors::{Asker, Session};

impl Story {
    pub(super) fn catch_up_with(&mut self, game: &Game) {
        for &position in game.moves().iter().skip(self.game().moves().len()) {
            let Some(mark) = self.game().to_move() else {
                break;
            };
            self.contest.game_mut().play(mark, position).ok();
            self.is_checked = false;
            if self.game().is_over() {
                // The move that decides a game deserves a step of its own.
                self.steps.end_the_run();
            }
            if self.contest.players()[mark].is_person() {
                self.steps.play(self.name(mark), position);
            } else {
                let reply = format!("the computer plays {}", cell(position));
                self.steps.then(&reply);
            }
        }
        if game.is_over() && !self.game().is_over() {
            self.stop_early(game);
        }
        if self.game().is_over() {
            self.check_the_result();
        }
    }

    fn stop_early(&mut self, game: &Game) {
        match *game.status() {
            Status::Conceded { winner, by } if self.game().to_move() == Some(winner.other()) => {
                if by != Concession::Resignation {
                    self.steps.comment("This game was lost by forfeit.");
                }
                self.act(winner.other(), "resigns");
                *self.contest.game_mut() = game.clone();
            }
            _ => {
                let words =
                    "The game was given up out of turn or agreed drawn, which no step does.";
                self.steps.comment(words);
            }
        }
    }

    pub(super) fn next_game(&mut self) {
        self.players.swap();
        self.contest.next_game();
        self.is_checked = false;
        self.steps.blank_line();
        self.steps.when("they play again");
        let mark = self.asker();
        let holds = format!("{} holds {}", self.name(mark), mark_symbol(mark));
        self.steps.then(&holds);
    }

    pub(super) fn restart(&mut self) {
        self.need(Needs::OneScreen);
        self.act(self.asker(), "restarts the game");
        self.contest.clear_board();
        if !self.awaits_the_computer() {
            self.check_the_board();
        }
    }

    pub(super) fn go_back_to(&mut self, game: &Game, line: &[u8]) {
        self.need(Needs::OneScreen);
        let was_over = self.game().is_over();
        if self.read(line) == Request::Retry && is_searched_to_the_end(game.rules()) {
            *self.contest.game_mut() = game.clone();
            self.act(self.asker(), "tries again");
        }
        // A stand-in's move takes an undo of its own.
        while self.game().moves().len() > game.moves().len()
            && self.contest.take_back_turn().is_ok()
        {
            self.act(self.asker(), "asks to undo");
        }
        self.check_the_board();
        if was_over {
            self.check_the_number_of_games();
        }
    }

    pub(super) fn hint(&mut self, Advice { position, why }: Advice) {
        let hint = format!("{}, because it {}", cell(position), phrases::why(why));
        if is_searched_to_the_end(self.game().rules()) {
            self.need(Needs::OneScreen);
            self.act(self.asker(), "asks for a hint");
            self.steps.then(&format!("the hint is {hint}"));
        } else {
            let words = format!("The hint was {hint}. On this board it may vary.");
            self.steps.comment(&words);
        }
    }

    pub(super) fn help(&mut self) {
        self.need(Needs::Typing);
        self.steps.when(&phrases::typing(b"help"));
        self.steps.then("the game explains what to type");
    }

    pub(super) fn refusal(&mut self, refusal: Refusal, line: &[u8]) {
        let request = self.read(line);
        let reason = phrases::refusal(refusal).filter(|_| self.would_refuse(&request, refusal));
        let Some(reason) = reason else {
            let words = "A request was refused here that the scenario's players could not repeat.";
            return self.steps.comment(words);
        };
        let name = self.name(self.asker());
        let (step, needs) = match request {
            Request::Move(position) => (format!("{name} plays {}", cell(position)), Needs::Nothing),
            Request::Undo => (format!("{name} asks to undo"), Needs::OneScreen),
            // The page offers these only when they are allowed.
            Request::Hint => (format!("{name} asks for a hint"), Needs::OneMachine),
            Request::Retry => (format!("{name} tries again"), Needs::OneMachine),
            // On the full screen, that key starts the next game once this one is over.
            Request::Restart => (format!("{name} restarts the game"), Needs::Typing),
            Request::Resign => (format!("{name} resigns"), Needs::OneMachine),
            _ => (phrases::typing(line), Needs::Typing),
        };
        self.need(needs);
        self.steps.when(&step);
        self.steps.then(&format!("{name} is told that {reason}"));
    }

    fn act(&mut self, mark: Mark, deed: &str) {
        self.steps.when(&format!("{} {deed}", self.name(mark)));
    }

    /// What a line would ask for at this point of the scenario.
    fn read(&self, line: &[u8]) -> Request {
        let question = match self.game().to_move() {
            Some(mark) => Question::for_move(&self.contest, mark),
            None => Question::Again,
        };
        read_request(line, &question)
    }

    /// A stand-in may be allowed what the real match refused, such as to undo the computer's opening.
    fn would_refuse(&self, request: &Request, refusal: Refusal) -> bool {
        let Some(intent) = request.intent() else {
            return *request == Request::Invalid(refusal);
        };
        let mut events = Vec::new();
        let mut session = Session::from_match(self.contest.clone());
        let tried = session.handle_intent(Asker::Screen, intent, &mut NoStore, &mut events);
        tried.is_ok() && matches!(events[..], [Event::Rejected(reason)] if reason == refusal)
    }
}
