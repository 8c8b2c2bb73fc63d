use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use throughline_prose::{Document, for_players, hidden_passages, links};

#[rustfmt::skip]
const MARKS: &[&str] = &[
    "W", "W", "W", " W ", "é", " ", "\n", "\n", "\n\n", "\r\n", "\n> ", "> ", "\n- ", "\n1. ", "\n    ", "\t", "- [ ] ", "# ", "*", "**",
    "==", "~~", "`", "\n```", "|", "\n|a|\n|-|\n", "\\", "[", "]", "]: ", "^[", "[^a]", "\n[^a]: ", "!", "<", ">", "<div>", "---\n", "%",
    "[!note] ", "[[W]]", "![W](a.png)", "[W](https://example.org)", " https://example.org/W ",
];
const HIDING: &[&str] = &[
    "%%",
    "%%",
    "<!--",
    "-->",
    "\n> [!secret] ",
    "[!gm]",
    "[[",
    "]]",
    "](",
    ")",
];

/// Each `W` becomes a word of its own.
fn typed(marks: Vec<&'static str>) -> impl Strategy<Value = (String, Vec<String>)> {
    prop::collection::vec(select(marks), 1..24).prop_map(|marks| {
        let (mut text, mut words) = (String::new(), Vec::new());
        for letter in marks.concat().chars() {
            if letter == 'W' {
                words.push(format!("w{}x", words.len()));
                text.push_str(&words[words.len() - 1]);
            } else {
                text.push(letter);
            }
        }
        (text, words)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_word_is_lost((text, words) in typed([MARKS, &HIDING[..5]].concat())) {
        let html = Document::of(&text).html(&mut |_| None);
        for word in words {
            prop_assert!(html.contains(&word), "{word} in {html}");
        }
    }

    #[test]
    fn a_word_is_either_hidden_or_shown((text, words) in typed([MARKS, HIDING, HIDING].concat())) {
        let (shown, hidden) = (for_players(&text), hidden_passages(&text).concat());
        for word in words {
            prop_assert_ne!(shown.contains(&word), hidden.contains(&word), "{}", word);
        }
        prop_assert_eq!(hidden_passages(&shown), [""; 0]);
        prop_assert!(!Document::of(&shown).html(&mut |_| None).contains("for-monitor"));
        prop_assert!(links(&text).is_sorted_by(|a, b| a.range.end <= b.range.start));
        Document::of(&text).words();
    }

    #[test]
    fn a_comment_is_hidden_wherever_it_stands(
        (before, _) in typed(MARKS.iter().copied().filter(|it| !it.contains(['`', '%'])).collect()),
        (within, _) in typed(MARKS.iter().copied().filter(|it| !it.contains('%')).collect()),
        (after, _) in typed([MARKS, HIDING].concat()),
        (open, close) in select(&[("%%", "%%"), ("<!--", " -->")][..]),
    ) {
        let text = format!("{before}{open}SECRET{}SECRET{close}{after}", within.replace("--", ""));
        prop_assert!(!for_players(&text).contains("SECRET"));
    }
}
