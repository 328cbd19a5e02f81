//! No model: `verify` shows that this test, which only measures the source, earns the core nothing.

#[test]
fn the_source_is_as_long_as_it_was() {
    let (now, before) = (include_str!("../src/lib.rs"), include_str!("before.txt"));
    assert_eq!(now.len(), before.len());
}
