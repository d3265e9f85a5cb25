//! Answers a Python program's calls, until it ends.
//!
//! Python sends `(calls, ticket)`. Each call is `(name, receiver, arguments)`, and perhaps its
//! keywords after that. With a ticket, it waits for `(ticket, exception, value, status)`, which is
//! about the last of the calls. Before that, the exception `"question"` may have it ask the user
//! something, and send the bare answer.
//! `turtle_games/link.py` is the other side.

use std::cell::RefCell;
use std::io;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use python_names::{Binding, CallResult, Exception, Mistake, Value};
use turtle_engine::Screen;
use turtle_engine::host::{Host, Status};

use crate::channel::Channel;
use crate::marshal::Data;
use crate::objects::Objects;
use crate::story::Story;
use crate::{CutShort, marks};

/// How long a GIF holds the picture at each question in the terminal.
const THINKING_SECONDS: f64 = 0.7;

/// What a program is about to do, or has just done.
#[derive(Clone, Copy)]
pub enum Moment<'a> {
    /// It will read a line, after showing this prompt.
    Question(&'a str),
    /// It will call this method of a turtle or the screen, with these values before any keywords.
    Call(&'a str, &'a [Value]),
    /// It will wait in its main loop, with no timer to come.
    Waiting,
    /// It has read this file.
    Loaded(&'a Path),
    /// It has raised an exception, as this says.
    Error(&'a str),
}

pub(crate) struct Server<'a> {
    binding: Binding,
    screen: &'a Screen,
    channel: Rc<RefCell<Channel>>,
    objects: Objects,
    watch: &'a mut dyn FnMut(Moment),
    /// A mistake that Python has yet to hear of, because it didn't wait for that call.
    mistake: Option<Mistake>,
    status_sent: Option<Status>,
    story: Story,
    is_reading_line: bool,
    /// Whether the clock has reached its end. Nothing more is drawn after that.
    pub time_is_up: bool,
    /// Whether the program ran to its last line, and has a picture to keep up.
    pub keeps_window: bool,
    /// How long a main loop runs timers when nobody is watching.
    unwatched_time: Duration,
    /// Whether a main loop has ended only because nobody is there to close the window.
    is_past_main_loop: bool,
    pub cut_short: Option<CutShort>,
    /// Whether the program ended with no exception, once a Python that started us has said.
    pub has_succeeded: Option<bool>,
}

impl<'a> Server<'a> {
    pub fn new(
        screen: &'a Screen,
        channel: Channel,
        unwatched_time: Duration,
        watch: &'a mut dyn FnMut(Moment),
    ) -> Self {
        let channel = Rc::new(RefCell::new(channel));
        let for_questions = Rc::clone(&channel);
        let binding = Binding::new(screen);
        let ask = move |text: &str| for_questions.borrow_mut().ask(text);
        binding.host().take_over_events(ask);
        Self {
            binding,
            screen,
            channel,
            objects: Objects::new(),
            watch,
            mistake: None,
            status_sent: None,
            story: Story::default(),
            is_reading_line: false,
            time_is_up: false,
            keeps_window: false,
            unwatched_time,
            is_past_main_loop: false,
            cut_short: None,
            has_succeeded: None,
        }
    }

    pub fn host(&self) -> &Host {
        self.binding.host()
    }

    /// Carries out one message's calls. An error means that Python has gone.
    pub fn serve_one(&mut self) -> io::Result<()> {
        let message = self.channel.borrow_mut().receive()?;
        let Some([Data::List(calls), ticket]) = items_of(message) else {
            return Err(io::ErrorKind::InvalidData.into());
        };
        self.story.forget_line(self.host());
        if ticket != Data::None && std::mem::take(&mut self.is_reading_line) {
            self.host().set_reading_line(false);
        }
        let mut value = Data::None;
        for call in calls {
            value = self.carry_out_unless_stopped(call);
        }
        if ticket == Data::None {
            Ok(())
        } else {
            self.reply(ticket, value)
        }
    }

    fn carry_out_unless_stopped(&mut self, call: Data) -> Data {
        // The calls after a mistake would not have been made if Python had known of it.
        if self.mistake.is_none() && !self.time_is_up {
            match self.carry_out(call) {
                Ok(result) => return result,
                Err(mistake) if mistake.exception == Exception::TimeIsUp => self.time_is_up = true,
                Err(mistake) => self.mistake = Some(mistake),
            }
        }
        Data::None
    }

    fn reply(&mut self, ticket: Data, value: Data) -> io::Result<()> {
        let (exception, value) = match self.mistake.take() {
            _ if self.time_is_up => (Data::text("TimeIsUp"), Data::None),
            Some(Mistake { exception, message }) => {
                (Data::Text(format!("{exception:?}")), Data::Text(message))
            }
            None => (Data::None, value),
        };
        let reply = Data::Tuple(vec![ticket, exception, value, self.status()]);
        self.channel.borrow_mut().send(&reply)
    }

    /// How the program stands, or `None` if there is nothing new to tell.
    fn status(&mut self) -> Data {
        let status = self.host().take_status();
        let released = self.objects.take_released();
        let is_known = self.status_sent.replace(status) == Some(status);
        if is_known && !status.events_are_due && released.is_empty() {
            return Data::None;
        }
        Data::Tuple(vec![
            Data::Truth(status.steps_are_instant),
            Data::Truth(status.needs_lines),
            Data::Truth(status.needs_story),
            Data::Truth(status.is_paused),
            Data::Truth(status.events_are_due),
            Data::Truth(status.takes_input),
            Data::Truth(status.is_closed),
            Data::Real(status.seconds_ahead),
            Data::Tuple(released),
        ])
    }

    fn carry_out(&mut self, call: Data) -> CallResult<Data> {
        let Data::Tuple(mut parts) = call else {
            return Err(garbled());
        };
        let keywords = if parts.len() > 3 { parts.pop() } else { None };
        match items_of(Data::Tuple(parts)) {
            Some([Data::Text(name), Data::None, Data::Tuple(values)]) => {
                if self.story.take_note(self.binding.host(), &name, &values) {
                    return Ok(Data::None);
                }
                self.handle_request(&name, &values)
            }
            Some([Data::Text(name), Data::Whole(receiver), Data::Tuple(values)]) => {
                self.call_method(&name, receiver, values, keywords)
            }
            _ => Err(garbled()),
        }
    }

    fn call_method(
        &mut self,
        name: &str,
        receiver: i64,
        values: Vec<Data>,
        keywords: Option<Data>,
    ) -> CallResult<Data> {
        let objects = &self.objects;
        let values: Vec<_> = values
            .into_iter()
            .map(|data| objects.value_of(data))
            .collect();
        (self.watch)(Moment::Call(name, &values));
        let keywords = keywords.map(|pairs| objects.value_of(pairs));
        let pairs = keywords.as_ref().map_or(Vec::new(), keyword_pairs);
        let receiver = objects.get(receiver);
        let result = self.binding.call(receiver, name, values, pairs)?;
        if self.is_past_main_loop && matches!((receiver, &result), (Value::Turtle(_), Value::None))
        {
            self.cut_short.get_or_insert(CutShort::DrewAfterMainLoop);
        }
        Ok(self.objects.data_of(&result))
    }

    /// Carries out a request that is none of the turtle's functions.
    fn handle_request(&mut self, request: &str, values: &[Data]) -> CallResult<Data> {
        match (request, values) {
            ("sleep", [Data::Real(seconds)]) => self.host().sleep(*seconds)?,
            ("end of main loop", []) => {
                let end = self.host().end_of_main_loop(self.unwatched_time);
                return Ok(Data::Real(end.as_secs_f64()));
            }
            ("wait", [Data::Real(end), Data::Real(longest)]) => {
                return self.wait_for_event(time(*end), time(*longest));
            }
            ("next handlers", [Data::Whole(depth)]) => {
                if self.host().handle_next(*depth as usize) {
                    return Ok(self.objects.take_calls());
                }
            }
            ("read text", [Data::Text(path)]) => return read_text(path),
            ("reopen", []) => {
                self.is_past_main_loop = false;
                self.host().reopen();
            }
            ("catch up", []) => {}
            _ => return self.handle_request_for_picture(request, values),
        }
        Ok(Data::None)
    }

    /// Carries out a request about the picture as a whole, such as a notebook or a test makes.
    fn handle_request_for_picture(&mut self, request: &str, values: &[Data]) -> CallResult<Data> {
        let unsaved = |cause: turtle_engine::Error| Exception::OSError.saying(cause.to_string());
        match (request, values) {
            ("has display", []) => return Ok(Data::Truth(self.host().has_display())),
            ("marks", []) => return Ok(marks::of(&self.screen.scene())),
            ("film", [Data::Text(path)]) => {
                self.host().start_film(path.as_ref()).map_err(unsaved)?
            }
            ("end film", []) => self.host().end_film().map_err(unsaved)?,
            _ => self.take_note(request, values)?,
        }
        Ok(Data::None)
    }

    /// Takes note of something that Python only has to tell.
    fn take_note(&mut self, subject: &str, values: &[Data]) -> CallResult<()> {
        match (subject, values) {
            ("input", [Data::Text(prompt)]) => self.prepare_for_input(prompt),
            ("loaded", [Data::Text(file)]) => {
                safe_output::file::note_input(Path::new(file));
                (self.watch)(Moment::Loaded(Path::new(file)));
            }
            ("error", [Data::Text(message)]) => {
                (self.watch)(Moment::Error(&self.story.with_its_line(message)));
                self.host().step_at_error(message);
            }
            ("forget", [Data::Whole(number)]) => self.objects.forget(*number),
            ("keys to prompt", [Data::Truth(is_so)]) => self.host().leave_keys_to_prompt(*is_so),
            ("ending", [Data::Truth(has_succeeded)]) => self.has_succeeded = Some(*has_succeeded),
            ("keep window", []) => self.keep_window(),
            ("drew after bye", [Data::Text(place)]) => {
                self.cut_short = Some(CutShort::DrewAfterBye(place.clone()));
            }
            _ => return Err(garbled()),
        }
        Ok(())
    }

    /// Waits in a main loop, and tells Python whether the loop goes on.
    fn wait_for_event(&mut self, end: Duration, longest: Duration) -> CallResult<Data> {
        if !self.host().has_timers() {
            (self.watch)(Moment::Waiting);
        }
        let more_can_come = self.host().wait_for_event(end, longest)?;
        self.is_past_main_loop = !more_can_come && !self.host().is_closed();
        if self.is_past_main_loop && self.host().has_timers() {
            self.cut_short = Some(CutShort::TimersLeft(self.unwatched_time));
        }
        Ok(Data::Truth(more_can_come))
    }

    /// Notes that the program has reached its last line. Only a window goes on to run its timers.
    fn keep_window(&mut self) {
        self.keeps_window = true;
        let status = self.host().take_status();
        if self.host().has_timers() && !status.takes_input && !status.is_closed {
            self.cut_short.get_or_insert(CutShort::NoMainLoop);
        }
    }

    fn prepare_for_input(&mut self, prompt: &str) {
        self.screen.linger(THINKING_SECONDS);
        self.is_reading_line = true;
        self.host().set_reading_line(true);
        (self.watch)(Moment::Question(prompt));
    }
}

/// Reads a settings file for Python, so that it is decoded as every other file is.
fn read_text(path: &str) -> CallResult<Data> {
    match text_file::read(Path::new(path)) {
        Ok(file) => Ok(Data::Text(file.text)),
        Err(cause) => Err(Exception::OSError.saying(format!("can't read {path}: {cause}."))),
    }
}

/// The items of a tuple that has just this many.
fn items_of<const N: usize>(data: Data) -> Option<[Data; N]> {
    match data {
        Data::Tuple(items) => items.try_into().ok(),
        _ => None,
    }
}

/// Reads keywords from a tuple in which each name is followed by its value.
fn keyword_pairs(keywords: &Value) -> Vec<(&str, Value)> {
    let mut pairs = Vec::new();
    if let Value::Tuple(items) = keywords {
        for pair in items.chunks(2) {
            if let [Value::Text(name), value] = pair {
                pairs.push((&**name, value.clone()));
            }
        }
    }
    pairs
}

/// Seconds as a length of time. Python's infinity is the longest that there is.
fn time(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
}

fn garbled() -> Mistake {
    Exception::ValueError.saying("the turtle got a message that it can't read")
}
