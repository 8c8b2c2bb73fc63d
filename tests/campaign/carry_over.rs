//! A new campaign from an old one.

use campaign::{
    Campaign, CarryOver, Shelf,
    view::{Audience, Scope},
};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};
use throughline_tests::{Table, command};

use crate::random_play::{anything, party, seeded};

fn played() -> Table {
    let mut rules = json!(rules::RuleSet::default());
    rules["battles"]["victory"] = json!(3);
    Table::new(json!([
        {"do": "set_rules", "rules": rules},
        {"do": "load_pack", "text": include_str!("../fixtures/format-1/pack.toml")},
        {"do": "add_activity", "id": "sneak", "name": "Sneak"},
        {"do": "add_legend", "id": "ana", "name": "Ana"},
        {"do": "add_objective", "id": "realm", "title": "Save the realm", "difficulty": "basic"},
        {"do": "add_objective", "id": "dam", "title": "Mend the dam", "difficulty": "basic", "parent": "realm", "legends": ["ana"],
         "consequence": "Wet feet", "traits": ["timely"], "deadline": {"by": "scenes", "left": 3}},
        {"do": "add_objective", "id": "spy", "title": "Unmask Oda", "difficulty": "basic", "visibility": "secret"},
        {"do": "add_objective", "id": "vow", "title": "Keep the vow", "difficulty": "basic", "visibility": "personal", "legends": ["ana"]},
        {"do": "add_threat", "id": "flood", "title": "The flood", "segments": 4, "against": "dam", "visibility": "secret"},
        {"do": "add_page", "id": "oda", "name": "Oda", "text": "A spy", "private_notes": "Owes [[Ana]]"},
        {"do": "add_page", "id": "weir", "name": "The Wier", "visibility": "public"},
        {"do": "add_page", "id": "town", "name": "Town", "visibility": "public",
         "text": "By [[The Wier]] they must [[Unmask Oda]], or [[Unmask Oda|look about]], before [[The flood]]."},
        {"do": "edit_page", "page": "weir", "name": "The Weir"},
        {"do": "draft_note", "id": "letter", "text": "Come alone."},
        {"do": "set_up_battle", "id": "brawl", "mission": "galactica/power-relays", "armies": {"a": "Wardens", "b": "Court"},
         "legends_side": "a", "stakes": ["spy", "flood"], "draft": true},
        {"do": "plan_scene", "id": "feast", "title": "The feast"},
        {"do": "plan_scene", "id": "gate", "title": "At the gate", "private_notes": "Near [[The Wier]]", "drafts": ["letter", "brawl", "spy"], "pages": ["oda"]},
        {"do": "start_session"},
        {"do": "put_into_play", "draft": "gate"},
        {"do": "put_into_play", "draft": "letter"},
        {"do": "put_into_play", "draft": "brawl"},
        {"do": "progress", "objective": "dam", "by": 1},
        {"do": "progress_test", "objective": "dam", "roll": 2},
        {"do": "double_down", "objective": "dam", "title": "Mend every dam", "consequence": "All drown"},
        {"do": "reveal", "objective": "spy"},
        {"do": "reveal_threat", "threat": "flood"},
        {"do": "advance_threat", "threat": "flood", "by": 4},
        {"do": "edit_page", "page": "oda", "visibility": "public"},
    ]))
}

fn carried(old: &Table, keep: &[&str], played_plans: bool) -> Table {
    let keep = keep.iter().map(|&id| id.into()).collect();
    let campaign = old
        .campaign
        .carried_over("Again", &CarryOver { keep, played_plans }, old.now);
    Table {
        campaign: campaign.unwrap(),
        ..old.clone()
    }
}

fn column(list: &Value, field: &str) -> Value {
    list.as_array()
        .unwrap()
        .iter()
        .map(|it| it[field].clone())
        .collect()
}

fn page_text(table: &Table, who: &str, page: &str) -> String {
    let pages = table.campaign.chronicle(&who.into()).unwrap().pages;
    let page = pages
        .into_iter()
        .find(|it| &*it.page.id == page)
        .unwrap()
        .page;
    page.text
        .markdown(|target, words| format!("<{words}:{}>", target.id()))
}

