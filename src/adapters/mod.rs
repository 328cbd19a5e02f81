//! The outer ring: everything that touches the world. Adapters know the core; it never knows them.

pub mod notation;
#[cfg(feature = "random")]
pub mod random;
#[cfg(feature = "scripted")]
pub mod scripted;
