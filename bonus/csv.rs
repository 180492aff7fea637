//! CSV text that a spreadsheet reads as it was meant.

/// A field that stays text. An apostrophe goes before anything that could start a formula, a number or a date.
pub fn text(text: &str) -> String {
    let is_path = text.trim_start_matches('.').starts_with('/');
    let is_plain = text.chars().next().map_or(true, |first| first.is_alphabetic() || first == '_');
    let is_boolean = text.eq_ignore_ascii_case("true") || text.eq_ignore_ascii_case("false");
    let guard = if (is_plain || is_path) && !is_boolean { "" } else { "'" };
    // Where the decimal mark is a comma, spreadsheets split at semicolons.
    if text.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

/// A bare number, or an empty field.
pub fn number(number: Option<impl ToString>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}
