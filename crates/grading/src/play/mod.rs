//! The checks that run a game.
pub(crate) fn play(
    _: &crate::submission::Submission,
    _: &[crate::code::SourceFile],
    _: &std::path::Path,
    _: bool,
    _: &mut crate::Graded,
) {
}
