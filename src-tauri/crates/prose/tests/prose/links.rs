use throughline_prose::{Addresses, Document, Part, Picture, links};

use crate::html;

fn names(text: &str) -> Vec<String> {
    let links = links(text);
    let spellings = links[0].spellings();
    spellings.iter().map(|it| it.name.to_owned()).collect()
}

#[test]
fn a_link_is_read_the_most_literal_way_first() {
    assert_eq!(names("[[ Ana ]]"), ["Ana"]);
    assert_eq!(
        names("[[People/Ana.md]]"),
        ["People/Ana.md", "People/Ana", "Ana.md", "Ana"]
    );
    assert_eq!(
        names("[[Room #2#Traps\\|here]]"),
        ["Room #2#Traps|here", "Room #2#Traps", "Room #2", "Room"]
    );
    assert_eq!(
        names("[her](Ana%20Voss.md)")[1..],
        ["Ana Voss.md", "Ana Voss"]
    );
    assert_eq!(names("[[Save [it]]]"), ["Save [it]"]);
}

#[test]
fn code_pictures_and_the_web_are_no_links() {
    assert_eq!(
        links("`[[a]]` ![[map.PNG]] ![b](c.png) [d](https://example.org) [[]] [[ | ]]"),
        []
    );
}

#[test]
fn a_link_that_names_nothing_is_its_words() {
    for (typed, words) in [
        ("[[Rusk]]", "Rusk"),
        ("[[Rusk|the old man]]", "the old man"),
        (
            "[[Rusk#Youth]] [[Rusk#^a1]] [[#Youth]] [[Room #2]]",
            "Rusk › Youth Rusk Youth Room #2",
        ),
        ("News![[Ana]] and ![[Bo]]", "News!Ana and Bo"),
        ("|a|b|\n|-|-|\n|[[x|c]]|[[x\\|d]]|", "a b c d"),
    ] {
        assert_eq!(Document::of(typed).words(), words);
    }
    assert_eq!(
        html("[[People/Rusk]]"),
        r#"<p><bdi class="missing" data-name="Rusk">People/Rusk</bdi></p>"#
    );
}

#[test]
fn a_name_is_never_markup() {
    let parts = [
        Part::Typed("News!"),
        Part::Name("*<b>%%"),
        Part::Typed("(x) \u{fdd0}0\u{fdd1}"),
    ];
    assert_eq!(
        Document::read(parts).html(&mut |part| Some(format!("#{part}"))),
        "<p dir=\"auto\">News!<a dir=\"auto\" href=\"#1\">*&lt;b&gt;%%</a>(x) 0</p>\n"
            .replace("#1\"", "#1\" rel=\"noopener noreferrer\"")
    );
}

#[test]
fn a_picture_is_the_campaigns_or_else_its_words() {
    struct OneMap;
    impl Addresses for OneMap {
        fn link(&mut self, _: usize) -> Option<String> {
            None
        }
        fn picture(&mut self, picture: &Picture) -> Option<String> {
            (picture.name == "old map.png").then(|| "pictures/1".into())
        }
    }
    let document =
        Document::of("![[old map.png|300]] ![The keep](old%20map.png) ![[a.jpg|Ana]] ![](b.gif)");
    assert_eq!(document.pictures().len(), 4);
    assert_eq!(document.words(), "old map.png The keep Ana b.gif");
    let shown = document.html(&mut OneMap);
    assert_eq!(shown.matches("<img src=\"pictures/1\"").count(), 2);
    assert!(shown.contains("> Ana b.gif<"), "{shown}");
    assert_eq!(
        html("![Map](https://example.org/m.png)"),
        r#"<p><a href="https://example.org/m.png">Map</a></p>"#
    );
}
