//! Calls the two functions that the Wheel of Fortune handout names.

use crate::findings::{Finding, Verdict};
use crate::running::{Note, Plan, Record, Runner};

/// A function, and cases of it: the phrase, the letters, and what it must return.
type Cases = (
    &'static str,
    [(&'static str, &'static str, &'static str); 3],
);

const FUNCTIONS: [Cases; 2] = [
    (
        "make_puzzle_string",
        [
            ("too hot to hoot", "ot", "'too _ot to _oot'"),
            ("rhodes college", "", "'______ _______'"),
            ("rhodes college", "lca", "'______ c_ll___'"),
        ],
    ),
    (
        "count_letter",
        [
            ("too hot to hoot", "t", "4"),
            ("too hot to hoot", "a", "0"),
            ("rhodes college", "e", "3"),
        ],
    ),
];

/// The handout says neither which argument comes first, nor what the letters are kept in.
const FORMS: [&str; 6] = [
    "PHRASE, LETTERS",
    "LETTERS, PHRASE",
    "PHRASE, list(LETTERS)",
    "list(LETTERS), PHRASE",
    "PHRASE, set(LETTERS)",
    "set(LETTERS), PHRASE",
];

/// One call, the value that it must return, and the note of how it went.
type Tried<'a> = (&'a (String, Option<String>), &'a Note);

pub(in crate::play) fn judge(runner: &Runner, main: &str) -> Option<Finding> {
    let mut plan = Plan::typing(main, &[""; 0]);
    plan.calls = FUNCTIONS.iter().flat_map(calls_of).collect();
    let run = runner.run(&plan);
    let results = run
        .notes
        .iter()
        .filter(|note| ["returned", "failed"].contains(&&*note.kind));
    let tried: Vec<Tried> = plan.calls.iter().zip(results).collect();
    if tried.len() < plan.calls.len() {
        let rule = "make_puzzle_string and count_letter should return a value";
        return Some(run.finding(Verdict::NotMet, Default::default(), rule));
    }
    let mut of_each_function = tried.chunks(tried.len() / FUNCTIONS.len());
    Some(finding_for(of_each_function.find_map(first_wrong)?, &run))
}

fn finding_for(((call, wanted), note): Tried, run: &Record) -> Finding {
    let mut reason = format!(
        "{call} should return {}",
        wanted.as_deref().unwrap_or_default()
    );
    // Many forms may have crashed. Only this call's own crash, just before its note, is evidence.
    let mut this_call = Record::default();
    let earlier = run.notes.iter().take_while(|it| !std::ptr::eq(*it, note));
    match earlier.last().filter(|_| note.kind == "failed") {
        Some(crash) => this_call.ending = crash.as_ending(),
        None => reason += &format!(", and it returns {}", note.detail(1)),
    }
    this_call.finding(Verdict::NotMet, note.place.clone(), &reason)
}

/// Each of a function's cases, in each form.
fn calls_of((name, cases): &Cases) -> Vec<(String, Option<String>)> {
    let mut calls = Vec::new();
    for form in FORMS {
        for (phrase, letters, wanted) in cases {
            let arguments = form.replace("PHRASE", &format!("{phrase:?}"));
            let arguments = arguments.replace("LETTERS", &format!("{letters:?}"));
            calls.push((format!("{name}({arguments})"), Some((*wanted).to_owned())));
        }
    }
    calls
}

/// The first wrong case of one function, in the form that it gets most cases right in.
fn first_wrong<'a>(tried: &[Tried<'a>]) -> Option<Tried<'a>> {
    let is_wrong = |(_, note): &&Tried| note.detail(0) != "1";
    let forms = tried.chunks(tried.len() / FORMS.len());
    let best = forms.min_by_key(|form| form.iter().filter(is_wrong).count())?;
    best.iter().find(is_wrong).copied()
}
