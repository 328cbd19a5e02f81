//! `--trace`: a line on standard error for each call across a boundary.
//!
//! [`Traced`] is a decorator. It implements the same boundary as the adapter inside it, and passes
//! each call on. So neither the core nor the adapter can tell that it is there.

mod brief;

use std::io::{self, Write};

use anyhow::Result;
use tictactoe::boundaries::{
    Advice, Adviser, Chance, Event, InputSource, LosingMove, Mistake, Presenter, Question,
    RecordStore, Request,
};
use tictactoe::entities::{Game, Record};

use brief::Brief;

/// Whether calls are shown.
#[derive(Clone, Copy, Debug)]
pub enum Trace {
    Off,
    On,
}

/// An adapter whose calls can be seen.
pub struct Traced<'a, T: ?Sized> {
    adapter: &'a mut T,
    trace: Trace,
}

impl Trace {
    pub fn around<T: ?Sized>(self, adapter: &mut T) -> Traced<'_, T> {
        Traced {
            adapter,
            trace: self,
        }
    }

    /// The line is put together only if it is wanted.
    fn show(self, line: impl FnOnce() -> String) {
        match self {
            Self::Off => {}
            // A trace that cannot be written is no reason to stop the game.
            Self::On => drop(writeln!(io::stderr(), "{}", line())),
        }
    }

    fn show_call(self, method: &str, argument: &impl Brief, result: &impl Brief) {
        self.show(|| format!("{method}({}) -> {}", argument.brief(), result.brief()));
    }
}

impl<T: InputSource + ?Sized> InputSource for Traced<'_, T> {
    fn answer(&mut self, question: &Question) -> Result<Option<Request>> {
        let answer = self.adapter.answer(question);
        self.trace
            .show_call("InputSource.answer", question, &answer);
        answer
    }
}

impl<T: Presenter + ?Sized> Presenter for Traced<'_, T> {
    /// The line goes first, so that on a terminal it stands above the text that the event becomes.
    fn present(&mut self, event: Event) -> Result<()> {
        self.trace
            .show(|| format!("Presenter.present({})", event.brief()));
        self.adapter.present(event)
    }
}

impl<T: Chance + ?Sized> Chance for Traced<'_, T> {
    fn pick(&mut self, options: usize) -> usize {
        let picked = self.adapter.pick(options);
        self.trace.show_call("Chance.pick", &options, &picked);
        picked
    }
}

impl<T: Adviser + ?Sized> Adviser for Traced<'_, T> {
    fn advise(&mut self, game: &Game) -> Option<Advice> {
        let advice = self.adapter.advise(game);
        self.trace.show_call("Adviser.advise", game, &advice);
        advice
    }

    fn review(&mut self, game: &Game) -> Option<Mistake> {
        let mistake = self.adapter.review(game);
        self.trace.show_call("Adviser.review", game, &mistake);
        mistake
    }

    fn losing_move(&mut self, game: &Game) -> Option<LosingMove> {
        let found = self.adapter.losing_move(game);
        self.trace.show_call("Adviser.losing_move", game, &found);
        found
    }
}

impl<T: RecordStore + ?Sized> RecordStore for Traced<'_, T> {
    fn keep(&mut self, record: &Record) -> Result<()> {
        let kept = self.adapter.keep(record);
        self.trace.show_call("RecordStore.keep", record, &kept);
        kept
    }

    fn keep_as(&mut self, name: Option<String>, record: &Record) -> Result<Option<String>> {
        let kept = self.adapter.keep_as(name.clone(), record);
        self.trace.show_call("RecordStore.keep_as", &name, &kept);
        kept
    }
}
