//! Turns the reader's JSON into facts. What is missing counts as empty.

use serde_json::Value;

use crate::code::{Code, Evidence, Function, Role, Use};
use crate::findings::{Check, CheckId, Finding, Verdict};

const OWN_CHECKS: [CheckId; 4] = [
    CheckId::FilesClosed,
    CheckId::FileErrors,
    CheckId::ThreeFiles,
    CheckId::SuiteComment,
];

pub(super) fn code(json: &Value) -> Code {
    let check = |id: CheckId| Check::new(id, list(&json["checks"][id.to_string()], finding));
    Code {
        functions: list(&json["functions"], function),
        has_suite: json["has_suite"] == true,
        suite_uses: list(&json["suite_uses"], one_use),
        unreadable: list(&json["unreadable"], finding),
        own_checks: OWN_CHECKS.map(check).into(),
    }
}

fn function(json: &Value) -> Function {
    Function {
        file: text(&json["file"]),
        line: number(&json["line"]),
        name: text(&json["name"]),
        length: number(&json["length"]),
        has_comment: json["has_comment"] == true,
        role: match json["role"].as_str() {
            Some("main") => Role::Main,
            Some("test-case") => Role::TestCase,
            Some("test-helper") => Role::TestHelper,
            _ => Role::Ordinary,
        },
        draws: evidence(&json["draws"]),
        plays: evidence(&json["plays"]),
        uses: list(&json["uses"], one_use),
    }
}

fn one_use(json: &Value) -> Use {
    Use {
        function: number(&json["function"]),
        is_certain: json["is_certain"] == true,
    }
}

fn evidence(json: &Value) -> Option<Evidence> {
    json.is_object().then(|| Evidence {
        line: number(&json["line"]),
        what: text(&json["what"]),
        is_certain: json["is_certain"] == true,
    })
}

fn finding(json: &Value) -> Finding {
    let verdict = match json["verdict"].as_str() {
        Some("not-met") => Verdict::NotMet,
        _ => Verdict::Look,
    };
    let file = text(&json["file"]);
    let line = number(&json["line"]);
    let mut finding = Finding::new(verdict, &file, line, text(&json["reason"]));
    finding.function = text(&json["function"]);
    finding
}

fn list<T>(json: &Value, convert: fn(&Value) -> T) -> Vec<T> {
    json.as_array().into_iter().flatten().map(convert).collect()
}

fn text(json: &Value) -> String {
    json.as_str().unwrap_or_default().to_owned()
}

fn number(json: &Value) -> usize {
    json.as_u64().unwrap_or_default() as usize
}
