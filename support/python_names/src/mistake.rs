//! A call that can't be carried out, and the exception that Python raises for it.

use turtle_engine::host::Limit;

/// A result whose error is only the cause of a mistake.
pub(crate) type Outcome<T> = Result<T, String>;

/// What a call gives, or the mistake in it.
pub type CallResult<T> = Result<T, Mistake>;

/// Why a call was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// What CPython's `turtle` raises.
    pub exception: Exception,
    /// The cause, in words for the program's author.
    pub message: String,
}

/// Python's exceptions, under their own names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "Python documents its own")]
pub enum Exception {
    AttributeError,
    KeyError,
    MemoryError,
    OSError,
    TclError,
    TurtleGraphicsError,
    TypeError,
    ValueError,
    ZeroDivisionError,
    /// Not Python's: the clock has reached the time that the program was to run until.
    TimeIsUp,
}

impl Exception {
    /// A mistake that raises this exception.
    pub fn saying(self, message: impl ToString) -> Mistake {
        Mistake {
            exception: self,
            message: message.to_string(),
        }
    }
}

impl Mistake {
    /// The same mistake, for a function that raises another exception than most do.
    pub(crate) fn raising(self, exception: Exception) -> Self {
        exception.saying(self.message)
    }
}

/// Most mistakes that the turtle itself finds are a `TurtleGraphicsError`.
impl From<String> for Mistake {
    fn from(message: String) -> Self {
        Exception::TurtleGraphicsError.saying(message)
    }
}

impl From<&str> for Mistake {
    fn from(message: &str) -> Self {
        message.to_owned().into()
    }
}

impl From<Limit> for Mistake {
    fn from(limit: Limit) -> Self {
        match limit {
            Limit::TimeIsUp => Exception::TimeIsUp.saying(""),
            Limit::TooLarge(message) => Exception::MemoryError.saying(message),
        }
    }
}
