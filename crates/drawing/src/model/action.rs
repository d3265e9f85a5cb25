//! Everything that a turtle can be told to do, as plain data.

use std::rc::Rc;

use super::{ArcSteps, NamedShape, Pen};
use crate::scene::{Color, Mark, MarkId, Point};

/// One call's work, with its arguments already checked. Turns are to the left, in degrees.
#[derive(Clone)]
pub(crate) enum Action {
    MoveTo(Point),
    Turn(f64),
    Arc(ArcSteps),
    /// A move of this length along one side of an arc.
    ArcSide(f64),
    /// The turn between two sides of an arc. It is never animated.
    ArcCorner(f64),
    Teleport {
        target: Point,
        /// Whether a fill ends before the jump, and begins again after it.
        splits_fill: bool,
    },
    SetPen(Rc<Pen>),
    SetShape(Rc<NamedShape>),
    BeginFill,
    EndFill,
    /// A dot of this diameter.
    Dot(f64, Color),
    /// A stamp, under an id that was reserved for it.
    Stamp(MarkId),
    ClearStamps(Rc<[MarkId]>),
    /// Puts a finished mark, such as text, on top of the picture.
    Put(Rc<Mark>),
    PutAndMoveTo(Rc<Mark>, Point),
    Clear,
    Reset,
    Undo,
    SetUndoSize(usize),
    /// Sets how many angle units make a full turn.
    SetFullCircle(f64),
    BeginPoly,
    EndPoly,
    /// A call that left the turtle as it was, such as lowering a pen that is down.
    Nothing,
}

impl Action {
    /// Splits the action into those that are shown one at a time. Most have one part.
    #[inline]
    pub fn parts(&self) -> impl Iterator<Item = Self> {
        let count = match self {
            Self::Arc(arc) => 2 * u64::from(arc.steps) + 2,
            Self::PutAndMoveTo(..) => 2,
            _ => 1,
        };
        (0..count).map(move |number| match self {
            Self::Arc(arc) if number == 0 => Self::ArcCorner(arc.turn / 2.0),
            Self::Arc(arc) if number == count - 1 => Self::ArcCorner(-arc.turn / 2.0),
            Self::Arc(arc) if number % 2 == 1 => Self::ArcSide(arc.side),
            Self::Arc(arc) => Self::ArcCorner(arc.turn),
            Self::PutAndMoveTo(mark, _) if number == 0 => Self::Put(Rc::clone(mark)),
            Self::PutAndMoveTo(_, target) => Self::MoveTo(*target),
            whole => whole.clone(),
        })
    }

    /// Whether Python shows a new frame after the action, and so waits and handles events.
    pub fn makes_a_frame(&self) -> bool {
        !matches!(
            self,
            Self::ArcCorner(_)
                | Self::SetUndoSize(_)
                | Self::SetFullCircle(_)
                | Self::BeginPoly
                | Self::EndPoly
                | Self::Nothing
        )
    }
}
