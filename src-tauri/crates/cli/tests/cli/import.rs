use crate::Data;

const VAULT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/fixtures/vault");

#[test]
fn a_dry_run_changes_nothing_and_a_second_import_adds_nothing() {
    let data = Data::new();
    let empty = data.show("Saga");
    let told = data.run(&["import", "Saga", VAULT, "--dry-run"]).ok();
    for line in [
        "01 - NPCs/Oda Venn.md: person “Oda Venn”\n",
        "S01 The light goes out.md: game session 1, 2024-03-05\n",
        "Skipped z_Templates/NPC.md: It looks like a template.\n",
        "Would import 12 pages, 3 game sessions",
    ] {
        assert!(told.contains(line), "{told}");
    }
    assert_eq!(data.show("Saga"), empty);

    data.run(&["import", "Saga", VAULT]).ok();
    let imported = data.show("Saga");
    assert_eq!(imported["pages"].as_array().unwrap().len(), 12);
    assert_eq!(imported["table"]["undo"]["label"], "importing 15 notes");
    assert!(
        data.run(&["import", "Saga", VAULT])
            .ok()
            .contains("Imported 0 pages")
    );
    assert_eq!(data.show("Saga"), imported);

    data.write("note.md", "Alone");
    data.run(&["import", "Saga", "note.md"])
        .refused("is a file");
    data.run(&["import", "Saga", "nowhere"]).refused("nowhere");
}
