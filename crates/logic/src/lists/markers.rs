//! The numbers, letters and bullets that the lines of a list can start with.

/// Word's own bullets arrive as `\u{f0b7}` and `\u{f0a7}`.
const BULLETS: &str = "•◦▪▫●○■□‣⁃·∙►▶➢➤→☐☑✓✔★◆❖\u{f0b7}\u{f0a7}-*+–—";
const ROMAN_UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marker {
    /// `1.`, `1)` or `(1)`.
    Number,
    Bullet,
    /// `a.`, `a)` or `(a)`.
    Letter,
    Roman,
    /// `1 `, `1:` or `1 -`.
    BareNumber,
}

impl Marker {
    const ALL: [Self; 5] = [
        Self::Number,
        Self::Bullet,
        Self::Letter,
        Self::Roman,
        Self::BareNumber,
    ];

    /// The marker that at least half of the lines have, and how many have it.
    pub fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Option<(Self, usize)> {
        let mut counts = Self::ALL.map(|marker| (marker, Count::default()));
        let mut total = 0;
        for line in lines {
            total += 1;
            for (marker, count) in &mut counts {
                if let Some((value, _)) = marker.split(line) {
                    count.add(value);
                }
            }
        }
        let mut common = counts
            .into_iter()
            .filter(|(_, count)| 2 * count.lines >= total);
        let (marker, count) = common.find(|(marker, count)| marker.is_proved_by(count))?;
        Some((marker, count.lines))
    }

    /// `E. coli` and `3 blind mice` only look marked, so such markers must also count up from 1.
    fn is_proved_by(self, count: &Count) -> bool {
        let share_out_of_order = count.out_of_order as f64 / count.lines as f64;
        let counts_up = count.steps_up > 0 && share_out_of_order < 0.1;
        match self {
            Self::Number | Self::Bullet => count.lines >= 2,
            Self::Letter | Self::Roman => counts_up,
            Self::BareNumber => counts_up && count.lines >= 3,
        }
    }

    /// If a line has this marker, gives its value and the rest of the line.
    pub fn split(self, line: &str) -> Option<(u32, &str)> {
        let (value, rest) = match self {
            Self::Bullet => (0, after_bullet(line)?),
            Self::BareNumber => after_bare_number(line)?,
            Self::Number | Self::Letter | Self::Roman => {
                let (label, rest) = after_label(line)?;
                (self.value_of(label)?, rest)
            }
        };
        Some((value, rest.trim_start()))
    }

    fn value_of(self, label: &str) -> Option<u32> {
        let label = label.to_ascii_lowercase();
        match (self, label.as_bytes()) {
            (Self::Number, _) => label.parse().ok(),
            // After z come aa, bb and so on.
            (Self::Letter, [letter @ b'a'..=b'z', more @ ..])
                if more.iter().all(|it| it == letter) =>
            {
                Some(u32::from(letter - b'a') + 1 + 26 * more.len() as u32)
            }
            (Self::Roman, _) => {
                let units = label.trim_start_matches('x');
                let tens = label.len() - units.len();
                Some((10 * tens + ROMAN_UNITS.iter().position(|&it| it == units)?) as u32)
            }
            _ => None,
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Bullet => "a bulleted list",
            Self::Letter => "a lettered list",
            Self::Number | Self::Roman | Self::BareNumber => "a numbered list",
        }
    }
}

/// The lines that have one kind of marker.
#[derive(Default)]
struct Count {
    lines: usize,
    last_value: u32,
    steps_up: usize,
    out_of_order: usize,
}

impl Count {
    fn add(&mut self, value: u32) {
        self.lines += 1;
        // A new section may start again from 1.
        if value > 1 && value - 1 == self.last_value {
            self.steps_up += 1;
        } else if value != 1 {
            self.out_of_order += 1;
        }
        self.last_value = value;
    }
}

fn after_bullet(line: &str) -> Option<&str> {
    // Word's second level of bullets is the letter o.
    let rest = line
        .strip_prefix(|c| BULLETS.contains(c))
        .or(line.strip_prefix("o\t"))?;
    if line.starts_with("**") {
        return None;
    }
    let rest = rest.trim_start();
    Some(
        rest.strip_prefix("[ ]")
            .or(rest.strip_prefix("[x]"))
            .unwrap_or(rest),
    )
}

/// Splits `12. x`, `b) x` or `(iv) x` into its label and the rest.
fn after_label(line: &str) -> Option<(&str, &str)> {
    let line = line.strip_prefix('(').unwrap_or(line);
    let (label, rest) = line.split_at(line.find(|c: char| !c.is_ascii_alphanumeric())?);
    let is_number = label.bytes().all(|byte| byte.is_ascii_digit());
    let rest = rest.strip_prefix(".)").or(rest.strip_prefix(['.', ')']))?;
    // `1.5 litres` and `a.m.` have no label.
    let is_apart = rest.is_empty() || rest.starts_with(char::is_whitespace);
    let runs_on = is_number && rest.starts_with(char::is_alphabetic);
    (!label.is_empty() && (is_apart || runs_on)).then_some((label, rest))
}

fn after_bare_number(line: &str) -> Option<(u32, &str)> {
    let (digits, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit())?);
    let value = digits.parse().ok()?;
    let rest = rest
        .trim_start()
        .strip_prefix([':', '-', '–'])
        .unwrap_or(rest);
    rest.starts_with(char::is_whitespace)
        .then_some((value, rest))
}
