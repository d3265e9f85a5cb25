//! The picture in pieces, each with the steps at which it shows.

use std::collections::BTreeMap;

use super::step::Step;
use crate::scene::{Line, Mark, MarkId, Point, Scene};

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
    pub life: Life,
}

/// The steps at which a piece comes and goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Life {
    pub drawn: Step,
    /// It is later than `drawn` if new world coordinates have moved the piece here.
    pub shown: Step,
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
        let mut pieces = self.showing.remove(&id).unwrap_or_default();
        let (kept, wanted) = match scene.mark(id) {
            Some(Mark::Line(line)) => changes_to_line(&pieces, line),
            _ if id == BACKDROP => changes_to(
                &pieces,
                [vec![background(scene)], scene.backdrop_marks()].concat(),
            ),
            other => changes_to(&pieces, other.into_iter().cloned().collect()),
        };
        let replaced = pieces.split_off(kept);
        self.showing_count = self.showing_count - replaced.len() + wanted.len();
        for (index, mark) in wanted.into_iter().enumerate() {
            let life = Life {
                drawn: replaced.get(index).map_or(step, |old| old.life.drawn),
                shown: step,
                erased: None,
            };
            pieces.push(Piece { id, mark, life });
        }
        for mut piece in replaced.into_iter().filter(|it| it.life.shown < step) {
            piece.life.erased = Some(step);
            self.erased.push(piece);
        }
        if !pieces.is_empty() {
            self.showing.insert(id, pieces);
        }
    }

    /// Gives each step a new number. What showed only between two that have become one is dropped.
    pub fn renumber(&mut self, new_numbers: &[Step]) {
        for Piece { life, .. } in self.showing.values_mut().flatten().chain(&mut self.erased) {
            life.drawn = new_numbers[life.drawn];
            life.shown = new_numbers[life.shown];
            life.erased = life.erased.map(|step| new_numbers[step]);
        }
        self.erased
            .retain(|piece| piece.life.erased != Some(piece.life.shown));
    }

    /// Every piece that ever shows, lowest first.
    pub fn in_order(&self) -> Vec<&Piece> {
        let showing = self.showing.values().flatten();
        let mut all: Vec<&Piece> = showing.chain(&self.erased).collect();
        all.sort_by_key(|piece| (piece.id, piece.life.shown));
        all
    }

    pub fn bytes(&self) -> usize {
        (self.showing_count + self.erased.len()) * BYTES_OF_A_PIECE
    }
}

/// How many of some pieces are still right, and the marks that are to follow those.
fn changes_to(pieces: &[Piece], mut wanted: Vec<Mark>) -> (usize, Vec<Mark>) {
    let pairs = pieces.iter().zip(&wanted);
    let kept = pairs
        .take_while(|(piece, mark)| piece.mark == **mark)
        .count();
    (kept, wanted.split_off(kept))
}

/// The same for a line. It has a piece for each stroke, since it grows and shrinks.
fn changes_to_line(pieces: &[Piece], line: &Line) -> (usize, Vec<Mark>) {
    let pairs = pieces.iter().zip(line.points.windows(2));
    let kept = pairs
        .take_while(|(piece, ends)| piece.mark.points() == *ends)
        .count();
    let stroke = |ends: &[Point]| Mark::line(ends.into(), line.color, line.width);
    (
        kept,
        line.points.windows(2).skip(kept).map(stroke).collect(),
    )
}

fn background(scene: &Scene) -> Mark {
    let corners = [(-FAR, -FAR), (FAR, -FAR), (FAR, FAR), (-FAR, FAR)];
    Mark::fill(corners.map(Point::from).into(), scene.background())
}
