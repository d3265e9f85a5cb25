//! Renaming a Rust submission's own variables, fields and functions changes no verdict.

use std::collections::BTreeSet;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use grading::{Graded, Settings, Verdict};
use syn::visit::{self, Visit};

/// New names end in words that would mislead a check which went by names.
const ENDINGS: [&str; 7] = ["guess", "word", "words", "scores", "misses", "pen", "zzz"];
/// Names that Rust or a library has too, in these submissions.
const KEPT: &str = "main fmt drop default from_str reset home words turtle";

/// The names that a submission declares.
#[derive(Default)]
struct Names {
    variables: BTreeSet<String>,
    /// Functions and fields, which may follow a `.` or a `::`.
    members: BTreeSet<String>,
}

impl Visit<'_> for Names {
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.variables.insert(pattern.ident.to_string());
    }

    fn visit_signature(&mut self, signature: &syn::Signature) {
        self.members.insert(signature.ident.to_string());
        visit::visit_signature(self, signature);
    }

    fn visit_field(&mut self, field: &syn::Field) {
        self.members
            .extend(field.ident.iter().map(ToString::to_string));
    }
}

impl Names {
    /// The text with new names. The name of a file, such as "scores.txt", is data and stays.
    fn renamed(&self, text: &str, seed: u64) -> String {
        let is_gap = |character: char| !character.is_alphanumeric() && character != '_';
        let mut new = String::new();
        for piece in text.split_inclusive(is_gap) {
            let word = piece.trim_end_matches(is_gap);
            let follows_a_dot = new.ends_with(['.', ':']) && !new.ends_with("..");
            let is_variable = self.variables.contains(word) && !follows_a_dot;
            let is_kept = new.ends_with('"') || KEPT.split(' ').any(|kept| kept == word);
            if (is_variable || self.members.contains(word)) && !is_kept {
                new += &piece.replacen(word, &new_name(word, seed), 1);
            } else {
                new += piece;
            }
        }
        new
    }
}

/// A name that depends only on the old one and the seed.
fn new_name(old: &str, seed: u64) -> String {
    let mut hasher = DefaultHasher::new();
    (old, seed).hash(&mut hasher);
    let number = hasher.finish() as usize;
    format!("n{number}_{}", ENDINGS[number % ENDINGS.len()])
}

/// Copies a submission's Rust files, with new names in them.
fn rename(source: &Path, target: &Path, seed: u64) {
    let paths = ignore::Walk::new(source).map(|entry| entry.unwrap().into_path());
    let files: Vec<PathBuf> = paths
        .filter(|path| path.extension() == Some("rs".as_ref()))
        .collect();
    let mut names = Names::default();
    for file in &files {
        names.visit_file(&syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap());
    }
    for file in &files {
        let copy = target.join(file.strip_prefix(source).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        let text = fs::read_to_string(file).unwrap();
        fs::write(copy, names.renamed(&text, seed)).unwrap();
    }
}

/// Each finding, as its check, its line and its verdict.
fn verdicts(graded: &Graded) -> Vec<(String, usize, Verdict)> {
    let mut verdicts = Vec::new();
    for check in &graded.checks {
        let findings = check.findings.iter();
        verdicts.extend(findings.map(|it| (check.id.clone(), it.line, it.verdict)));
    }
    verdicts
}

#[test]
fn renaming_everything_changes_no_verdict() {
    let all = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/data/submissions/rust");
    let paths = fs::read_dir(all).unwrap().map(|it| it.unwrap().path());
    for original in paths.filter(|path| path.is_dir()) {
        for seed in 0..5 {
            let copy = tempfile::tempdir().unwrap();
            rename(&original, copy.path(), seed);
            let both = [original.clone(), copy.path().into()];
            let graded = grading::grade(&both, &Settings::default()).unwrap();
            let [old, new] = [&graded[0], &graded[1]];
            assert_ne!(old.checks, new.checks, "nothing was renamed");
            assert_eq!(verdicts(old), verdicts(new), "{original:?}, seed {seed}");
        }
    }
}
