//! The notes of Throughline's own vault, which hold parts that a campaign makes anew.

use crate::note::Note;

const PRIVATE: &str = "> [!gm] Private notes";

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
