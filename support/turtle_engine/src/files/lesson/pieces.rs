//! The picture in pieces, each with the steps at which it shows.

use std::collections::BTreeMap;

use super::step::{Step, merged};
use crate::scene::{Mark, MarkId, Point, Scene};

/// The id under which the background and all that is on it are kept. No mark has it.
pub(super) const BACKDROP: MarkId = 0;
/// How far the background reaches: past the edge of any picture.
const FAR: i32 = 100_000;
const BYTES_OF_A_PIECE: usize = 400;

/// One stroke of a line, or the whole of any other mark.
pub(super) struct Piece {
    /// The id of the mark that it is part of, which says how high it lies.
    pub id: MarkId,
    pub mark: Mark,
    pub drawn: Step,
    pub erased: Option<Step>,
}

#[derive(Default)]
pub(super) struct Pieces {
    /// The pieces of each mark that is in the scene now.
    showing: BTreeMap<MarkId, Vec<Piece>>,
    showing_count: usize,
    erased: Vec<Piece>,
}

impl Pieces {
    pub fn of(scene: &Scene) -> Self {
        let mut pieces = Self::default();
        pieces.update_all(scene, 0);
        pieces
    }

    pub fn update_all(&mut self, scene: &Scene, step: Step) {
        let known: Vec<MarkId> = self.showing.keys().copied().collect();
        for id in known.into_iter().chain([BACKDROP]).chain(scene.mark_ids()) {
            self.update(scene, id, step);
        }
    }

    /// Brings one mark's pieces into line with the scene. Those that still match are kept.
    pub fn update(&mut self, scene: &Scene, id: MarkId, step: Step) {
        let wanted = cut_up(scene, id);
        let mut pieces = self.showing.remove(&id).unwrap_or_default();
        self.showing_count = self.showing_count - pieces.len() + wanted.len();
        let pairs = pieces.iter().zip(&wanted);
        let kept = pairs
            .take_while(|(piece, mark)| piece.mark == **mark)
            .count();
        for mut piece in pieces.drain(kept..).filter(|piece| piece.drawn < step) {
            piece.erased = Some(step);
            self.erased.push(piece);
        }
        pieces.extend(wanted.into_iter().skip(kept).map(|mark| Piece {
            id,
            mark,
            drawn: step,
            erased: None,
        }));
        if !pieces.is_empty() {
            self.showing.insert(id, pieces);
        }
    }

    pub fn merge_steps(&mut self) {
        for piece in self.showing.values_mut().flatten().chain(&mut self.erased) {
            piece.drawn = merged(piece.drawn);
            piece.erased = piece.erased.map(merged);
        }
        self.erased
            .retain(|piece| piece.erased != Some(piece.drawn));
    }

    /// Every piece that ever shows, lowest first.
    pub fn in_order(&self) -> Vec<&Piece> {
        let showing = self.showing.values().flatten();
        let mut all: Vec<&Piece> = showing.chain(&self.erased).collect();
        all.sort_by_key(|piece| (piece.id, piece.drawn));
        all
    }

    pub fn bytes(&self) -> usize {
        (self.showing_count + self.erased.len()) * BYTES_OF_A_PIECE
    }
}

/// The pieces that a mark has now. A line has one for each stroke, since it grows and shrinks.
fn cut_up(scene: &Scene, id: MarkId) -> Vec<Mark> {
    match scene.mark(id) {
        _ if id == BACKDROP => [vec![background(scene)], scene.backdrop_marks()].concat(),
        Some(Mark::Line(line)) => {
            let stroke = |ends: &[Point]| Mark::line(ends.into(), line.color, line.width);
            line.points.windows(2).map(stroke).collect()
        }
        other => other.into_iter().cloned().collect(),
    }
}

fn background(scene: &Scene) -> Mark {
    let corners = [(-FAR, -FAR), (FAR, -FAR), (FAR, FAR), (-FAR, FAR)];
    Mark::fill(corners.map(Point::from).into(), scene.background())
}
