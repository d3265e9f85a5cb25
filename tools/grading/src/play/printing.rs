//! Reads what a program printed as a person would: numbers by value, and text in any case or spacing.

use regex_lite::Regex;

/// A number, perhaps with commas between its thousands, or a row of dashes, or any other character.
const WITH_THOUSANDS: &str = r"(?<number>(\B-)?(\d{1,3}(,\d{3})+\b|\d+)(\.\d+)?|\B\.\d+)|-{2,}|\S";
const WITHOUT_THOUSANDS: &str = r"(?<number>(\B-)?\d+(\.\d+)?|\B\.\d+)|-{2,}|\S";

/// One number or character, and whether a letter touches it on the left and on the right.
struct Token {
    value: Value,
    follows_a_letter: bool,
    leads_a_letter: bool,
}

enum Value {
    Number(f64),
    Character(String),
}

impl Value {
    fn matches(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(one), Self::Number(other)) => (one - other).abs() <= 1e-9 * other.abs(),
            (Self::Character(one), Self::Character(other)) => one == other,
            _ => false,
        }
    }

    fn is_a_letter(&self) -> bool {
        matches!(self, Self::Character(text) if text.starts_with(char::is_alphabetic))
    }
}

/// The first of some texts that is not printed after those before it.
pub(super) fn first_missing<'a>(printed: &str, wanted: &'a [String]) -> Option<&'a str> {
    // `400,500` may be one number or two, and the program gets the benefit of the doubt.
    let found =
        [WITH_THOUSANDS, WITHOUT_THOUSANDS].map(|pattern| count_found(printed, wanted, pattern));
    wanted.get(found[0].max(found[1])).map(String::as_str)
}

/// Every number in a text, in order.
pub(super) fn numbers_in(text: &str) -> Vec<f64> {
    let values = tokens_of(text, WITH_THOUSANDS)
        .into_iter()
        .map(|token| token.value);
    let number = |value| match value {
        Value::Number(number) => Some(number),
        Value::Character(_) => None,
    };
    values.filter_map(number).collect()
}

/// How many of the texts, from the first, are printed in order.
fn count_found(printed: &str, wanted: &[String], pattern: &str) -> usize {
    let printed = tokens_of(printed, pattern);
    let mut rest = &printed[..];
    for (count, text) in wanted.iter().enumerate() {
        let text = tokens_of(text, pattern);
        match (0..=rest.len()).find(|&start| starts_with(&rest[start..], &text)) {
            Some(start) => rest = &rest[start + text.len()..],
            None => return count,
        }
    }
    wanted.len()
}

/// Only whole words count, or "valid" would be found in "invalid".
fn starts_with(printed: &[Token], wanted: &[Token]) -> bool {
    let Some(start) = printed.get(..wanted.len()) else {
        return false;
    };
    let cuts_before = start
        .first()
        .is_some_and(|it| it.value.is_a_letter() && it.follows_a_letter);
    let cuts_after = start
        .last()
        .is_some_and(|it| it.value.is_a_letter() && it.leads_a_letter);
    let is_same = start
        .iter()
        .zip(wanted)
        .all(|(one, other)| one.value.matches(&other.value));
    is_same && !cuts_before && !cuts_after
}

fn tokens_of(text: &str, pattern: &str) -> Vec<Token> {
    let colour_codes = Regex::new("\x1b\\[[0-9;]*[A-Za-z]").expect("the pattern is right");
    let text = colour_codes.replace_all(text, "").to_lowercase();
    // The last of a row of dots, as in `Total....20`, is no decimal point.
    let row_of_dots = Regex::new(r"\.\.(\d)").expect("the pattern is right");
    let text = row_of_dots.replace_all(&text, ".. $1");
    // Chinese has letters too, but no spaces between its words.
    let is_in_a_word = |c: char| c.is_lowercase();
    let pattern = Regex::new(pattern).expect("the pattern is right");
    let token_of = |found: regex_lite::Captures| {
        let whole = found.get(0).expect("a match has a whole");
        let number = found
            .name("number")
            .and_then(|it| it.as_str().replace(',', "").parse().ok());
        Token {
            value: number.map_or(Value::Character(whole.as_str().to_owned()), Value::Number),
            follows_a_letter: text[..whole.start()].ends_with(is_in_a_word),
            leads_a_letter: text[whole.end()..].starts_with(is_in_a_word),
        }
    };
    pattern.captures_iter(&text).map(token_of).collect()
}

#[cfg(test)]
mod tests {
    use super::first_missing;

    #[test]
    fn text_matches_in_any_case_and_spacing_and_numbers_by_value() {
        for (printed, wanted, is_found) in [
            ("The PERIMETER:400.0", "perimeter|400", true),
            ("the  area\nis 7.", "The area is 7", true),
            ("\x1b[31mred\x1b[0m 0.30000000000000004", "red|.3", true),
            ("$4,000 and 400,500", "4000", true),
            ("--400--", "400", true),
            ("Total.....1150.00 Each....20", "total|1150|each|20", true),
            ("400,500", "400|500", true),
            ("3-5 and x=-2", "3|5|-2", true),
            ("周长是400", "周长|400", true),
            ("perimeter 4000", "perimeter|400", false),
            ("400.5", "400", false),
            ("-400", "400", false),
            ("400 perimeter", "perimeter|400", false),
            ("invalid", "valid", false),
            ("4 00", "400", false),
        ] {
            let wanted: Vec<String> = wanted.split('|').map(str::to_owned).collect();
            assert_eq!(
                first_missing(printed, &wanted).is_none(),
                is_found,
                "{printed}"
            );
        }
    }
}
