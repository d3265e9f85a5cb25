/// Has the name of a tested function in another module.
pub fn load() -> String { std::fs::read_to_string("scores.txt").unwrap_or_default() }
