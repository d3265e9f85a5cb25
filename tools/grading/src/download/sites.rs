//! Groups a download's entries by student, going by the names that each course site gives them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use regex_lite::{Captures, Regex};

use super::handin::{Handin, is_work};
use super::uploads;
use crate::submission::name_of;

const MOODLE: &str = r"^(?<name>.+)_(?<id>\d+)_assignsubmission_(?<kind>[a-z]+)_?(?<file>.*)$";
const BLACKBOARD: &str = r"^(?<who>.+)_attempt_(?<time>\d{4}(-\d\d){5})(_(?<file>.+)|\.txt)$";
/// A typed answer or a link has no file number.
const CANVAS: &str = concat!(
    r"^(?<name>.+?)(?<late>_LATE|_late)?_(?<id>[1-9]\d*)_",
    r"((?<number>[1-9]\d\d+)_(?<file>.+)|(text|link)\.html)$"
);

/// One entry of a download, and the pieces of its name.
struct Entry<'a> {
    path: &'a Path,
    pieces: Captures<'a>,
}

impl Entry<'_> {
    fn get(&self, piece: &str) -> &str {
        self.pieces.name(piece).map_or("", |found| found.as_str())
    }

    fn may_be_work(&self) -> bool {
        self.path.is_dir() || is_work(self.get("file"))
    }
}

/// A download whose entries have been grouped.
pub(super) struct Grouped {
    pub site: &'static str,
    pub handins: Vec<Handin>,
    /// The names of the entries that are nobody's.
    pub strays: Vec<String>,
}

type Group = fn(&[Entry], Option<&str>) -> Vec<Handin>;

/// Groups the entries, if most of them have one site's kind of name.
pub(super) fn group(paths: &[PathBuf], main: Option<&str>) -> Option<Grouped> {
    let names: Vec<String> = paths.iter().map(|path| name_of(path)).collect();
    let sites: [(&str, &str, Group); 3] = [
        ("Moodle", MOODLE, moodle),
        ("Blackboard", BLACKBOARD, blackboard),
        ("Canvas", CANVAS, canvas),
    ];
    sites.into_iter().find_map(|(site, pattern, group)| {
        let pattern = Regex::new(pattern).expect("the pattern is right");
        let mut entries = Vec::new();
        let mut strays = Vec::new();
        for (name, path) in names.iter().zip(paths) {
            // Only Moodle gives its names to folders.
            match pattern
                .captures(name)
                .filter(|_| site == "Moodle" || !path.is_dir())
            {
                Some(pieces) => entries.push(Entry { path, pieces }),
                None => strays.push(name.clone()),
            }
        }
        is_a_download(&entries, &strays).then(|| Grouped {
            site,
            handins: group(&entries, main),
            strays,
        })
    })
}

/// Whether enough entries have a site's names. One student's own data files can have such names too.
fn is_a_download(entries: &[Entry], strays: &[String]) -> bool {
    let is_only_data =
        strays.iter().any(|it| is_work(it)) && !entries.iter().any(Entry::may_be_work);
    entries.len() > strays.len() && !is_only_data
}

/// The entries that have each value of one piece.
fn by_piece<'a>(entries: &'a [Entry<'a>], piece: &str) -> BTreeMap<&'a str, Vec<&'a Entry<'a>>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for entry in entries {
        groups.entry(entry.get(piece)).or_default().push(entry);
    }
    groups
}

fn moodle(entries: &[Entry], _: Option<&str>) -> Vec<Handin> {
    let handin_of = |(id, own): (&str, Vec<&Entry>)| {
        let mut handin = Handin::of(id, own[0].get("name"));
        for entry in own.iter().filter(|entry| entry.get("kind") == "file") {
            handin.add(entry.get("file"), entry.path);
        }
        handin
    };
    by_piece(entries, "id").into_iter().map(handin_of).collect()
}

fn canvas(entries: &[Entry], main: Option<&str>) -> Vec<Handin> {
    let handin_of = |(id, mut own): (&str, Vec<&Entry>)| {
        let mut handin = Handin::of(id, own[0].get("name"));
        handin.student.is_late = own.iter().any(|entry| !entry.get("late").is_empty());
        // A later upload has a higher number.
        own.sort_by_key(|entry| entry.get("number").parse::<u128>().ok());
        own.retain(|entry| !entry.get("file").is_empty());
        let files = Vec::from_iter(own.iter().map(|entry| (entry.get("file"), entry.path)));
        uploads::add_all(&mut handin, &files, main);
        handin
    };
    by_piece(entries, "id").into_iter().map(handin_of).collect()
}

fn blackboard(entries: &[Entry], _: Option<&str>) -> Vec<Handin> {
    let students = by_piece(entries, "who");
    let title_length = shared_start(students.keys().copied().collect());
    let handin_of = |(who, own): (&&str, &Vec<&Entry>)| {
        let mut receipts = own.iter().filter(|entry| entry.get("file").is_empty());
        let user = &who[title_length..];
        let named = receipts.find_map(|receipt| student_on(receipt.path, who));
        let mut handin = named.unwrap_or(Handin::of(user, user));
        let last_attempt = own.iter().map(|entry| entry.get("time")).max();
        for entry in own {
            if Some(entry.get("time")) == last_attempt && !entry.get("file").is_empty() {
                handin.add(entry.get("file"), entry.path);
            }
        }
        handin
    };
    students.iter().map(handin_of).collect()
}

/// The length of the title that all of these `Title_user` start with. Either may have underscores.
fn shared_start(names: Vec<&str>) -> usize {
    let first = names.first().copied().unwrap_or_default();
    let ends = first.rmatch_indices('_').map(|(at, _)| at + 1);
    let mut shared = ends.filter(|&end| names.iter().all(|name| name.starts_with(&first[..end])));
    shared.next().unwrap_or(0)
}

/// Reads the first line of a receipt, which is `Name: Full Name (user)`.
fn student_on(receipt: &Path, who: &str) -> Option<Handin> {
    let text = text_file::read(receipt).ok()?.text;
    let (_, student) = text.lines().next()?.split_once(':')?;
    let (name, user) = student.trim().strip_suffix(')')?.rsplit_once('(')?;
    who.ends_with(&format!("_{user}"))
        .then(|| Handin::of(user, name.trim()))
}
