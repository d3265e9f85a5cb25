//! One turtle's whole state, and what each action does to it.

use std::rc::Rc;

use super::history::{Checkpoint, DEFAULT_UNDO_SIZE, History, UndoKind};
use super::own_marks::OwnMarks;
use super::{Action, DEFAULT_SHAPE, NamedShape, Navigator, Pen};
use crate::scene::{Color, Cursor, Height, Mark, MarkId, Point, Scene};

/// About how much memory a turtle takes before it has done anything, with its cursors.
const BYTES_OF_A_NEW_TURTLE: usize = 1500;

pub(crate) struct TurtleState {
    /// Which of the scene's cursors shows this turtle. It has none once the screen is cleared.
    pub cursor_index: Option<usize>,
    pub navigator: Navigator,
    /// Shared with the history, which keeps each earlier pen.
    pub pen: Rc<Pen>,
    pub shape: Rc<NamedShape>,
    pub marks: OwnMarks,
    pub history: History,
    /// The undo buffer's size after `clear`, which in Python is the one that it was made with.
    pub first_undo_size: usize,
}

impl TurtleState {
    /// Makes a turtle, and adds its cursor to the scene.
    pub fn new(navigator: Navigator, shape: Rc<NamedShape>, scene: &mut Scene) -> Self {
        let mut turtle = Self {
            cursor_index: Some(scene.cursors.len()),
            navigator,
            pen: Rc::new(Pen::NEW),
            shape,
            marks: OwnMarks::default(),
            history: History::new(DEFAULT_UNDO_SIZE),
            first_undo_size: DEFAULT_UNDO_SIZE,
        };
        turtle.marks.start_line(scene);
        scene.add_cursor(turtle.cursor());
        turtle
    }

    /// Makes a new turtle in the same state, with no marks and nothing to undo.
    pub fn copy(&mut self, scene: &mut Scene) -> Self {
        self.marks.start_line(scene);
        let mut copy = Self::new(self.navigator, Rc::clone(&self.shape), scene);
        copy.marks = self.marks.unfinished_work(scene);
        copy.marks.start_line(scene);
        copy.history = History::new(self.history.size);
        copy.first_undo_size = self.first_undo_size;
        copy.set_pen(Rc::clone(&self.pen), scene);
        copy
    }

    /// Notes how the turtle stands before an action, if `undo` can take that action back.
    pub fn remember(&mut self, action: &Action) {
        let kind = match action {
            Action::MoveTo(_) | Action::Turn(_) | Action::Arc(_) => UndoKind::Ordinary,
            Action::Dot(..) | Action::PutAndMoveTo(..) => UndoKind::Ordinary,
            Action::SetPen(_) => UndoKind::SetPen(Rc::clone(&self.pen)),
            Action::Put(_) => UndoKind::MarkOnly,
            Action::EndFill if self.marks.fill_has_area() => UndoKind::MarkOnly,
            Action::BeginFill => UndoKind::BeginFill,
            Action::Teleport { splits_fill, .. } if *splits_fill => UndoKind::BeginFill,
            Action::Teleport { .. } => UndoKind::Ordinary,
            Action::Stamp(id) => UndoKind::Stamp(*id),
            _ => return,
        };
        self.history.push(Checkpoint {
            kind,
            position: self.navigator.position,
            direction: self.navigator.direction,
            drawn: self.marks.drawn_so_far(),
        });
    }

    /// Carries out an action at once. One that has [parts](Action::parts) comes as those.
    pub fn apply(&mut self, action: &Action, scene: &mut Scene) {
        let is_redrawn = self.is_redrawn_by(action);
        self.carry_out(action, scene);
        if is_redrawn && let Some(index) = self.cursor_index {
            scene.raise_cursor(index);
        }
    }

    /// Whether Python redraws the turtle after an action, which brings it to the top.
    fn is_redrawn_by(&self, action: &Action) -> bool {
        match action {
            Action::ArcCorner(_) => true,
            Action::Stamp(_) => false,
            Action::EndFill => self.marks.fill.is_some(),
            Action::Undo => self.history.undo_redraws_turtle(),
            _ => action.makes_a_frame(),
        }
    }

    fn carry_out(&mut self, action: &Action, scene: &mut Scene) {
        match *action {
            Action::MoveTo(target) => self.move_to(target, scene),
            Action::ArcSide(length) => self.move_to(self.navigator.ahead(length), scene),
            Action::Turn(degrees) | Action::ArcCorner(degrees) => self.turn(degrees, scene),
            Action::Teleport {
                target,
                splits_fill,
            } => self.teleport(target, splits_fill, scene),
            Action::SetPen(ref pen) => self.set_pen(Rc::clone(pen), scene),
            Action::SetShape(ref shape) => self.set_shape(Rc::clone(shape), scene),
            Action::BeginFill => self.marks.begin_fill(self.navigator.position, scene),
            Action::EndFill => self.marks.end_fill(self.pen.fill, scene),
            Action::Dot(diameter, color) => self.dot(diameter, color, scene),
            Action::Stamp(id) => self.marks.add_stamp(id, &self.cursor(), scene),
            Action::ClearStamps(ref stamps) => self.clear_stamps(stamps, scene),
            Action::Put(ref mark) => self.marks.put_on_top(Mark::clone(mark), scene),
            Action::Clear => self.clear(scene),
            Action::Reset => self.reset(scene),
            Action::Undo => self.undo(scene),
            Action::SetUndoSize(size) => self.history = History::new(size),
            Action::SetFullCircle(units) => self.navigator.full_circle = units,
            Action::BeginPoly => self.marks.begin_polygon(self.navigator.position),
            Action::EndPoly => self.marks.is_recording_polygon = false,
            Action::Nothing => {}
            Action::Arc(_) | Action::PutAndMoveTo(..) => unreachable!("it is applied in parts"),
        }
    }

