//! The native menus. An entry's id is that of an action in the Monitor's window, which carries it out.
//! The window handles its own keys, so that Ctrl+Z in a text box undoes typing and not play.

use app::Event;
use tauri::{
    AppHandle, Wry,
    menu::{AboutMetadata, Menu, MenuEvent, MenuItem, SubmenuBuilder},
};

use crate::door;

pub fn build(app: &AppHandle) -> tauri::Result<Menu<Wry>> {
    let about = AboutMetadata {
        name: Some("Throughline".into()),
        version: Some(env!("CARGO_PKG_VERSION").into()),
        comments: Some(
            "An unofficial campaign tracker for Legendary, by Mortarwork Studios.".into(),
        ),
        license: Some("MIT".into()),
        icon: app
            .default_window_icon()
            .map(|icon| icon.clone().to_owned()),
        ..Default::default()
    };
    let file = SubmenuBuilder::new(app, "&File")
        .text("new-campaign", "&New campaign…")
        .text("close-campaign", "&All campaigns")
        .separator()
        .text("export", "&Export the journal…")
        .text("back-up", "&Back up…")
        .text("restore", "&Restore a backup…")
        .separator()
        .text("settings", "&Settings…")
        .item(&MenuItem::with_id(
            app,
            "quit",
            "&Quit",
            true,
            Some("CmdOrCtrl+Q"),
        )?);
    let edit = SubmenuBuilder::new(app, "&Edit")
        .text("undo", "&Undo")
        .text("redo", "&Redo")
        .separator()
        .cut()
        .copy()
        .paste()
        .select_all();
    let view = SubmenuBuilder::new(app, "&View")
        .text("palette", "&Find or do anything…")
        .separator()
        .text("theme", "Switch between &dark and light")
        .text("larger-text", "&Larger text")
        .text("smaller-text", "&Smaller text")
        .text("usual-text", "&Usual text size");
    let help = SubmenuBuilder::new(app, "&Help")
        .text("keys", "&Keys")
        .about(Some(about.clone()));

    let menu = Menu::with_items(
        app,
        &[
            &file.build()?,
            &edit.build()?,
            &view.build()?,
            &help.build()?,
        ],
    )?;
    if cfg!(target_os = "macos") {
        let own = SubmenuBuilder::new(app, "Throughline")
            .about(Some(about))
            .separator()
            .hide()
            .quit();
        menu.prepend(&own.build()?)?;
    }
    Ok(menu)
}

pub fn chosen(app: &AppHandle, event: MenuEvent) {
    match event.id().as_ref() {
        "quit" => app.exit(0),
        action => door::app(app).tell(Event::Menu {
            action: action.into(),
        }),
    }
}
