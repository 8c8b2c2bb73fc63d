//! Dice as people type them, on any keyboard, put into one spelling.

/// The letter for a die: English, German, Nordic, Polish and Czech, Finnish, Turkish, Russian and Greek, and
/// what the D key gives on a Russian layout.
pub(super) const DIE: [&str; 10] = ["d", "w", "t", "k", "n", "z", "д", "к", "ζ", "в"];

/// Keeps the letter case, which tells `K` from `k`. Unicode's own folding would also turn `d6²` into `d62`.
pub(super) fn plain(typed: &str) -> String {
    let shifted = |letter: char, from: char, to: char| {
        char::from_u32(letter as u32 - from as u32 + to as u32).unwrap_or(letter)
    };
    let letters = typed.chars().filter_map(|letter| {
        Some(match letter {
            '！'..='～' => shifted(letter, '！', '!'),
            '٠'..='٩' => shifted(letter, '٠', '0'),
            '۰'..='۹' => shifted(letter, '۰', '0'),
            '‐'..='―' | '−' | '﹣' | 'ー' => '-',
            '×' | '·' | '⋅' | '∙' | '∗' | '✕' | 'х' | 'Х' => '*',
            '÷' | '∕' => '/',
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
            _ => letter,
        })
    });
    letters.collect()
}