    /// Whether an action would add to the picture, or to a fill that will be in it.
    pub fn is_marked_by(&self, action: &Action) -> bool {
        let draws_as_it_moves = self.pen.down || self.marks.fill.is_some();
        action.is_a_mark() || (action.is_a_move() && draws_as_it_moves)
    }

    /// Whether it is there to be looked at: it is visible, and has been given a shape.
    pub fn is_a_sprite(&self) -> bool {
        self.pen.visible && self.shape.name != DEFAULT_SHAPE
    }

    /// Whether an action may take something out of the picture.
    pub fn is_erased_by(&self, action: &Action) -> bool {
        let erases = matches!(
            action,
            Action::Clear | Action::Reset | Action::Undo | Action::ClearStamps(_)
        );
        erases && self.marks.has_any()
    }

    /// The turtle as it appears.
    pub fn cursor(&self) -> Cursor {
        let shape = self.shape.shape.clone();
        let (matrix, width) = self.pen.matrix_and_outline_width(shape.is_compound());
        Cursor {
            visible: self.pen.visible,
            position: self.navigator.position,
            direction: self.navigator.direction,
            shape,
            matrix,
            fill: self.pen.fill,
            outline: self.pen.color,
            width,
            height: Height::default(),
        }
    }

    /// About how much memory the turtle takes, apart from its marks in the scene.
    pub fn bytes(&self) -> usize {
        BYTES_OF_A_NEW_TURTLE + self.marks.bytes() + self.history.bytes()
    }

    fn move_to(&mut self, target: Point, scene: &mut Scene) {
        let start = self.navigator.position;
        self.marks.record_move(start, target, &self.pen, scene);
        self.navigator.position = target;
        if let Some(index) = self.cursor_index {
            scene.cursors[index].position = target;
        }
    }

    fn turn(&mut self, degrees: f64, scene: &mut Scene) {
        self.navigator.turn(degrees);
        if let Some(index) = self.cursor_index {
            scene.cursors[index].direction = self.navigator.direction;
        }
    }

    fn teleport(&mut self, target: Point, splits_fill: bool, scene: &mut Scene) {
        if splits_fill {
            self.marks.end_fill(self.pen.fill, scene);
        }
        let mut lifted = *self.pen;
        lifted.down = false;
        self.move_with(lifted, target, scene);
        if splits_fill {
            self.marks.begin_fill(target, scene);
        }
    }

    /// Draws a dot as Python does: by a move of no length, so it adds a corner to a fill.
    fn dot(&mut self, diameter: f64, color: Color, scene: &mut Scene) {
        let mut wide = *self.pen;
        wide.down = true;
        wide.width = diameter;
        wide.color = color;
        self.move_with(wide, self.navigator.position, scene);
    }

    /// Makes one move with another pen, and then goes back to the turtle's own.
    fn move_with(&mut self, pen: Pen, target: Point, scene: &mut Scene) {
        let own = Rc::clone(&self.pen);
        self.set_pen(Rc::new(pen), scene);
        self.move_to(target, scene);
        self.set_pen(own, scene);
    }

    fn set_pen(&mut self, pen: Rc<Pen>, scene: &mut Scene) {
        if !pen.draws_like(&self.pen) {
            self.marks.start_line(scene);
        }
        self.pen = pen;
        self.update_cursor(scene);
    }

    fn set_shape(&mut self, shape: Rc<NamedShape>, scene: &mut Scene) {
        self.shape = shape;
        self.update_cursor(scene);
    }

    fn clear_stamps(&mut self, stamps: &[MarkId], scene: &mut Scene) {
        for &id in stamps {
            self.marks.clear_stamp(id, scene);
        }
        self.history.forget_stamps(stamps);
    }

    fn clear(&mut self, scene: &mut Scene) {
        self.marks.clear(scene);
        self.history = History::new(self.first_undo_size);
    }

    /// Goes home with a new pen. As in Python, the shape and the resize mode stay.
    fn reset(&mut self, scene: &mut Scene) {
        self.navigator.reset();
        let resize = self.pen.resize;
        self.set_pen(Rc::new(Pen { resize, ..Pen::NEW }), scene);
        self.clear(scene);
    }

    fn undo(&mut self, scene: &mut Scene) {
        let Some(before) = self.history.pop() else {
            return;
        };
        match before.kind {
            UndoKind::SetPen(pen) => self.pen = pen,
            UndoKind::BeginFill => self.marks.fill = None,
            UndoKind::Stamp(id) => self.marks.clear_stamp(id, scene),
            UndoKind::Ordinary | UndoKind::MarkOnly => {}
        }
        self.marks.go_back_to(before.drawn, scene);
        self.navigator.position = before.position;
        self.navigator.direction = before.direction;
        self.update_cursor(scene);
    }

    fn update_cursor(&self, scene: &mut Scene) {
        if let Some(index) = self.cursor_index {
            scene.set_cursor(index, self.cursor());
        }
    }
}
