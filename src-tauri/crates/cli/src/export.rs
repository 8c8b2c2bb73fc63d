//! `export`: the journal as Markdown, an HTML book or an Obsidian vault.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Result;
use campaign::Live;
use journal::{Journal, TimeZone};

#[derive(clap::Args)]
pub struct Export {
    pub campaign: String,
    /// monitor, players or a Legend's id
    #[arg(long = "as", value_name = "WHO", default_value = "monitor")]
    who: String,
    /// Only this game session
    #[arg(long, value_name = "N")]
    session: Option<u32>,
    /// One HTML book in place of Markdown
    #[arg(long, conflicts_with = "vault")]
    book: bool,
    /// [default: standard output]
    #[arg(short, long, value_name = "FILE", conflicts_with = "vault")]
    output: Option<PathBuf>,
    /// Make or update an Obsidian vault, sparing notes edited by hand
    #[arg(long, value_name = "DIR")]
    vault: Option<PathBuf>,
}

impl Export {
    pub fn destination(&self) -> Option<&Path> {
        self.output.as_deref().or(self.vault.as_deref())
    }

    pub fn run(&self, live: &Live, out: &mut impl Write) -> Result<()> {
        let audience = self.who.as_str().into();
        let journal = live
            .read(|it| Journal::of(it, &audience, self.session, TimeZone::system()))?
            .with_pictures(live.pictures());
        if let Some(folder) = &self.vault {
            let report = journal.write_vault(folder)?;
            writeln!(
                out,
                "Notes up to date in {}: {}",
                folder.display(),
                report.notes
            )?;
            for path in &report.removed {
                writeln!(out, "Removed, since it is out of date: {path}")?;
            }
            for path in &report.spared {
                writeln!(out, "Spared, since it was edited by hand: {path}")?;
            }
            return Ok(());
        }
        match (&self.output, self.book) {
            (Some(path), true) => journal.write_book(path)?,
            (Some(path), false) => journal.write_markdown(path)?,
            (None, true) => journal.print_book(out)?,
            (None, false) => out.write_all(journal.markdown().as_bytes())?,
        }
        Ok(())
    }
}
