//! Matches a call's arguments to its parameters, and checks each before a turtle sees it.

use std::ops::RangeInclusive;

use turtle_engine::host::Host;
use turtle_engine::wording::suggestion;
use turtle_engine::{Color, IntoColor, Point, Screen};

use crate::limits::{LARGEST_COORDINATE, LARGEST_NUMBER, WIDEST_PEN};
use crate::mistake::{CallResult, Exception, Mistake};
use crate::value::Value;

/// A call's arguments, in the order of its parameters. `None` stands for one left out.
pub(crate) struct Arguments<'a> {
    /// Their names, with spaces between.
    parameters: &'static str,
    values: Vec<Value>,
    pub context: &'a Context,
}

/// What all of one program's calls share.
pub(crate) struct Context {
    pub host: Host,
    /// A listing forgives changed capitals, and refuses what Python would silently ignore.
    pub is_listing: bool,
}

impl<'a> Arguments<'a> {
    /// Puts each argument at its parameter's index.
    pub fn bind(
        parameters: &'static str,
        mut values: Vec<Value>,
        keywords: Vec<(&str, Value)>,
        context: &'a Context,
    ) -> CallResult<Self> {
        let names = || parameters.split_ascii_whitespace();
        if !values.is_empty() && names().nth(values.len() - 1).is_none() {
            let most = match names().count() {
                0 => "no arguments".to_owned(),
                1 => "at most 1 argument".to_owned(),
                count => format!("at most {count} arguments"),
            };
            let message = format!("it takes {most}, not {}.", values.len());
            return Err(Exception::TypeError.saying(message));
        }
        for (keyword, value) in keywords {
            let index = index_of(keyword, parameters)?;
            values.resize(values.len().max(index + 1), Value::None);
            if !matches!(values[index], Value::None) {
                return Err(Exception::TypeError.saying(format!("{keyword} is given twice.")));
            }
            values[index] = value;
        }
        Ok(Self {
            parameters,
            values,
            context,
        })
    }

    pub fn value(&self, index: usize) -> &Value {
        self.values.get(index).unwrap_or(&Value::None)
    }

    pub fn has(&self, index: usize) -> bool {
        !matches!(self.value(index), Value::None)
    }

    pub fn is_empty(&self) -> bool {
        (0..self.values.len()).all(|index| !self.has(index))
    }

    /// Reads an argument that may be left out.
    pub fn optional<'b, T>(
        &'b self,
        index: usize,
        read: impl FnOnce(&'b Self, usize) -> CallResult<T>,
    ) -> CallResult<Option<T>> {
        self.has(index).then(|| read(self, index)).transpose()
    }

    pub fn number(&self, index: usize) -> CallResult<f64> {
        self.within(index, -LARGEST_NUMBER..=LARGEST_NUMBER)
    }

    /// A coordinate or a distance, which may be far larger than any other number.
    pub fn coordinate(&self, index: usize) -> CallResult<f64> {
        self.within(index, -LARGEST_COORDINATE..=LARGEST_COORDINATE)
    }

    pub fn number_or(&self, index: usize, default: f64) -> CallResult<f64> {
        Ok(self.optional(index, Self::number)?.unwrap_or(default))
    }

    pub fn within(&self, index: usize, range: RangeInclusive<f64>) -> CallResult<f64> {
        match self.value(index).as_number() {
            Some(number) if range.contains(&number) => Ok(number),
            Some(_) => {
                let wanted = format!("from {:?} to {:?}", range.start(), range.end());
                Err(self.refused(index, &wanted))
            }
            None => Err(self.wrong(index, "a number")),
        }
    }

    /// Reads a width. Tk takes one as text too, such as an answer from `input`.
    pub fn width(&self, index: usize) -> CallResult<f64> {
        if let Value::Text(text) = self.value(index)
            && let Ok(width @ 0.0..=WIDEST_PEN) = text.trim().parse()
        {
            return Ok(width);
        }
        let width = self.within(index, 0.0..=WIDEST_PEN);
        width.map_err(|mistake| mistake.raising(Exception::TclError))
    }

    pub fn truth(&self, index: usize) -> CallResult<bool> {
        let number = self.value(index).as_number();
        number
            .map(|n| n != 0.0)
            .ok_or_else(|| self.wrong(index, "True or False"))
    }

