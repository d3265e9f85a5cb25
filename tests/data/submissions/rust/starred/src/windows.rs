/// The home folder.
pub fn home() -> &'static str { "C:/Users" }
