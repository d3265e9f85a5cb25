//! Calls the two functions that the Wheel of Fortune handout names.

use super::turns::squeezed;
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
    let of_each_function = tried.chunks(tried.len() / FUNCTIONS.len());
    let in_best_forms: Vec<Tried> = of_each_function.flat_map(best_form).copied().collect();
    let first = |verdict| in_best_forms.iter().find(|it| verdict_on(it) == verdict);
    let wrong = first(Verdict::NotMet).or_else(|| first(Verdict::Look))?;
    Some(finding_for(wrong, &run))
}

/// A puzzle that is only spaced out differently is for a person to judge.
fn verdict_on(((_, wanted), note): &Tried) -> Verdict {
    let wanted = squeezed(wanted.as_deref().unwrap_or_default());
    if note.detail(0) == "1" {
        Verdict::Met
    } else if !wanted.is_empty() && squeezed(note.detail(1)) == wanted {
        Verdict::Look
    } else {
        Verdict::NotMet
    }
}

fn finding_for(tried: &Tried, run: &Record) -> Finding {
    let ((call, wanted), note) = *tried;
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
    this_call.finding(verdict_on(tried), note.place.clone(), &reason)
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

/// One function's cases, in the form that suits it best.
fn best_form<'a, 'b>(tried: &'b [Tried<'a>]) -> &'b [Tried<'a>] {
    let count =
        |form: &[Tried], verdict| form.iter().filter(|it| verdict_on(it) == verdict).count();
    let forms = tried.chunks(tried.len() / FORMS.len());
    let best = forms.min_by_key(|form| (count(form, Verdict::NotMet), count(form, Verdict::Look)));
    best.unwrap_or_default()
}
