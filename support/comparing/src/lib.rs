//! Compares two scenes by what they show. It runs no program.
//!
//! First each part of one picture is looked for in the other, which settles most of them. Two
//! pictures can only start to differ at the edge of something. So we then look at spots along the
//! edges that are left, and ask whether the other picture shows the same colour nearby.
//!
//! Each file uses only those above it:
//!
//! | File | Its job |
//! | --- | --- |
//! | `geometry`, `tree` | Segments and rectangles, and finding those near a place |
//! | `shown` | What counts in a scene: its marks, and sometimes its turtles |
//! | `part`, `circles`, `squares`, `picture` | Those as strokes and fills, and what shows at a spot |
//! | `fault` | Whether two pictures differ at one spot |
//! | `extent`, `difference` | Where a text is, and one difference |
//! | `matching` | Which parts the other picture has too |
//! | `pieces`, `probes` | Which spots to look at |
//! | `merge`, `dashes`, `labels` | The differences in strokes and fills, dashed lines, and text and images |
//! | `outline`, `hull` | The edges that show, and the band around them all |
//! | `placement`, `guesses`, `fit` | Moving, scaling and turning the attempt onto the model |
//! | `shade`, `adjust` | Taking out of a scene what is to be overlooked |
//! | `search` | The way to lay one picture on the other that leaves the least difference |
//! | `likeness` | How alike two pictures are |
//! | `shapes`, `tidy`, `sentence`, `misplaced` | The differences in a student's words |
//! | `panel`, `overlay` | The differences as a picture |
//! | `comparison` | What a caller gets |

mod adjust;
mod circles;
mod comparison;
mod dashes;
mod difference;
mod extent;
mod fault;
mod fit;
mod geometry;
mod guesses;
mod hull;
mod labels;
mod likeness;
mod matching;
mod merge;
mod misplaced;
mod options;
mod outline;
mod overlay;
mod panel;
mod part;
mod picture;
mod pieces;
mod placement;
mod probes;
mod search;
mod sentence;
mod shade;
mod shapes;
mod shown;
mod squares;
mod tidy;
mod tree;

pub use comparison::{Comparison, compare, compare_with};
pub use options::CompareOptions;
