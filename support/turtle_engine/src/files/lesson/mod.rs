//! Records each step of a program, and writes them as a page to step through.
//!
//! The picture is cut into pieces, and each is given the steps at which it shows. The page's
//! script only shows and hides them, so it has no drawing rules of its own.
//!
//! | File | Its job |
//! | --- | --- |
//! | `recording`, `page` | Keeps the steps, and writes them. Start reading here. |
//! | `step`, `exchange` | Each step's line and time, and the text, keys and clicks that came with it |
//! | `pieces`, `poses` | When each stroke, fill and text shows, and where each turtle is |
//! | `picture`, `tables`, `table`, `calls`, `sources` | Those as SVG, as rows for the script, and the source |
//! | `page.html`, `page.css`, `script/` | The page around them |

mod calls;
mod exchange;
mod page;
mod picture;
mod pieces;
mod poses;
mod recording;
mod sources;
mod step;
mod table;
mod tables;

pub(crate) use exchange::Input;
pub(crate) use page::ONLY_AN_ERROR;
pub(crate) use recording::Lesson;
pub(crate) use sources::Heading;
pub(crate) use step::StepRecord;
