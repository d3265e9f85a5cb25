//! The report page: one HTML file that needs nothing else.

use crate::findings::Graded;

/// The whole page for a class.
pub(crate) fn page(_class: &[Graded]) -> String {
    String::new()
}
