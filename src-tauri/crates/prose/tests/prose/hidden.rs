use throughline_prose::{for_players, front_matter, hidden_passages};

use crate::html;

#[track_caller]
fn cut(cases: &[(&str, &str)]) {
    for (typed, shown) in cases {
        assert_eq!(for_players(typed), *shown, "{typed:?}");
        let windows = format!("\u{feff}{}", typed.replace('\n', "\r\n"));
        assert_eq!(for_players(&windows), *shown, "{windows:?}");
    }
}

#[test]
fn a_comment_leaves_no_trace() {
    cut(&[
        ("a %%X%% b", "a b"),
        ("a <!-- X -->.", "a."),
        ("a <!— X —> b", "a b"),
        ("%%X%% a %%X%%", "a"),
        ("a %%X%% %%X%% b", "a b"),
        ("a **%%X%%** b", "a b"),
        ("a %%up 50%%% b", "a b"),
        ("a\n%%X%%\nb", "a\nb"),
        ("a\n\n%%\nX\n\n# X\n%%\n\nb", "a\n\nb"),
        ("- a\n- %%X%%\n- [ ] %%X%%\n- %%X%% b", "- a\n- b"),
        ("1. %%X%%\n2. a", "1. a"),
        ("> a %%X\n> X%% b\n> <!-- X -->", "> a b"),
        ("# %%X%%\na", "a"),
        (
            "|a|b|\n|-|-|\n|%%X%%|%%X%%|\n|c %%X|X%%|d|",
            "|a|b|\n|-|-|\n|c |d|",
        ),
        ("%%X%%", ""),
    ]);
}

#[test]
fn a_footnote_that_only_hidden_passages_cite_is_hidden_with_them() {
    cut(&[
        ("a %%X[^1]%%\n\n[^1]: X ![[x.png]]", "a"),
        ("a %%[X][m]%%\n\n[M]: https://example.org/X", "a"),
        (
            "[a][m] %%[X][m]%%\n\n[m]: https://b.org",
            "[a][m]\n\n[m]: https://b.org",
        ),
        (
            "> [!gm]\n> X[^X]\n\n[^x]: X\n    X[^2]\n\n[^2]: X\n\na",
            "a",
        ),
        ("a[^1] %%X[^1]%%\n\n[^1]: b", "a[^1]\n\n[^1]: b"),
        ("a[^1] %%X[^2]%%\n\n[^1]: b\n[^2]: X", "a[^1]\n\n[^1]: b"),
    ]);
    for typed in [
        "a %%b[^1]%%\n\n[^1]: X",
        "a\n\n> [!gm]\n> b[^1]\n>\n> [^1]: X",
    ] {
        let shown = html(typed);
        let (before, _) = shown.split_once('X').unwrap();
        assert_eq!(before.matches("for-monitor").count(), 2, "{shown}");
    }
}

#[test]
fn a_secret_callout_is_hidden_to_the_end_of_its_quote() {
    cut(&[
        ("a\n\n> [!secret] X\n> X\n>\n> - X\n\nb", "a\n\nb"),
        ("a\n>[!GM]- X\nX runs on\n\nb", "a\n\nb"),
        ("> [!secret]: X\nX\n\nb", "b"),
        (
            "> [!note] a\n> > [!gm|wide]\n> > X\n>\n> b",
            "> [!note] a\n>\n> b",
        ),
        ("> a\n> [!secret]\n> X", "> a"),
        ("- a\n  > [!secret]\n  > X\n- > [!gm] X\n- b", "- a\n- b"),
        ("> [!secret]\n> X\n%%X%%\n> X %%X\n\nX%% X\n\nb", "b"),
        ("> %%X%% [!secret]\n> X", ""),
        ("<div>\n> [!secret]\n> X\n\nb", "<div>\n\nb"),
        ("a\n\n\t> [!secret]\n\t> X", "a"),
        ("> [!secret]\n> ```\n> X\n> ```\n# b", "# b"),
    ]);
}

#[test]
fn front_matter_is_hidden_and_a_rule_is_not() {
    cut(&[
        ("---\nkiller: X\n---\na", "a"),
        ("\n--- \n\n- X\n---\n\na\n\n---\n\nb", "a\n\n---\n\nb"),
        ("---\nkiller: X\n---\n---\na", "___\na"),
        ("%%X%%\n---\nkiller: X\n---\na", "a"),
        ("---\n\na", "---\n\na"),
    ]);
    let parts = front_matter("---\r\naliases: [Bo]\r\n---\r\n\r\nText");
    assert_eq!(parts, Some(("aliases: [Bo]".into(), "Text".into())));
}

#[test]
fn what_is_never_closed_hides_the_rest() {
    cut(&[
        ("a %%X\n\nX", "a"),
        ("a <!-- X\n\nX %%X%% X", "a"),
        ("a <!--> X", "a"),
        ("---\nkiller: X\n\nX", ""),
    ]);
}

#[test]
fn code_stays_code_but_a_slip_is_not_code() {
    for code in [
        "`%%a%%` and `<!--`",
        "```\n%% a\n> [!secret]\n```\nb",
        "> ~~~\n> <!-- a -->\n> ~~~",
    ] {
        cut(&[(code, code)]);
    }
    cut(&[
        ("<!-- X --> `%%` a", "`%%` a"),
        ("%%X`X%% a `b`", "a `b`"),
        ("%%\n```\n%%\na %%X%%", "a"),
        ("%%X `%%` X%%", ""),
        ("it`s\n%%X%%\nit`s", "it`s\nit`s"),
        ("a\n\n    %%X%%", "a"),
        ("```\na\n%%X%%", "```\na"),
        ("a\\%%X%% b", "a\\ b"),
        ("a %<!-- X -->%X%<!-- X -->% b", "a b"),
    ]);
}

#[test]
fn the_monitor_reads_each_passage_marked() {
    assert_eq!(
        html("a %%*b*%% c"),
        r#"<p>a <span class="for-monitor"><em>b</em></span> c</p>"#
    );
    assert_eq!(
        html("> a\n> %%\n> - b\n> - c\n> %%"),
        r#"<blockquote><p>a</p><div class="for-monitor"><ul><li>b</li><li>c</li></ul></div></blockquote>"#
    );
    assert_eq!(
        html("---\na: b\n---\n> [!gm] c\n> d"),
        r#"<div class="for-monitor"><pre><code>a: b</code></pre></div><div class="for-monitor"><p class="title">c</p><p>d</p></div>"#
    );
    assert_eq!(hidden_passages("a %% b %% c <!--d"), ["b", "d"]);
}
