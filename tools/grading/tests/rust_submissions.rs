//! Grades Rust submissions in several styles, and source that is broken or far too deep.

use std::fs;
use std::path::Path;

use grading::{CheckId, Graded, Settings, Verdict};

/// Grades one folder.
fn grade(folder: &Path) -> Graded {
    grading::grade(&[folder.into()], &Settings::default())
        .unwrap()
        .remove(0)
}

/// Grades a submission of one file.
fn grade_text(code: &str) -> Graded {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.rs"), code).unwrap();
    grade(folder.path())
}

/// Each fault, as `check: function`, in order.
fn faults(graded: &Graded) -> Vec<String> {
    let mut faults = Vec::new();
    for check in &graded.checks {
        let found = check
            .findings
            .iter()
            .filter(|f| f.verdict == Verdict::NotMet);
        faults.extend(found.map(|finding| format!("{}: {}", check.id, finding.function)));
    }
    faults.sort();
    faults
}

/// Compares a submission's faults with those in its `expected.txt`.
#[track_caller]
fn assert_as_expected(name: &str) {
    let all = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/data/submissions/rust");
    let mut expected = Vec::new();
    for line in fs::read_to_string(all.join(name).join("expected.txt"))
        .unwrap()
        .lines()
    {
        let (check, functions) = line.split_once(": ").unwrap();
        expected.extend(
            functions
                .split(' ')
                .map(|function| format!("{check}: {function}")),
        );
    }
    expected.sort();
    assert_eq!(faults(&grade(&all.join(name))), expected);
}

/// The line and the reason for which a file can't be read.
fn refusal(code: &str) -> Option<(usize, String)> {
    let graded = grade_text(code);
    let finding = graded.check(CheckId::Readable).unwrap().findings.first()?;
    Some((finding.line, finding.reason.clone()))
}

#[test]
fn one_struct_that_holds_everything() {
    assert_as_expected("one_struct");
}

#[test]
fn modules_with_the_turtle_crate() {
    assert_as_expected("modules");
}

#[test]
fn a_library_built_on_logic() {
    assert_as_expected("on_logic");
}

#[test]
fn functions_and_calls_inside_macros() {
    assert_as_expected("macros");
}

#[test]
fn traits_and_their_methods() {
    assert_as_expected("traits");
}

#[test]
fn star_imports_enums_and_two_platforms() {
    assert_as_expected("starred");
}

#[test]
fn a_script_with_no_tests() {
    assert_as_expected("script");
}

#[test]
fn a_function_that_an_attribute_names_is_used_with_its_type() {
    let code = "struct Flags { #[arg(value_parser = seconds)] wait: u8 }
        /** Reads a time. */ fn seconds() {}
        #[test] fn flags() { Flags::parse(); }";
    assert_eq!(faults(&grade_text(code)), [""; 0]);
}

/// The verdict of one check, on a submission of one file.
fn verdict(id: CheckId, code: &str) -> Verdict {
    grade_text(code).check(id).unwrap().verdict()
}

#[test]
fn a_method_is_tested_only_by_a_call_on_its_own_type() {
    for (test, expected) in [
        ("let word = Word {}; word.len();", Verdict::Met),
        ("assert_eq!(Word::len(word), 4);", Verdict::Met),
        ("unknown().len();", Verdict::Look),
        ("let text: String = unknown(); text.len();", Verdict::NotMet),
        ("let len = 1; check(len, \"len\");", Verdict::NotMet),
    ] {
        let word = "struct Word {} impl Word { fn len(&self) {} }";
        let in_a_test = format!("{word} #[test] fn t() {{ {test} }}");
        assert_eq!(verdict(CheckId::Tested, &in_a_test), expected, "{test}");
        let in_an_example = format!("/// ```\n/// {test}\n/// ```\n{word}");
        assert_eq!(verdict(CheckId::Tested, &in_an_example), expected, "{test}");
    }
}

