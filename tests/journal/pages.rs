//! Every export holds the pages that its edition may see.

use serde_json::json;
use tempfile::tempdir;
use throughline_tests::Table;

use crate::{edition, note, vault};

fn world() -> Table {
    Table::new(json!([
        {"do": "add_legend", "id": "ana", "name": "Ana"},
        {"do": "add_page", "id": "harbour", "name": "Old <b>Harbour</b>", "kind": "place", "aliases": ["Docks"],
         "visibility": "public", "text": "Gulls and *tar*.", "private_notes": "A tunnel.\n\n- Two guards"},
        {"do": "add_page", "id": "mara", "name": "Mara", "kind": "person", "text": "She runs the [[Docks]]."},
        {"do": "add_page", "id": "key", "name": "Bone key", "kind": "thing", "text": "It hums.",
         "visibility": "personal", "legends": ["ana"]},
        {"do": "start_session"},
        note("We reach the [[Docks]]."),
    ]))
}

fn vault_of(table: &Table, who: &str) -> std::collections::BTreeMap<String, String> {
    let folder = tempdir().unwrap();
    edition(table, who).write_vault(folder.path()).unwrap();
    vault::check(folder.path());
    vault::files(folder.path())
}

#[test]
fn each_edition_holds_its_own_pages_in_every_format() {
    let table = world();
    for (who, held) in [
        ("monitor", [true, true, true, true]),
        ("ana", [true, true, false, false]),
        ("players", [true, false, false, false]),
    ] {
        let journal = edition(&table, who);
        let vault = vault_of(&table, who).into_values().collect();
        for text in [journal.markdown(), journal.book(), vault] {
            let holds = ["Gulls", "It hums", "Mara", "Two guards"].map(|it| text.contains(it));
            assert_eq!(holds, held, "{who}: {text}");
        }
        assert!(!journal.book().contains("<b>Harbour"));
    }
}

#[test]
fn a_vault_has_a_note_for_each_page_that_says_where_it_is_mentioned() {
    let files = vault_of(&world(), "monitor");
    assert!(files["Things/Bone key.md"].contains("**Known to:** [[Legends/Ana|Ana]]"));
    let harbour = files.iter().find(|(path, _)| path.starts_with("Places/"));
    let (_, harbour) = harbour.unwrap();
    for part in [
        "type: \"place\"\n",
        "aliases: [\"Docks\"]\n",
        "> [!gm] Private notes\n>\n> A tunnel.\n",
        "**Mentioned in:** [[People/Mara|Mara]]",
        "**Told in:** [[Sessions/Game session 1|Game session 1]]",
    ] {
        assert!(harbour.contains(part), "{part} in {harbour}");
    }
}

#[test]
fn a_page_that_is_hidden_again_leaves_the_players_vault() {
    let (mut table, folder) = (world(), tempdir().unwrap());
    let write = |table: &Table| edition(table, "players").write_vault(folder.path());
    write(&table).unwrap();
    table.play(json!({"do": "edit_page", "page": "harbour", "visibility": "secret"}));
    assert!(write(&table).unwrap().removed[0].starts_with("Places/"));
}

#[test]
fn one_game_session_brings_the_pages_that_it_names() {
    let journal = edition(&world(), "monitor").of_session(Some(1)).unwrap();
    let text = journal.markdown();
    assert!(text.contains("Gulls") && !text.contains("It hums"));
}
