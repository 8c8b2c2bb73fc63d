//! The notes of Throughline's own vault, which hold parts that a campaign makes anew.

use crate::note::Note;

const PRIVATE: &str = "> [!gm] Private notes";
/// The notes that are told from the journal, by their `type`.
const TOLD: [&str; 5] = ["session", "objective", "threat", "battle", "legend"];

/// Whether it tells secret entries among the others, with nothing that would keep them from players.
pub(crate) fn mixes_in_secrets(note: &Note) -> bool {
    is_told(note) && is_for_few(note)
}

pub(crate) fn keep_secrets(note: &mut Note) {
    if mixes_in_secrets(note) {
        let both = [std::mem::take(&mut note.text), note.private_notes.clone()];
        note.private_notes = both.join("\n\n").trim().to_owned();
    }
}

/// Whether its title was kept from players, which a link to the page that it becomes would not do.
pub(crate) fn has_secret_title(note: &Note) -> bool {
    let level = note.properties.first(&["visibility"]);
    let is_named = matches!(note.exported_as().as_deref(), Some("legend" | "session"))
        || matches!(level.as_deref(), Some("public" | "veiled"));
    let is_plan = note.exported_as().as_deref() == Some("plan");
    (is_told(note) || is_plan) && is_for_few(note) && !is_named
}

fn is_told(note: &Note) -> bool {
    note.exported_as()
        .is_some_and(|it| TOLD.contains(&it.as_str()))
}

fn is_for_few(note: &Note) -> bool {
    let edition = note.properties.first(&["edition"]);
    edition.is_none_or(|it| !it.starts_with("players"))
}

/// Parts its picture and its private notes from its text, and drops the links and facts below its last rule.
pub(crate) fn take_apart(note: &mut Note) {
    let mut lines: Vec<_> = note.text.lines().collect();
    let first = lines.first().copied().unwrap_or_default();
    let is_between = |open, close| first.starts_with(open) && first.ends_with(close);
    if note.exported_as().as_deref() == Some("session") {
        // The day that it was played.
        if is_between("*", "*") {
            lines.remove(0);
        }
    } else if is_between("![[", "]]") && first.matches("[[").count() == 1 {
        note.portraits.push(lines.remove(0).to_owned());
    }
    let is_made = |line: &&str| line.is_empty() || line.starts_with("- ") || line.starts_with("[[");
    if let Some(rule) = lines.iter().rposition(|line| *line == "___")
        && lines[rule + 1..].iter().all(is_made)
    {
        lines.truncate(rule);
    }
    let is_quoted = |line: &&str| line.is_empty() || line.starts_with('>');
    let start = lines.iter().rposition(|line| *line == PRIVATE);
    let start = start.filter(|start| lines[*start..].iter().all(is_quoted));
    let private = lines.split_off(start.unwrap_or(lines.len()));
    let private = private.iter().skip(1).map(|line| {
        let line = line.strip_prefix('>').unwrap_or(line);
        line.strip_prefix(' ').unwrap_or(line)
    });
    let private: Vec<_> = private.collect();
    let texts = [lines, private].map(|it| it.join("\n").trim().to_owned());
    [note.text, note.private_notes] = texts;
}
