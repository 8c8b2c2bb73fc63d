//! Requests for pictures, which are pasted, dropped or chosen in the window.

use std::path::PathBuf;

use campaign::{Id, PictureSize, Result, view::Audience};
use serde::Deserialize;
use ts_rs::TS;

use crate::{
    App,
    door::{Bytes, File, requests},
};

requests! {
    store_picture(name, file),
    store_picture_at(path),
    embed_picture(name, picture),
    picture(picture, size),
}

const LONGEST_STEM: usize = 80;

#[derive(Deserialize, TS)]
#[ts(export, rename = "PictureSize")]
pub struct Size(#[ts(type = r#""small" | "medium" | "large""#)] PictureSize);

/// Gives its id. The campaign is not changed until a command names that.
fn store_picture(app: &App, name: String, Bytes(file): Bytes) -> Result<Id> {
    Ok(app.live()?.pictures().add(&name, &file)?.id.as_str().into())
}

fn store_picture_at(app: &App, path: PathBuf) -> Result<Id> {
    Ok(app.live()?.pictures().add_file(&path)?.id.as_str().into())
}

/// Gives a stored picture a name that no other has, and answers with what to type for it in a text.
fn embed_picture(app: &App, name: String, picture: Id) -> Result<String> {
    let live = app.live()?;
    let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
    let is_mark = |letter: char| letter.is_control() || "[]|#^%<>`/\\".contains(letter);
    let stem: String = stem
        .replace(is_mark, " ")
        .chars()
        .take(LONGEST_STEM)
        .collect();
    let stem = Some(stem.trim())
        .filter(|it| !it.is_empty())
        .unwrap_or("Picture");
    let ending = live.pictures().original(&picture)?.extension;
    let name = live.read(|campaign| campaign.free_picture_name(&picture, stem, ending));
    live.name_picture(&picture, &name)?;
    Ok(format!("![[{name}]]"))
}

fn picture(app: &App, picture: Id, size: Size) -> Result<File> {
    copy(app, &Audience::Monitor, &picture, size)
}

pub(super) fn copy(app: &App, audience: &Audience, picture: &Id, Size(size): Size) -> Result<File> {
    let copy = app.live()?.picture(audience, picture, size)?;
    Ok(File {
        media_type: copy.media_type.into(),
        bytes: copy.bytes,
    })
}
