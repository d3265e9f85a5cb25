//! Saves a program's picture, unless that would put a worse one in the place of a good one.

use super::Runtime;
use crate::display::Error;
use crate::files::{Heading, Lesson, Target};
use crate::scene::Scene;

impl Runtime {
    /// Shows all that has been drawn, once the program has ended.
    pub fn show_last_picture(&self) {
        if self.settings().tracer == 1 {
            self.publish();
        } else {
            self.set_tracer(1);
        }
    }

    /// Ends any recording, and saves that or the picture.
    pub fn save(&self, target: Option<Target>) -> Result<(), Error> {
        let recorder = self.clock.swap_recorder(None);
        let lesson = self.stepping.end_lesson(&self.connection);
        let Some(target) = target.filter(|it| self.is_worth_saving(it, lesson.as_ref())) else {
            return Ok(());
        };
        // Checked again, since only now is it known which files the program loads.
        target.check_nothing_is_lost()?;
        // A copy, so that the display isn't kept waiting for the scene.
        let scene = self.connection.read(Scene::clone);
        match (recorder, lesson) {
            (Some(recorder), _) => Ok(recorder.finish(&scene)?),
            (_, Some(lesson)) => Ok(target.save_lesson(lesson, &scene, &self.page_heading())?),
            (None, None) => Ok(target.save(&scene)?),
        }
    }

    /// A program that failed before it drew can still have a page, which shows why.
    fn is_worth_saving(&self, target: &Target, lesson: Option<&Lesson>) -> bool {
        let explains_failure = |lesson: &Lesson| {
            lesson.has_error() && (!lesson.is_only_an_error() || !target.has_page_to_keep())
        };
        let is_blank = self.ending.has_failed_blank.get() && !lesson.is_some_and(explains_failure);
        !self.ending.is_given_up.get() && !is_blank
    }

    fn page_heading(&self) -> Heading {
        Heading {
            title: self.connection.title(),
            main_file: self.captions.sources.borrow_mut().main_file(),
        }
    }
}
