//! Commands for the Chronicle's pages and for exports.

use std::{fs, path::PathBuf};

use campaign::{
    Error, Id, Result, Target,
    view::{Audience, Entry, Page, SessionView, Standing},
};
use journal::{Journal, TimeZone};
use serde::{Deserialize, Serialize};
use tauri::State;
use ts_rs::TS;

use crate::desk::Desk;

/// A preview shows this much of a long campaign.
const PREVIEWED_ENTRIES: usize = 400;

#[derive(Deserialize, TS)]
#[ts(export)]
pub struct ExportChoice {
    audience: Audience,
    session: Option<u32>,
    format: ExportFormat,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum ExportFormat {
    Markdown,
    Book,
    Vault,
}

#[derive(Serialize, TS)]
#[ts(export)]
pub struct ExportPreview {
    /// Markdown, HTML, or the vault's paths, one to a line.
    text: String,
    abridged: bool,
    /// Without its ending.
    file_name: String,
}

#[tauri::command(async)]
pub fn standings(desk: State<'_, Desk>) -> Result<Vec<Standing>> {
    desk.live()?
        .read(|campaign| campaign.standings(&Audience::Monitor))
}

#[tauri::command(async)]
pub fn sessions(desk: State<'_, Desk>) -> Result<Vec<SessionView>> {
    Ok(desk.live()?.read(|campaign| campaign.sessions()))
}

#[tauri::command(async)]
pub fn session_journal(desk: State<'_, Desk>, number: u32) -> Result<Vec<Entry>> {
    desk.live()?
        .read(|campaign| campaign.session_journal(number))
}

/// The page with its latest `take` entries, how many are older, and its chart as HTML.
#[tauri::command(async)]
pub fn chronicle_page(
    desk: State<'_, Desk>,
    target: Target,
    take: usize,
) -> Result<(Page, usize, String)> {
    let mut page = desk
        .live()?
        .read(|campaign| campaign.page(&Audience::Monitor, &target))?;
    let chart = journal::pictures(&page);
    let older = page.entries.len().saturating_sub(take);
    page.entries.drain(..older);
    Ok((page, older, chart))
}

#[tauri::command(async)]
pub fn vp_chart(desk: State<'_, Desk>, battle: Id) -> Result<String> {
    let reports = desk
        .live()?
        .read(|campaign| campaign.battles(&Audience::Monitor))?;
    Ok(reports
        .iter()
        .find(|report| report.id == battle)
        .map(journal::vp_chart)
        .unwrap_or_default())
}

#[tauri::command(async)]
pub fn preview_export(desk: State<'_, Desk>, choice: ExportChoice) -> Result<ExportPreview> {
    let mut journal = chosen(&desk, &choice)?;
    let abridged = journal.abridge(PREVIEWED_ENTRIES);
    let text = match choice.format {
        ExportFormat::Markdown => journal.markdown(),
        ExportFormat::Book => journal.book(),
        ExportFormat::Vault => journal.vault_paths().join("\n"),
    };
    Ok(ExportPreview {
        text,
        abridged,
        file_name: journal.file_name(),
    })
}

/// Answers with the files that a vault spared.
#[tauri::command(async)]
pub fn export_journal(
    desk: State<'_, Desk>,
    choice: ExportChoice,
    path: PathBuf,
) -> Result<Vec<String>> {
    let journal = chosen(&desk, &choice)?;
    let text = match choice.format {
        ExportFormat::Markdown => journal.markdown(),
        ExportFormat::Book => journal.book(),
        ExportFormat::Vault => return Ok(journal.write_vault(&path)?.spared),
    };
    fs::write(&path, text).map_err(|error| Error::disk("write", &path, &error))?;
    Ok(Vec::new())
}

fn chosen(desk: &Desk, choice: &ExportChoice) -> Result<Journal> {
    let chronicle = desk
        .live()?
        .read(|campaign| campaign.chronicle(&choice.audience))?;
    Journal::new(chronicle, TimeZone::system()).of_session(choice.session)
}
