//! Tidies up at Ctrl+C.

/// Has Ctrl+C restore the terminal, call the program's own function and delete any half-saved
/// file, before it ends all.
pub(super) fn tidy_up_on_interrupt(on_interrupt: Option<fn()>) {
    shared_terminal::on_interrupt(move || {
        shared_terminal::restore();
        if let Some(on_interrupt) = on_interrupt {
            on_interrupt();
        }
        safe_output::file::exit_without_drafts(shared_terminal::INTERRUPTED);
    });
}
