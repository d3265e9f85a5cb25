//! The grader's report: `cargo test --test report`.
//!
//! It runs the tests and the source checks, and prints each requirement of the
//! two handouts with its verdict and its evidence. It fails if any of them does.

#[path = "../rubric/checks/mod.rs"]
mod checks;
mod evidence;
mod requirements;

use std::path::Path;
use std::process::ExitCode;

use evidence::{Facts, Verdict};
use requirements::{Requirement, SECTIONS};

fn main() -> ExitCode {
    eprintln!("Running the tests that the report cites...");
    match Facts::gather(Path::new(env!("CARGO_MANIFEST_DIR"))) {
        Ok(facts) => report_all(&facts),
        Err(why) => {
            eprintln!("error: {why}");
            ExitCode::FAILURE
        }
    }
}

fn report_all(facts: &Facts) -> ExitCode {
    let mut verdicts = Vec::new();
    for (title, requirements) in SECTIONS {
        println!("\n{title}\n{}", "=".repeat(title.len()));
        verdicts.extend(requirements.iter().map(|item| report(item, facts)));
    }
    let count = |wanted| verdicts.iter().filter(|&&given| given == wanted).count();
    let [passed, failed, left] = [Verdict::Pass, Verdict::Fail, Verdict::Look].map(count);
    println!("\n{passed} met, {failed} not met, {left} for you to judge");
    ExitCode::from(u8::from(failed > 0))
}

fn report((wording, evidence): &Requirement, facts: &Facts) -> Verdict {
    let findings: Vec<_> = evidence.iter().map(|item| facts.judge(item)).collect();
    let verdict = findings
        .iter()
        .map(|finding| finding.0)
        .max()
        .unwrap_or(Verdict::Fail);
    println!("{}  {wording}", format!("{verdict:?}").to_uppercase());
    for line in findings.iter().flat_map(|finding| finding.1.lines()) {
        println!("        {line}");
    }
    verdict
}
