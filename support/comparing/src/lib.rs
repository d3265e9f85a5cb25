//! Compares two scenes by what they show. It runs no program.
//!
//! Two pictures can only start to differ at the edge of something. So we look at spots along
//! every edge in either picture, and ask whether the other shows the same colour nearby.
//!
//! | File | Its job |
//! | --- | --- |
//! | `geometry`, `tree` | Segments and rectangles, and finding those near a place |
//! | `part`, `picture` | A scene as strokes and fills, and what shows at a spot |
//! | `pieces`, `probes` | Which spots to look at |
//! | `fault` | Whether two pictures differ at one spot |
//! | `labels` | Text and images, which are matched whole |
//! | `merge` | Joins spots into lines and areas |
//! | `difference` | One difference, and its sentence |
//! | `outline` | The edges that show, as evenly spread points |
//! | `placement`, `fit` | Moving, scaling and turning the attempt onto the model |
//! | `shade`, `adjust` | Taking out of a scene what is to be overlooked |
//! | `likeness` | How alike two pictures are |
//! | `comparison` | Gathers the differences |
//! | `misplaced` | The sentence for a drawing that is only moved, scaled or turned |
//! | `overlay` | The differences as a picture |

mod adjust;
mod comparison;
mod difference;
mod fault;
mod fit;
mod geometry;
mod labels;
mod likeness;
mod merge;
mod misplaced;
mod options;
mod outline;
mod overlay;
mod part;
mod picture;
mod pieces;
mod placement;
mod probes;
mod shade;
mod tree;

pub use comparison::{Comparison, compare, compare_with};
pub use misplaced::misplacement;
pub use options::CompareOptions;
