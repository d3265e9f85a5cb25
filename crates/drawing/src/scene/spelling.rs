//! Guessing which name was meant.

/// "Did you mean …?", if one of the `known` names is a slip or two from `typed`.
pub(crate) fn suggestion<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<String> {
    let typed = typed.to_lowercase();
    let most_slips = (typed.len() / 3).clamp(1, 3);
    let (slips, name) = known
        .filter(|name| name.len().abs_diff(typed.len()) <= most_slips)
        .map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), name))
        .min()?;
    (slips <= most_slips).then(|| format!("Did you mean {name:?}?"))
}