#[test]
fn it_keeps_the_library_and_the_prep_and_nothing_that_was_played() {
    let old = played();
    let new = carried(&old, &["dam", "flood"], true);
    let view = new.view("monitor");
    assert_eq!(new.campaign.rules(), old.campaign.rules());
    assert_eq!(new.campaign.library().loaded, old.campaign.library().loaded);
    assert_eq!(
        column(&view["table"]["activities"], "name"),
        json!(["Sneak"])
    );
    assert_eq!(
        json!([
            view["legends"],
            view["journal"],
            view["owed"],
            view["table"]["session"]
        ]),
        json!([[], [], [], null])
    );

    let dam = new.objective("dam");
    assert_eq!(column(&view["objectives"], "id"), json!(["dam"]));
    assert_eq!(
        json!([
            dam["draft"],
            dam["title"],
            dam["difficulty"],
            dam["consequence"],
            dam["progress"],
            dam["parent"],
            dam["legends"]
        ]),
        json!([true, "Mend the dam", "basic", "Wet feet", 0, null, []])
    );
    assert_eq!(dam["deadline"]["countdown"]["left"], 3);
    let flood = new.seen("monitor", "threats", "flood");
    assert_eq!(
        json!([flood["draft"], flood["progress"], flood["against"]]),
        json!([true, 0, "dam"])
    );

    let plans = &view["table"]["plans"];
    assert_eq!(column(plans, "id"), json!(["gate", "feast"]));
    assert_eq!(plans[0]["private_notes"], "Near [[The Weir]]");
    assert_eq!(
        column(&plans[0]["things"], "id"),
        json!(["letter", "brawl", "oda"])
    );
    assert_eq!(
        column(&plans[0]["things"], "waits"),
        json!([true, true, true])
    );
    assert_eq!(
        view["table"]["battles"][0]["plan"]["stakes"],
        json!(["flood"])
    );

    let sequel = carried(&old, &[], false).view("monitor");
    assert_eq!(column(&sequel["table"]["plans"], "id"), json!(["feast"]));
    assert_eq!(
        json!([
            sequel["table"]["battles"],
            sequel["table"]["draft_notes"],
            sequel["threats"]
        ]),
        json!([[], [], []])
    );
}

#[test]
fn what_was_hidden_at_first_is_hidden_again() {
    let old = played();
    let mut new = carried(&old, &["realm", "spy", "vow", "flood"], true);
    for draft in ["realm", "spy", "vow", "flood"] {
        new.play(json!({"do": "put_into_play", "draft": draft}));
    }
    let view = new.view("players");
    assert_eq!(column(&view["objectives"], "id"), json!(["realm"]));
    assert_eq!(
        (column(&view["pages"], "id"), &view["threats"]),
        (json!(["weir", "town"]), &json!([]))
    );
    assert_eq!(new.objective("vow")["visibility"], "secret");

    // Whether a hidden thing goes along or stays behind, no link names it.
    for new in [&new, &carried(&old, &[], true)] {
        assert_eq!(
            page_text(new, "players", "town"),
            "By <The Weir:weir> they must …, or look about, before …."
        );
    }
    assert!(page_text(&new, "monitor", "town").contains("<Unmask Oda:spy>"));
}

#[test]
fn it_is_kept_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let shelf = Shelf::new(folder.path());
    let old = shelf.open(&shelf.create("Old").unwrap()).unwrap();
    old.play(command(
        json!({"do": "add_page", "id": "oda", "name": "Oda", "text": "A spy"}),
    ))
    .unwrap();
    let unknown = CarryOver {
        keep: vec!["oda".into()],
        ..CarryOver::default()
    };
    for (name, carry, cause) in [
        ("New", &unknown, "no objective or threat"),
        ("old", &CarryOver::default(), "already"),
        (" ", &CarryOver::default(), "cannot be empty"),
    ] {
        let refusal = shelf.carry_over(&old, name, carry).unwrap_err();
        assert!(refusal.message.contains(cause), "{refusal}");
        assert_eq!(shelf.list().unwrap().len(), 1);
    }
    let id = shelf
        .carry_over(&old, "New", &CarryOver::default())
        .unwrap();
    let pages = |it: &Campaign| it.chronicle(&Audience::Monitor).unwrap().pages;
    assert_eq!(shelf.open(&id).unwrap().read(pages), old.read(pages));
}

