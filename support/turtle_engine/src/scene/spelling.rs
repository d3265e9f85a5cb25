//! Guessing which name was meant.

/// A name may have one typo for each this many bytes of its length.
const BYTES_PER_TYPO: usize = 3;
/// The most typos that even a long name may have.
const MOST_TYPOS: usize = 3;

/// Looks for the `known` name that is most like `typed`. A typo is a letter added, dropped,
/// changed or swapped with the next. Returns "Did you mean …?" if there are few enough.
pub(crate) fn suggestion<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<String> {
    let typed = typed.to_lowercase();
    let allowed = (typed.len() / BYTES_PER_TYPO).clamp(1, MOST_TYPOS);
    let count_typos = |name: &str| strsim::osa_distance(&typed, &name.to_lowercase());
    let similar_in_length = known.filter(|name| name.len().abs_diff(typed.len()) <= allowed);
    let (typos, name) = similar_in_length
        .map(|name| (count_typos(name), name))
        .min()?;
    (typos <= allowed).then(|| format!("Did you mean {name:?}?"))
}
