//! The calls that keep campaigns.

use std::fs;

use crate::Data;

/// One white pixel.
pub const GIF: &[u8] =
    b"GIF89a\x01\0\x01\0\x80\0\0\xff\xff\xff\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";

#[test]
fn a_picture_is_stored_under_its_id_and_another_file_is_refused_by_name() {
    let data = Data::new();
    data.write("map.gif", GIF);
    data.write("map.png", "Not a picture");
    let id = data.run(&["picture", "Saga", "map.gif"]).ok();
    assert_eq!(id, format!("{}\n", campaign::picture_id(GIF)));
    data.run(&["picture", "Saga", "map.png"])
        .refused("“map.png” is not a PNG");
    data.run(&["picture", "Saga", "none.png"])
        .refused("does not exist");
}

#[test]
fn a_campaign_is_renamed_deleted_and_brought_back() {
    let data = Data::new();
    data.play(r#"{"do": "start_session"}"#).ok();
    data.run(&["rename", "Saga", "Old Saga"]).ok();
    data.run(&["delete", "old saga"]).ok();
    assert_eq!(data.run(&["list"]).ok(), "");
    let deleted = data.run(&["deleted"]).ok();
    assert!(
        deleted.starts_with("Old Saga\t20") && deleted.contains(", game session 1\t"),
        "{deleted}"
    );
    data.run(&["bring-back", "Saga"])
        .refused("no deleted campaign");
    data.run(&["bring-back", "old saga"]).ok();
    assert_eq!(data.run(&["list"]).ok(), "Old Saga\n");
}

#[test]
fn the_backup_folder_is_chosen_and_its_backups_are_listed() {
    let data = Data::new();
    data.play(r#"{"do": "start_session"}"#).ok();
    fs::create_dir(data.0.path().join("cloud")).unwrap();
    let chosen = data.run(&["backup-folder", "cloud"]).ok();
    assert_eq!(data.run(&["backup-folder"]).ok(), chosen);
    let listed = data.run(&["backups", "Saga"]).ok();
    let (reach, path) = listed.trim_end().split_once('\t').unwrap();
    assert!(
        reach.ends_with("game session 1") && path.starts_with(chosen.trim_end()),
        "{listed}"
    );
    data.run(&["restore", path, "--name", "Copy"]).ok();
    assert_ne!(data.run(&["backup-folder", "--usual"]).ok(), chosen);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_a_files_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let data = Data::new();
    let (link, file) = (data.0.path().join("link"), data.0.path().join("file"));
    symlink("file", &link).unwrap();
    data.run(&["backup", "Saga", "-o", "link"]).ok();
    assert!(
        fs::read_to_string(&file)
            .unwrap()
            .contains("throughline-backup")
    );

    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    data.run(&["export", "Saga", "-o", "link"]).ok();
    let journal = data.run(&["export", "Saga", "-o", "/dev/stdout"]).ok();
    assert!(link.is_symlink() && journal.contains("Saga"));
    assert_eq!(fs::read_to_string(&file).unwrap(), journal);
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_new_campaign_from_another_has_its_prep_its_pictures_and_the_chosen_drafts() {
    let data = Data::new();
    data.write("map.gif", GIF);
    let map = data.run(&["picture", "Saga", "map.gif"]).ok();
    for command in [
        &format!(
            r#"{{"do": "add_page", "name": "The weir", "picture": "{}"}}"#,
            map.trim()
        ),
        r#"{"do": "add_objective", "id": "dam", "title": "Mend the dam", "difficulty": "basic", "ended": "failed"}"#,
        r#"{"do": "add_threat", "id": "flood", "title": "The flood", "segments": 4}"#,
        r#"{"do": "plan_scene", "id": "gate", "title": "At the gate"}"#,
    ] {
        data.play(command).ok();
    }
    data.run(&["new", "Again", "--from", "saga", "--keep", "weir"])
        .refused("no objective or threat");
    data.run(&["new", "Again", "--from", "saga", "--keep", "dam"])
        .ok();
    assert!(
        data.run(&["show", "Again"])
            .ok()
            .contains("Prep\n  At the gate [gate]: Encounter")
    );
    let view = data.run(&["show", "Again", "--json"]).ok();
    assert!(view.contains("Mend the dam") && !view.contains("The flood"));
    let shelf = campaign::Shelf::new(data.0.path().join("data"));
    let pictures = shelf.pictures(&shelf.find("Again").unwrap()).unwrap();
    assert_eq!(pictures.original(map.trim()).unwrap().bytes, GIF);
}
