//! `score`: a battle sheet in, its result out.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use battles::{MAX_SHEET_BYTES, Pack, Sheet};
use campaign::{limits, read_text};

pub fn sheet(path: &Path, packs: &[PathBuf], out: &mut impl Write) -> Result<()> {
    let load = |path: &PathBuf| {
        Ok(Pack::parse(
            &path.display().to_string(),
            &read_text(path, limits::FILE_BYTES)?,
        )?)
    };
    let loaded = packs.iter().map(load).collect::<Result<Vec<_>>>()?;
    let sheet = Sheet::parse(&read_text(path, MAX_SHEET_BYTES as u64)?)?;
    let missions = loaded
        .iter()
        .chain(battles::built_in())
        .flat_map(|pack| &pack.missions);
    let Some(mission) = missions.clone().find(|mission| mission.id == sheet.mission) else {
        let known: Vec<_> = missions.map(|mission| mission.id.as_str()).collect();
        bail!(
            "Unknown mission \"{:.60}\": use {}.",
            sheet.mission,
            known.join(", ")
        );
    };
    Ok(writeln!(
        out,
        "{}",
        serde_json::to_string(&battles::score(mission, &sheet)?)?
    )?)
}
