//! Times the search.

fn main() {}
