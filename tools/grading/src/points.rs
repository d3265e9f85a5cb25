//! A number of points.

use std::fmt;
use std::iter::Sum;
use std::str::FromStr;

/// No check is worth more than this.
const MOST_POINTS: f64 = 100_000.0;

/// Points, kept in hundredths so that they add up exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(u64);

impl Points {
    /// No points.
    pub const NONE: Self = Self(0);

    /// The same share of another total, to the nearest hundredth.
    pub(crate) fn scaled(self, out_of: Self, new_total: Self) -> Self {
        Self((f64::from(self) * new_total.0 as f64 / f64::from(out_of)).round() as u64)
    }

    /// A whole number if it can be, since `5.0` reads badly beside a mark.
    pub(crate) fn to_json(self) -> serde_json::Value {
        match self.0 % 100 {
            0 => (self.0 / 100).into(),
            _ => f64::from(self).into(),
        }
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        points.0 as f64 / 100.0
    }
}

impl TryFrom<f64> for Points {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let hundredths = number * 100.0;
        let is_exact = (hundredths - hundredths.round()).abs() < 1e-6;
        if is_exact && (0.0..=MOST_POINTS).contains(&number) {
            return Ok(Self(hundredths.round() as u64));
        }
        Err(format!(
            "points are from 0 to {MOST_POINTS}, with two decimals at most, not {number}."
        ))
    }
}

/// Reads `1.5`, or `1,5` as a spreadsheet writes it in many languages.
impl FromStr for Points {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.trim().replace(',', ".").parse::<f64>();
        Self::try_from(number.map_err(|_| format!("{text:?} is not a number of points."))?)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
    }
}
