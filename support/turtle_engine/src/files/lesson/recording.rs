//! Records each step of a program, and merges steps once there are too many.

use std::time::Duration;

use super::exchange::{Exchange, Input};
use super::pieces::Pieces;
use super::poses::Poses;
use super::step::{Step, StepRecord, Thinning};
use crate::scene::{Caption, Scene, Voice};

/// Past this many steps, neighbouring steps are merged.
const MOST_STEPS: usize = 250_000;
/// Merging stops here, since by then a page's size is all in its last picture.
pub(super) const FEWEST_MERGED_STEPS: usize = 500;
/// A program that shows fewer frames than this is a drawing that was made out of sight.
const FEWEST_FRAMES_OF_A_GAME: usize = 5;

pub(crate) struct Lesson {
    pub(super) steps: Vec<StepRecord>,
    pub(super) pieces: Pieces,
    pub(super) poses: Poses,
    pub(super) exchange: Exchange,
    thinning: Thinning,
    /// How many steps the program has taken, and how many frames it has shown.
    pub(super) steps_taken: usize,
    frames: usize,
}

impl Lesson {
    /// Starts from a scene as it stands.
    pub fn of(scene: &Scene) -> Self {
        let mut poses = Poses::default();
        poses.update_all(scene, 0);
        let start = StepRecord {
            caption: Caption::default(),
            time: Duration::ZERO,
            is_whole: true,
        };
        Self {
            steps: vec![start],
            pieces: Pieces::of(scene),
            poses,
            exchange: Exchange::default(),
            thinning: Thinning::new(false, 1),
            steps_taken: 0,
            frames: 0,
        }
    }

    /// Records what a step has changed, going by the scene's journal.
    /// `only_turtle` is the one cursor that can have changed, if that is known.
    pub fn record(&mut self, scene: &mut Scene, record: StepRecord, only_turtle: Option<usize>) {
        if self.steps_taken > 0 {
            self.steps.pop_if(|latest| !self.thinning.keeps(latest));
        }
        self.steps_taken += 1;
        self.steps.push(record);
        let step = self.last_step();
        self.exchange.settle_at(step);
        for id in scene.take_changed_marks() {
            self.pieces.update(scene, id, step);
        }
        match only_turtle {
            Some(index) => self.poses.update(scene, index, step),
            None => self.poses.update_all(scene, step),
        }
        if step > MOST_STEPS {
            self.merge_steps();
        }
    }

    /// Notes that the latest step's picture has been shown.
    pub fn end_frame(&mut self) {
        if let Some(latest) = self.steps.last_mut().filter(|it| !it.is_whole) {
            latest.is_whole = true;
            self.frames += 1;
        }
    }

    pub fn say(&mut self, voice: Voice, text: &str) {
        self.exchange.say(voice, text);
    }

    pub fn note_input(&mut self, input: Input) {
        self.exchange.inputs.push((None, input));
    }

    /// About how much memory the recording takes.
    pub fn bytes(&self) -> usize {
        self.pieces.bytes() + self.poses.bytes()
    }

    pub fn has_error(&self) -> bool {
        self.steps.iter().any(|step| step.caption.error.is_some())
    }

    /// Whether the program failed before it took any step, as it does at a `SyntaxError`.
    pub fn is_only_an_error(&self) -> bool {
        self.steps_taken == 1 && self.has_error()
    }

    pub(super) fn last_step(&self) -> Step {
        self.steps.len() - 1
    }

    pub(super) fn is_a_game(&self) -> bool {
        self.frames >= FEWEST_FRAMES_OF_A_GAME
    }

    /// Makes each of a game's frames one step, or else each two steps one.
    pub(super) fn merge_steps(&mut self) {
        let has_enough_frames = self.frames >= FEWEST_MERGED_STEPS;
        let to_frames = has_enough_frames && !self.thinning.only_frames;
        // `further` thins the steps so far, and `self.thinning` those that are still to come.
        let further = Thinning::new(to_frames, if to_frames { 1 } else { 2 });
        let new_numbers = further.apply_to(&mut self.steps);
        self.thinning.only_frames |= to_frames;
        self.thinning.one_in *= further.one_in;
        self.pieces.renumber(&new_numbers);
        self.poses.renumber(&new_numbers);
        self.exchange.renumber(&new_numbers);
    }
}
