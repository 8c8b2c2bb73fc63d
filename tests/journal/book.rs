use campaign::Target;
use serde_json::json;
use throughline_tests::Table;

use crate::{edition, objective, sample};

fn values<'a>(html: &'a str, attribute: &str) -> Vec<&'a str> {
    html.split(&format!(" {attribute}=\""))
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap())
        .collect()
}

fn chart(table: &Table, target: Target) -> String {
    journal::pictures(&table.campaign.page(&"monitor".into(), &target).unwrap())
}

#[test]
fn the_book_fetches_nothing_and_every_link_leads_somewhere() {
    for who in ["monitor", "players"] {
        let book = edition(&sample(), who).book();
        let (anchors, links) = (values(&book, "id"), values(&book, "href"));
        assert!(links.len() > 100);
        assert!(
            book.contains(
                "VP by round, ending at 24 for Reach Militia and 17 for Combine Bailiffs"
            )
        );
        for link in links {
            assert!(anchors.contains(&link.strip_prefix('#').unwrap()), "{link}");
        }
        assert!(
            ["<script", " src=", "url(", "@import"]
                .iter()
                .all(|fetch| !book.contains(fetch))
        );
        assert_eq!(book.contains("Crake covers"), who == "monitor");
        assert_eq!(book.contains("laundry list"), who == "monitor");
    }
}

#[test]
fn a_chart_names_its_turning_points_in_the_pages_colours() {
    let chart = chart(&sample(), Target::Objective("gate".into()));
    assert!(chart.contains("Progress over time, ending at 3 of 8"));
    let turns = [
        "Progress Test: Failure",
        "Double Down",
        "Marshal Dacre’s Fumble",
        "Progress Test: Fumble",
        "Failed",
    ];
    assert!(
        chart.contains(&turns.map(|turn| format!("<li>{turn}</li>")).concat()),
        "{chart}"
    );
    assert!(
        values(&chart, "stroke")
            .into_iter()
            .chain(values(&chart, "fill"))
            .all(|colour| !colour.starts_with('#')),
        "{chart}"
    );
}

#[test]
fn a_legends_chart_follows_both_numbers() {
    let chart = chart(&sample(), Target::Legend("odile".into()));
    assert!(
        chart.contains("Stability from 55 to 53, and Legend skill from 4 to 14"),
        "{chart}"
    );
}

#[test]
fn one_point_is_no_chart() {
    assert_eq!(
        chart(
            &Table::new(json!([objective("o", "New")])),
            Target::Objective("o".into())
        ),
        ""
    );
}

#[test]
fn typed_words_keep_their_own_direction_and_hidden_passages_are_marked() {
    let table = Table::new(json!([
        {"do": "add_objective", "title": "Gate", "difficulty": "basic", "consequence": "מצא Ana היום"},
        {"do": "note", "text": "Rain. %%He did it.%%"},
    ]));
    let book = edition(&table, "monitor").book();
    assert!(book.contains("If it fails: <bdi>מצא Ana היום</bdi>."));
    assert!(
        book.contains(".prose .for-monitor::before") && book.contains("<div class=\"prose\"><p")
    );
}
