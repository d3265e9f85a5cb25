use crate::logic;

/// Takes a function and doesn't call it.
fn exists<T>(_: T) {}

#[test]
fn loads() {
    assert!(!logic::load().is_empty());
    exists(|line| logic::ask(line, &mut Vec::new()));
}