#[test]
fn only_a_driver_may_play_and_call_what_draws() {
    let sides = "fn show(pen: &mut drawing::Turtle) { pen.dot(); } fn ask() { std::io::stdin(); }";
    for (body, expected) in [
        ("ask(); show(pen);", Verdict::Met),
        ("loop { std::io::stdin(); ask(); show(pen); }", Verdict::Met),
        ("std::io::stdin(); show(pen);", Verdict::Look),
        ("ask(); pen.dot();", Verdict::Look),
        ("std::io::stdin(); pen.dot();", Verdict::NotMet),
    ] {
        let code = format!("{sides} fn turn(pen: &mut drawing::Turtle) {{ {body} }}");
        assert_eq!(verdict(CheckId::Separation, &code), expected, "{body}");
    }
}

#[test]
fn an_example_that_is_not_run_tests_nothing() {
    let code = "/// ```no_run\n/// score();\n/// ```\nfn score() {}";
    assert_eq!(verdict(CheckId::Tested, code), Verdict::NotMet);
    assert_eq!(
        verdict(CheckId::Tested, &code.replace("no_run", "")),
        Verdict::Met
    );
}

#[test]
fn a_function_may_have_thirty_lines_and_no_more() {
    for (lines, expected) in [(30, Verdict::Met), (31, Verdict::NotMet)] {
        for wrapper in ["impl A", "mod a", "trait A", "proptest!"] {
            let code = format!("{wrapper} {{ fn f() {{{}}} }}", "\n".repeat(lines - 1));
            assert_eq!(
                verdict(CheckId::FunctionLength, &code),
                expected,
                "{wrapper}"
            );
        }
    }
}

#[test]
fn a_syntax_error_is_reported_with_its_line() {
    for (code, line) in [
        ("fn a() {}\nfn b() { let = 1; }\n", 2),
        ("fn a() {}\n\nfn b() {\n", 3),
        ("fn a() {}\nconst A: &str = \"open;\n", 2),
        ("fn a() {}\n\nfn b()\n", 3),
    ] {
        assert_eq!(refusal(code).unwrap().0, line, "{code}");
    }
}

#[test]
fn a_hundred_brackets_are_read_and_more_are_refused() {
    let nested = |depth| format!("\nfn f() {}{}", "{".repeat(depth), "}".repeat(depth));
    assert_eq!(refusal(&nested(100)), None);
    for depth in [101, 100_000] {
        assert_eq!(
            refusal(&nested(depth)),
            Some((2, "it is nested over 100 deep.".to_owned()))
        );
    }
}

#[test]
fn a_chain_is_read_or_refused_and_never_overflows_the_stack() {
    for (start, link, end) in [
        ("a", "+a", ""),
        ("a", ".b()", ""),
        ("a", "?", ""),
        ("", "!", "a"),
        ("", "a=", "a"),
        ("", "return ", "a"),
        ("", "|a,b|", "a"),
        ("", "if a {} else ", "{}"),
        ("let a: ", "&", "A;"),
        ("let ", "&", "a;"),
    ] {
        let chain = |links| format!("fn f() {{ {start}{}{end} }}", link.repeat(links));
        assert_eq!(refusal(&chain(3900 / link.trim().len())), None, "{link}");
        assert!(
            refusal(&chain(20_000)).unwrap().1.contains("chains over"),
            "{link}"
        );
    }
}

#[test]
fn long_lists_are_not_chains() {
    let list = format!("const A: [i8; 9000] = [{}];", "-1, ".repeat(9000));
    let arms = format!("fn f() {{ match a {{ {} }} }}", "1 | 2 => {} ".repeat(9000));
    assert_eq!(refusal(&(list + &arms + &"fn g() {}".repeat(9000))), None);
}

#[test]
fn a_name_that_may_mean_too_many_functions_blames_none() {
    let methods = (0..200).map(|n| format!("impl T{n} {{ /** Runs. */ fn run() {{}} }}\n"));
    let code = methods.collect::<String>() + "#[test] fn all() { any().run(); }";
    assert_eq!(faults(&grade_text(&code)), [""; 0]);
}
