//! Your own steps. See `when.rs` for examples.

use anyhow::Result;

use crate::driver::Action;
use crate::glossary::{Definition, given, then, when};
use crate::world::World;

pub fn steps() -> Vec<Definition> {
    vec![when("the players swap sides", swap_sides)]
}

fn swap_sides(world: &mut World) -> Result<()> {
    world.act(Action::Type("swap".into()))
}
