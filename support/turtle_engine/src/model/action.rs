//! Everything that a turtle can be told to do, as plain data.

use std::iter;
use std::rc::Rc;

use super::{ArcSteps, NamedShape, Pen};
use crate::scene::{Color, Mark, MarkId, Point};

/// One call's work, with its arguments already checked. Turns are to the left, in degrees.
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
    /// The parts of an action that is made of several, which are shown one at a time.
    #[inline]
    pub fn parts(&self) -> Option<Box<dyn Iterator<Item = Self>>> {
        match self {
            Self::Arc(arc) => Some(Box::new(parts_of_arc(*arc))),
            Self::PutAndMoveTo(mark, target) => {
                let parts = [Self::Put(Rc::clone(mark)), Self::MoveTo(*target)];
                Some(Box::new(parts.into_iter()))
            }
            _ => None,
        }
    }

    /// Whether the action takes the turtle somewhere.
    pub fn is_a_move(&self) -> bool {
        matches!(
            self,
            Self::MoveTo(_) | Self::Arc(_) | Self::ArcSide(_) | Self::Teleport { .. }
        )
    }

    /// Whether the action adds to the picture even with the pen up.
    pub fn is_a_mark(&self) -> bool {
        matches!(
            self,
            Self::Dot(..) | Self::Stamp(_) | Self::Put(_) | Self::PutAndMoveTo(..)
        )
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

/// The sides and corners of an arc. Half a corner at each end makes them meet the true curve.
fn parts_of_arc(arc: ArcSteps) -> impl Iterator<Item = Action> {
    let side_and_corner = move |_| [Action::ArcSide(arc.side), Action::ArcCorner(arc.turn)];
    iter::once(Action::ArcCorner(arc.turn / 2.0))
        .chain((0..arc.steps).flat_map(side_and_corner))
        .chain([Action::ArcCorner(-arc.turn / 2.0)])
}
