//! Check boxes. One is known by how many `[ ]` and `[x]` come before it in the text.

/// Where the `[` is of all that looks like a check box.
pub(crate) fn boxes(text: &str) -> impl Iterator<Item = usize> {
    let fours = text.as_bytes().windows(4).enumerate();
    fours
        .filter(|(_, four)| matches!(four, [b' ' | b'\t', b'[', b' ' | b'x' | b'X', b']']))
        .map(|(at, _)| at + 1)
}

/// The text with one check box ticked or cleared, if it has a box of that number. The first is 0.
pub fn tick(text: &str, number: usize, done: bool) -> Option<String> {
    let at = boxes(text).nth(number)? + 1;
    let mut text = text.to_owned();
    text.replace_range(at..=at, if done { "x" } else { " " });
    Some(text)
}
