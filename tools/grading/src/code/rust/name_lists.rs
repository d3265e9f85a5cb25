//! Lists of names, written as one string so that a long list stays readable.

/// Whether a name is in a list of names that have spaces between them.
pub(super) fn is_one_of(name: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}
