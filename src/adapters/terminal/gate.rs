//! Decides which key presses count.
//!
//! Two quick presses between two people are two moves, even if the worker has yet to answer the
//! first. A press while the computer thinks is no move, even if it is read after the reply.

use std::collections::VecDeque;

use super::command::Command;

/// Commands go in as they are typed, and come out when, and if, they may be obeyed.
#[derive(Debug, Default)]
pub struct Gate {
    state: State,
    waiting: VecDeque<Command>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    /// Something is coming that the players have not seen. Commands are dropped.
    #[default]
    Shut,
    /// It has come, but is not on the screen yet. Commands are still dropped.
    Opening,
    /// The worker awaits an answer. Commands pass.
    Open,
    /// The worker has its answer, and will soon say what follows. Commands wait.
    Holding,
}

impl Gate {
    /// Takes a command in.
    pub fn push(&mut self, command: Command) {
        self.waiting.push_back(command);
    }

    /// Takes in a command that is part of the one being obeyed, ahead of any typed since.
    pub fn push_first(&mut self, command: Command) {
        self.waiting.push_front(command);
    }

    /// The next command to obey now.
    pub fn pop(&mut self) -> Option<Command> {
        match self.state {
            State::Holding => return None,
            State::Shut | State::Opening => self.waiting.retain(|command| command.is_step()),
            State::Open => {}
        }
        self.waiting.pop_front()
    }

    /// The worker has been sent an answer.
    pub fn answered(&mut self) {
        self.state = State::Holding;
    }

    /// The players must see what happens next before they act.
    pub fn shut(&mut self) {
        self.state = State::Shut;
    }

    /// The worker waits for the players.
    pub fn asked(&mut self) {
        self.state = match self.state {
            State::Holding | State::Open => State::Open,
            State::Shut | State::Opening => State::Opening,
        };
    }

    /// Every earlier key has been read, and the screen is being brought up to date.
    pub fn shown(&mut self) {
        if self.state == State::Opening {
            self.state = State::Open;
        }
    }

    /// Whether a command typed now may count.
    pub fn is_listening(&self) -> bool {
        matches!(self.state, State::Open | State::Holding)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_a_move_and(command: Command) -> Gate {
        let mut gate = Gate::default();
        gate.answered();
        gate.push(command);
        gate
    }

    #[test]
    fn a_quick_second_press_waits_for_the_next_question() {
        let mut gate = after_a_move_and(Command::Confirm);
        assert_eq!(gate.pop(), None);
        gate.asked();
        assert_eq!(gate.pop(), Some(Command::Confirm));
    }

    #[test]
    fn it_is_dropped_if_the_computer_moves_next() {
        let mut gate = after_a_move_and(Command::Confirm);
        gate.shut();
        assert_eq!(gate.pop(), None);
        gate.asked();
        gate.shown();
        assert_eq!(gate.pop(), None);
    }

    #[test]
    fn a_press_counts_only_once_the_computers_move_is_shown() {
        let mut gate = Gate::default();
        gate.asked();
        gate.push(Command::Confirm);
        assert_eq!(gate.pop(), None);
        gate.shown();
        gate.push(Command::Undo);
        assert_eq!(gate.pop(), Some(Command::Undo));
    }

    #[test]
    fn the_cursor_moves_while_the_computer_thinks() {
        let step = Command::Step { down: 1, right: 0 };
        let mut gate = after_a_move_and(step);
        gate.shut();
        assert_eq!(gate.pop(), Some(step));
    }
}
