//! Values as bytes, in version 2 of Python's `marshal` format.
//!
//! It is built into every Python, so it costs nothing to import, and it is far quicker there than
//! JSON. A value is a letter for its type, and then its contents.

use std::io::{self, BufRead, Read};

/// Python never sends anything deeper than this.
const DEEPEST_NESTING: usize = 64;
/// A large whole number is written in digits of this many bits, lowest first.
const BITS_IN_A_DIGIT: i32 = 15;

/// A value on its way to or from Python.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Data {
    None,
    Truth(bool),
    Whole(i64),
    Real(f64),
    Text(String),
    Tuple(Vec<Data>),
    /// From Python, something else: a word for its kind, and then its details. To it, a vector.
    List(Vec<Data>),
}

impl Data {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    /// Reads one value.
    pub fn read(input: &mut impl BufRead) -> io::Result<Self> {
        read_at_depth(input, 0)
    }

    /// Adds the value's bytes to `out`.
    pub fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::None => out.push(b'N'),
            Self::Truth(truth) => out.push(if *truth { b'T' } else { b'F' }),
            Self::Whole(number) => write_whole(out, *number),
            Self::Real(number) => {
                out.push(b'g');
                out.extend(number.to_le_bytes());
            }
            Self::Text(text) => {
                write_start(out, b'u', text.len() as i32);
                out.extend(text.as_bytes());
            }
            Self::Tuple(items) => write_items(out, b'(', items),
            Self::List(items) => write_items(out, b'[', items),
        }
    }
}

fn write_start(out: &mut Vec<u8>, letter: u8, number: i32) {
    out.push(letter);
    out.extend(number.to_le_bytes());
}

fn write_items(out: &mut Vec<u8>, letter: u8, items: &[Data]) {
    write_start(out, letter, items.len() as i32);
    for item in items {
        item.write(out);
    }
}

fn write_whole(out: &mut Vec<u8>, number: i64) {
    if let Ok(small) = i32::try_from(number) {
        return write_start(out, b'i', small);
    }
    let size = number.unsigned_abs();
    let count = size.ilog2() as i32 / BITS_IN_A_DIGIT + 1;
    write_start(out, b'l', count * number.signum() as i32);
    for place in 0..count {
        let digit = (size >> (place * BITS_IN_A_DIGIT)) % (1 << BITS_IN_A_DIGIT);
        out.extend((digit as u16).to_le_bytes());
    }
}

fn read_at_depth(input: &mut impl BufRead, depth: usize) -> io::Result<Data> {
    let [letter] = read_bytes(input)?;
    Ok(match letter {
        _ if depth > DEEPEST_NESTING => return Err(io::ErrorKind::InvalidData.into()),
        b'N' => Data::None,
        b'T' | b'F' => Data::Truth(letter == b'T'),
        b'i' => Data::Whole(read_i32(input)?.into()),
        b'l' => read_large_whole(input)?,
        b'g' => Data::Real(f64::from_le_bytes(read_bytes(input)?)),
        b'u' => Data::Text(read_text(input)?),
        b'(' => Data::Tuple(read_items(input, depth)?),
        b'[' => Data::List(read_items(input, depth)?),
        _ => return Err(io::ErrorKind::InvalidData.into()),
    })
}

fn read_bytes<const N: usize>(input: &mut impl BufRead) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    input.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn read_i32(input: &mut impl BufRead) -> io::Result<i32> {
    read_bytes(input).map(i32::from_le_bytes)
}

/// Reads a whole number of any size. One too large to be exact becomes a real number.
fn read_large_whole(input: &mut impl BufRead) -> io::Result<Data> {
    let signed_count = read_i32(input)?;
    let mut size = 0.0;
    for place in 0..signed_count.saturating_abs() {
        let digit = u16::from_le_bytes(read_bytes(input)?);
        if digit > 0 {
            size += f64::from(digit) * 2_f64.powi(place.saturating_mul(BITS_IN_A_DIGIT));
        }
    }
    let number = size * f64::from(signed_count.signum());
    if size < 2_f64.powi(f64::MANTISSA_DIGITS as i32) {
        return Ok(Data::Whole(number as i64));
    }
    Ok(Data::Real(number))
}

fn read_text(input: &mut impl BufRead) -> io::Result<String> {
    let length = read_i32(input)?.max(0) as usize;
    let mut bytes = Vec::with_capacity(length.min(4096));
    if input.take(length as u64).read_to_end(&mut bytes)? < length {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    // A Python string can hold half of a character, which is not UTF-8.
    let mend = |error: std::string::FromUtf8Error| String::from_utf8_lossy(error.as_bytes()).into();
    Ok(String::from_utf8(bytes).unwrap_or_else(mend))
}

fn read_items(input: &mut impl BufRead, depth: usize) -> io::Result<Vec<Data>> {
    let count = read_i32(input)?.max(0) as usize;
    let mut items = Vec::with_capacity(count.min(4096));
    for _ in 0..count {
        items.push(read_at_depth(input, depth + 1)?);
    }
    Ok(items)
}

#[cfg(test)]
mod tests {
    use super::Data;

    /// What CPython's `marshal.dumps((None, True, -2, 0.5, "é", [-(2**40)]), 2)` gives.
    const FROM_PYTHON: &[u8] =
        b"(\x06\0\0\0NTi\xfe\xff\xff\xffg\0\0\0\0\0\0\xe0?u\x02\0\0\0\xc3\xa9\
        [\x01\0\0\0l\xfd\xff\xff\xff\0\0\0\0\0\x04";

    #[test]
    fn values_are_read_and_written_as_python_does() {
        let value = Data::Tuple(vec![
            Data::None,
            Data::Truth(true),
            Data::Whole(-2),
            Data::Real(0.5),
            Data::text("é"),
            Data::List(vec![Data::Whole(-(1 << 40))]),
        ]);
        let mut written = Vec::new();
        value.write(&mut written);
        assert_eq!(written, FROM_PYTHON);
        assert_eq!(Data::read(&mut &written[..]).unwrap(), value);
    }

    #[test]
    fn a_cut_or_deep_value_is_an_error() {
        for length in 0..FROM_PYTHON.len() {
            assert!(Data::read(&mut &FROM_PYTHON[..length]).is_err());
        }
        assert!(Data::read(&mut &b"(\x01\0\0\0".repeat(100_000)[..]).is_err());
    }
}
