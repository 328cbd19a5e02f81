//! The rules of playing at a distance.
