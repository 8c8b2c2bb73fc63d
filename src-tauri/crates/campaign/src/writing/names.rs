//! Matching names without regard to case or accents.

use unicode_normalization::char::decompose_compatible;

/// Text without case or accents.
pub(crate) fn fold(text: &str) -> String {
    let mut folded = String::new();
    fold_into(text, &mut folded);
    folded
}

pub(crate) fn fold_into(text: &str, folded: &mut String) {
    folded.clear();
    if text.is_ascii() {
        folded.push_str(text);
    } else {
        for part in text.split_inclusive(|letter: char| !letter.is_ascii()) {
            let mut letters = part.chars();
            let last = letters.next_back();
            folded.push_str(letters.as_str());
            last.into_iter().for_each(|last| {
                decompose_compatible(last, |part| {
                    part.to_lowercase()
                        .for_each(|letter| push_bare(letter, folded))
                })
            });
        }
    }
    folded.make_ascii_lowercase();
}

fn push_bare(letter: char, folded: &mut String) {
    match letter {
        '\u{300}'..='\u{36f}' => {}
        '’' | '‘' => folded.push('\''),
        // Unicode does not split these into a letter and an accent.
        'ß' => folded.push_str("ss"),
        'æ' => folded.push_str("ae"),
        'œ' => folded.push_str("oe"),
        'ø' => folded.push('o'),
        'ł' => folded.push('l'),
        'đ' => folded.push('d'),
        'ı' => folded.push('i'),
        'ς' => folded.push('σ'),
        letter => folded.push(letter),
    }
}
