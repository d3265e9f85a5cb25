//! Reads the XML files that a spreadsheet is a zip of.

use std::io::{Cursor, Read};

use roxmltree::{Document, Node, ParsingOptions};
use text_file::LARGEST_FILE;
use zip::ZipArchive;

use crate::problem::{Problem, quote};

pub(super) const TOO_LARGE: Problem = Problem::TooLarge("a spreadsheet");
/// Each tag takes memory, however short it is.
const MOST_TAGS: u32 = 6_000_000;
/// Searching tags inside each other, deeper than in any spreadsheet, would take hours.
const DEEPEST: usize = 50;

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unpacked. A small zip can hold gigabytes.
    room: u64,
}

impl<'a> Archive<'a> {
    /// Reads the zip's list of files, and unpacks none yet.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Problem> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let room = LARGEST_FILE;
        Ok(Self { zip, room })
    }

    /// Whether the zip holds a file, which tells what kind of document it is.
    pub fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    /// Parses one of the files, and gives what `read` makes of its outermost tag.
    pub fn read<T>(&mut self, name: &str, read: impl FnOnce(Node) -> T) -> Result<T, Problem> {
        let mut bytes = Vec::new();
        let mut file = self.zip.by_name(name).map_err(damaged)?.take(self.room + 1);
        file.read_to_end(&mut bytes).map_err(damaged)?;
        self.room = self.room.checked_sub(bytes.len() as u64).ok_or(TOO_LARGE)?;
        let xml = text_file::decode(&bytes).ok_or(damaged("it is not XML"))?;
        let options = ParsingOptions {
            nodes_limit: MOST_TAGS,
            ..ParsingOptions::default()
        };
        let document = match Document::parse_with_options(&xml.text, options) {
            Err(roxmltree::Error::NodesLimitReached) => return Err(TOO_LARGE),
            document => document.map_err(damaged)?,
        };
        if document
            .descendants()
            .any(|tag| tag.ancestors().nth(DEEPEST).is_some())
        {
            return Err(damaged("its tags are nested too deeply"));
        }
        Ok(read(document.root_element()))
    }
}

/// The refusal for a library's error, whose text is cut short and made safe to show.
fn damaged(cause: impl ToString) -> Problem {
    Problem::Damaged(quote(&cause.to_string()))
}

/// The tags of one name, at any depth inside a tag. `table:table` has the name `table`.
pub(super) fn tags<'a, 'x>(tag: Node<'a, 'x>, name: &'a str) -> impl Iterator<Item = Node<'a, 'x>> {
    tag.descendants().filter(move |it| it.has_tag_name(name))
}

/// An attribute as a whole number, which is small enough to add to without overflow.
pub(super) fn number(tag: Node, attribute: &str) -> Option<usize> {
    Some(tag.attribute(attribute)?.parse::<u32>().ok()? as usize)
}
