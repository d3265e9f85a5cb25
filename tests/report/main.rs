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
    let facts = match Facts::gather(Path::new(env!("CARGO_MANIFEST_DIR"))) {
        Ok(facts) => facts,
        Err(why) => {
            eprintln!("error: {why}");
            return ExitCode::FAILURE;
        }
    };
    let mut verdicts = Vec::new();
    for (title, requirements) in SECTIONS {
        println!("\n{title}\n{}", "=".repeat(title.len()));
        verdicts.extend(
            requirements
                .iter()
                .map(|requirement| report(requirement, &facts)),
        );
    }
    let count = |wanted| {
        verdicts
            .iter()
            .filter(|&&verdict| verdict == wanted)
            .count()
    };
    let (passed, failed) = (count(Verdict::Pass), count(Verdict::Fail));
    println!(
        "\n{passed} met, {failed} not met, {} for you to judge",
        count(Verdict::Look)
    );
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