#[test]
fn only_the_pictures_of_pages_and_prep_go_along() {
    let mut old = Table::new(json!([]));
    for picture in ["map", "seal", "sketch", "party"] {
        old.play(
            json!({"do": "name_picture", "picture": picture, "name": format!("{picture}.png")}),
        );
    }
    old.play(json!([
        {"do": "add_page", "name": "Town", "text": "![[map.png]]", "visibility": "public"},
        {"do": "add_page", "id": "oda", "name": "Oda", "text": "![[seal.png]]"},
        {"do": "show_on_table", "page": "oda", "reveal": true},
        {"do": "plan_scene", "title": "The gate", "private_notes": "![[sketch.png]]"},
        {"do": "note", "text": "![[party.png]]"},
    ]));
    let new = carried(&old, &[], true).campaign;
    let names: Vec<_> = new
        .named_pictures()
        .into_iter()
        .map(|(_, name)| name)
        .collect();
    assert_eq!(names, ["sketch.png", "seal.png", "map.png"]);
    let seen = ["map", "seal", "sketch"]
        .map(|id| new.shows_picture(&Audience::Players, &id.into()).unwrap());
    assert_eq!(seen, [true, false, false]);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_campaign_can_be_carried_over_and_begins_untold(seed: u64) {
        let (rng, mut old) = (&mut StdRng::seed_from_u64(seed), Table::new(party()));
        for _ in 0..400 {
            let _ = old.attempt(anything(rng, &old.campaign));
        }
        let all = old.campaign.carriable();
        let keep: Vec<&str> = all.iter().map(|it| &**it.target.id()).collect();
        let new = carried(&old, &keep, true);
        let [before, after] = [&old, &new].map(|it| it.campaign.monitor_view(Scope::Everything));
        prop_assert_eq!(after.objectives.len(), before.objectives.len());
        prop_assert!(after.objectives.iter().all(|it| it.draft) && after.journal.is_empty());
        let [known, seen] = [&old, &new].map(|it| it.campaign.players_view(&Audience::Players, Scope::Everything).unwrap());
        prop_assert!(seen.objectives.is_empty() && seen.threats.is_empty() && seen.legends.is_empty());
        prop_assert!(seen.pages.iter().flatten().all(|it| known.pages.iter().flatten().any(|old| old == it)));
    }
}

#[test]
fn a_link_to_a_hidden_page_keeps_its_words_although_the_page_was_renamed() {
    let old = Table::new(json!([
        {"do": "add_page", "id": "man", "name": "The Masked Man"},
        {"do": "add_page", "id": "inn", "name": "Inn", "visibility": "public",
         "text": "Home of [[The Masked Man]].\n\n|a|b|\n|-|-|\n|[[The Masked Man]]|c|"},
        {"do": "edit_page", "page": "man", "name": "Vex the traitor"},
    ]));
    let new = carried(&old, &[], true);
    let text = |table: &Table, who: &str| {
        let page = table.campaign.open_page(&who.into(), &"inn".into(), 0);
        page.unwrap().page.text
    };
    let read = |table| text(table, "players").document().words();
    assert_eq!(read(&new), "Home of The Masked Man. a b The Masked Man c");
    assert_eq!(read(&new), read(&old));
    let links = text(&new, "monitor").0.into_iter().filter_map(|it| it.link);
    assert_eq!(
        Vec::from_iter(links.map(|it| it.id().to_string())),
        ["man"; 2]
    );
}

#[test]
fn a_public_page_gains_no_discarded_title_and_no_later_picture() {
    let old = Table::new(json!([
        {"do": "add_objective", "id": "plot", "title": "Poison", "difficulty": "basic", "draft": true},
        {"do": "add_page", "id": "inn", "name": "Inn", "visibility": "public",
         "text": "[[Poison#Clues]], [Poison](Poison.md), [[Poison|a plan]] ![[map.png|Here]]"},
        {"do": "discard_draft", "draft": "plot"},
        {"do": "name_picture", "picture": "lair", "name": "map.png"},
        {"do": "add_page", "name": "Lair", "text": "![[map.png]]"},
    ]));
    let new = carried(&old, &[], true).campaign;
    let page = new
        .open_page(&Audience::Players, &"inn".into(), 0)
        .unwrap()
        .page;
    assert_eq!(page.text.document().words(), "…, …, a plan Here");
    assert_eq!(page.text.pictures().count(), 0);
}