    pub fn text(&self, index: usize) -> CallResult<&str> {
        match self.value(index) {
            Value::Text(text) => Ok(text),
            _ => Err(self.wrong(index, "a string")),
        }
    }

    /// One of a few words, in any letter case.
    pub fn choice<T: Copy>(&self, index: usize, choices: &[(&str, T)]) -> CallResult<T> {
        let word = self.text(index)?;
        let found = choices
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(word));
        found.map(|&(_, meaning)| meaning).ok_or_else(|| {
            let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
            self.refused(index, &format!("one of {}", names.join(", ")))
        })
    }

    /// The first two arguments as x and y, or the first as a pair or a turtle.
    pub fn position(&self) -> CallResult<Point> {
        if self.has(1) || !self.has(0) || self.value(0).as_number().is_some() {
            return Ok(Point::new(self.coordinate(0)?, self.coordinate(1)?));
        }
        point(self.value(0)).ok_or_else(|| self.wrong(0, "a number or a pair of numbers"))
    }

    pub fn corners(&self, index: usize) -> CallResult<Vec<Point>> {
        let corners = match self.value(index) {
            Value::Tuple(items) => items.iter().map(point).collect(),
            _ => None,
        };
        corners.ok_or_else(|| self.wrong(index, "a tuple of (x, y) pairs"))
    }

    /// One argument that is a name or a tuple.
    pub fn color(&self, index: usize, screen: &Screen) -> CallResult<Color> {
        let color = color(std::slice::from_ref(self.value(index)), screen);
        color.unwrap_or_else(|| Err(self.refused(index, "a colour")))
    }

    /// All arguments from `index` on, which may also be three numbers.
    pub fn color_from(&self, index: usize, screen: &Screen) -> CallResult<Color> {
        let color = color(self.values.get(index..).unwrap_or_default(), screen);
        color.unwrap_or_else(|| Err(self.refused(index, "a colour's name, or three numbers")))
    }

    pub fn host(&self) -> &Host {
        &self.context.host
    }

    /// As `wrong`, for what Python's turtle refuses with an error of its own.
    pub fn refused(&self, index: usize, wanted: &str) -> Mistake {
        let mistake = self.wrong(index, wanted);
        mistake.raising(Exception::TurtleGraphicsError)
    }

    /// Says that an argument is not what it must be.
    pub fn wrong(&self, index: usize, wanted: &str) -> Mistake {
        let name = self.parameters.split(' ').nth(index);
        let name = name.unwrap_or("an argument");
        Exception::TypeError.saying(match self.value(index) {
            Value::None => format!("{name} is missing. It must be {wanted}."),
            value => format!("{name} must be {wanted}, not {}.", value.describe()),
        })
    }
}

/// Which of the parameters has this name.
fn index_of(keyword: &str, parameters: &str) -> CallResult<usize> {
    let names = || parameters.split_ascii_whitespace();
    let index = names().position(|name| name.eq_ignore_ascii_case(keyword));
    index.ok_or_else(|| {
        let hint = suggestion(keyword, names()).unwrap_or_default();
        Exception::TypeError.saying(format!("it has no argument {keyword:?}. {hint}"))
    })
}

/// Reads a value as a place: a vector, a turtle or a pair of numbers.
fn point(value: &Value) -> Option<Point> {
    match value {
        Value::Point(point) => Some(*point),
        Value::Turtle(turtle) => Some(turtle.position()),
        Value::Tuple(pair) if pair.len() == 2 => {
            let coordinate =
                |value: &Value| value.as_number().filter(|n| n.abs() <= LARGEST_COORDINATE);
            Some(Point::new(coordinate(&pair[0])?, coordinate(&pair[1])?))
        }
        _ => None,
    }
}

/// Reads a name, a tuple or three numbers as a colour.
/// Returns `None` if the values don't even have the form of a colour.
fn color(values: &[Value], screen: &Screen) -> Option<CallResult<Color>> {
    let mode = screen.get_colormode();
    let color = match values {
        [Value::Text(name)] => name.into_color(mode),
        [Value::Tuple(numbers)] => return color(numbers, screen),
        [r, g, b] => (r.as_number()?, g.as_number()?, b.as_number()?).into_color(mode),
        _ => return None,
    };
    Some(color.map_err(|mistake| mistake.to_string().into()))
}
