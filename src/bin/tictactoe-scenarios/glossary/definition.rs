//! A step's words, joined to the function that carries it out.

use std::num::ParseIntError;
use std::str::FromStr;

use anyhow::{Error, Result, anyhow, bail};
use gherkin::StepType;

use super::expression::Expression;
use crate::world::World;

type Function = dyn Fn(&mut World, &[String]) -> Result<()> + Send + Sync;

pub struct Definition {
    pub kind: StepType,
    pub expression: Expression,
    pub example: String,
    /// What else people write when they mean this step. It is only for suggestions.
    pub meant_by: &'static [&'static str],
    pub(super) function: Box<Function>,
}

pub fn given<B>(expression: &'static str, function: impl StepFunction<B>) -> Definition {
    Definition::new(StepType::Given, expression, function)
}

pub fn when<B>(expression: &'static str, function: impl StepFunction<B>) -> Definition {
    Definition::new(StepType::When, expression, function)
}

pub fn then<B>(expression: &'static str, function: impl StepFunction<B>) -> Definition {
    Definition::new(StepType::Then, expression, function)
}

impl Definition {
    fn new<B>(kind: StepType, expression: &'static str, function: impl StepFunction<B>) -> Self {
        let expression = Expression::new(expression);
        Self {
            kind,
            example: expression.sample(),
            meant_by: &[],
            expression,
            function: Box::new(move |world, blanks| function.call(world, blanks)),
        }
    }

    /// Gives an example, for a step in which the usual samples would make no sense.
    pub fn for_example(mut self, example: &str) -> Self {
        self.example = example.to_owned();
        self
    }

    pub fn meant_by(mut self, sentences: &'static [&'static str]) -> Self {
        self.meant_by = sentences;
        self
    }
}

/// A function that takes the `World`, and then one argument for each blank or drawing.
pub trait StepFunction<Blanks>: Send + Sync + 'static {
    fn call(&self, world: &mut World, blanks: &[String]) -> Result<()>;
}

macro_rules! step_function {
    ($($blank:ident: $Blank:ident),*) => {
        impl<F, $($Blank),*> StepFunction<($($Blank,)*)> for F
        where
            F: Fn(&mut World, $($Blank),*) -> Result<()> + Send + Sync + 'static,
            $($Blank: FromStr<Err: Into<Error>>,)*
        {
            fn call(&self, world: &mut World, blanks: &[String]) -> Result<()> {
                let [$($blank),*] = blanks else {
                    bail!("This step's function needs one argument for each blank.");
                };
                self(world, $(read($blank)?),*)
            }
        }
    };
}

step_function!();
step_function!(first: A);
step_function!(first: A, second: B);
step_function!(first: A, second: B, third: C);

fn read<T: FromStr<Err: Into<Error>>>(blank: &str) -> Result<T> {
    blank.parse().map_err(Into::into).map_err(|error: Error| {
        if error.is::<ParseIntError>() {
            return anyhow!("The number {blank} is negative, or too large.");
        }
        error
    })
}
