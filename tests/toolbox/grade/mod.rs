//! `grade`, on mock submissions.

mod class;
mod marks;
mod processes;
mod report;

use super::mocks::Class;

/// A case in the JSON. Texts are still escaped.
#[derive(Debug)]
struct Case {
    name: String,
    status: String,
    seconds: Option<f64>,
    message: String,
}

fn cases_in(json: &str) -> Vec<Case> {
    let read = |case: &str| {
        let field = |name: &str, end: &str| {
            let (_, rest) = case.split_once(&format!("\"{name}\": ")).unwrap();
            rest.split(end).next().unwrap().trim_matches('"').to_owned()
        };
        let seconds = field("seconds", ",");
        Case {
            name: field("name", ", \""),
            status: field("status", ","),
            seconds: (seconds != "null").then(|| seconds.parse().unwrap()),
            message: field("message", "\"}"),
        }
    };
    json.split("{\"heading\"").skip(1).map(read).collect()
}

/// Grades `sub`, and checks that the counts and the exit code agree with the cases.
fn cases(class: &Class, options: &str) -> Vec<Case> {
    let assert = class.run(&format!("dante grade sub --json --seed 1 {options}"));
    let json = String::from_utf8(assert.get_output().stdout.clone()).unwrap();
    assert!(!json.trim_end().contains(char::is_control));
    let cases = cases_in(&json);
    assert!(!cases.is_empty(), "{assert:?}");
    for status in ["passed", "failed", "unmet"] {
        assert!(json.contains(&format!("\"{status}\": {},", named(&cases, status).len())), "{json}");
    }
    assert.code(i32::from(!named(&cases, "failed").is_empty()));
    cases
}

/// The names of the cases that have a status.
fn named<'a>(cases: &'a [Case], status: &str) -> Vec<&'a str> {
    cases.iter().filter(|case| case.status == status).map(|case| case.name.as_str()).collect()
}

/// These fail, each by a part of its name and of its message, and no others but the random ones, which may fall
/// into the same traps.
fn assert_failures(cases: &[Case], expected: &[(&str, &str)]) {
    let failed: Vec<&Case> = cases.iter().filter(|case| case.status == "failed").collect();
    for (name, cause) in expected {
        let is_it = |case: &&Case| case.name.contains(name) && case.message.contains(cause);
        assert!(failed.iter().any(is_it), "{name}: {cause}: {failed:#?}");
    }
    for case in failed {
        let is_expected = expected.iter().any(|(name, _)| case.name.contains(name));
        assert!(is_expected || case.name.contains("random"), "{case:#?}");
        assert_eq!(case.seconds, None);
    }
}
