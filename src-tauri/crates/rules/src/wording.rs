//! Parsers' complaints, in words that a Monitor knows.

use crate::RuleSetError;

/// Puts serde's names for types into plain words.
pub fn in_plain_words(message: &str) -> String {
    [
        ("expected u8", "expected a whole number from 0 to 255"),
        ("expected i8", "expected a whole number from -128 to 127"),
        ("expected u16", "expected a whole number from 0 to 65,535"),
        ("expected u32", "expected a whole number, 0 or more"),
        ("expected i32", "expected a whole number"),
        ("expected i64", "expected a whole number"),
        ("expected f64", "expected a number"),
        ("expected a boolean", "expected true or false"),
    ]
    .iter()
    .fold(message.to_owned(), |message, (name, words)| {
        message.replace(name, words)
    })
}

/// Why serde could not read the value at this path of a command. What can be typed in a form is refused without
/// the path, and a slip that only a script can make is refused with it.
pub fn misread(path: &str, message: &str) -> String {
    let cause = in_plain_words(message.trim_end_matches('.'));
    let mistyped = cause
        .strip_prefix("invalid type: ")
        .or(cause.strip_prefix("invalid value: "))
        .and_then(|rest| rest.rsplit_once(", expected "))
        .filter(|(_, wanted)| wanted.contains("number"));
    let words = mistyped.map(|(given, wanted)| {
        match given
            .find(['"', '`'])
            .map(|at| given[at..].trim_matches(['"', '`']))
        {
            Some(given) => format!("“{given:.60}” is not {wanted}"),
            None => format!("This needs {wanted}"),
        }
    });
    let cell = path
        .strip_prefix("set_rules.rules.")
        .filter(|_| !cause.contains(" field `"));
    match (cell, words) {
        (Some(key), words) => {
            RuleSetError::about(key, &format!(": {}.", words.unwrap_or(cause))).words
        }
        (None, Some(words)) => format!("{words}."),
        (None, None) => format!("{path}: {cause}."),
    }
}

/// Why a TOML file cannot be read. The parser blames the value for a character that only looks right.
pub fn toml_cause(text: &str, error: &toml::de::Error) -> String {
    let (before, after) = error
        .span()
        .and_then(|span| text.split_at_checked(span.start))
        .unwrap_or_default();
    let start = before.rsplit('\n').next().unwrap_or_default();
    let line = start
        .chars()
        .chain(after.chars().take_while(|it| *it != '\n'));
    let mut quote = None;
    let is_broken = text.parse::<toml::Table>().is_err();
    for letter in line.filter(|_| is_broken) {
        match (quote, letter) {
            (None, '"' | '\'') => quote = Some(letter),
            (Some(opening), _) if opening == letter => quote = None,
            (Some(_), _) => {}
            (None, '#') => break,
            (None, '“' | '”' | '„' | '‘' | '’' | '«' | '»') => {
                return format!(
                    "{letter} is a typographic quotation mark: type a straight one, \""
                );
            }
            (None, '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}') => {
                return "there is a no-break space or another special space here: type a plain one"
                    .into();
            }
            (None, '−' | '–') => {
                return format!("{letter} is a typographic dash: type a plain -");
            }
            (None, _) => {}
        }
    }
    let cause = in_plain_words(error.message());
    let is_quoted_number = cause
        .strip_prefix("invalid type: string \"")
        .and_then(|rest| rest.split_once("\", expected a "))
        .filter(|(value, wanted)| wanted.contains("number") && value.parse::<f64>().is_ok());
    match is_quoted_number {
        Some((value, _)) => format!("write the number {value} without quotation marks"),
        None => cause,
    }
}
