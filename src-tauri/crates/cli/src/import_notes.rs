//! Imports a folder of notes, with the guesses that the window would show.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use anyhow::Result;
use campaign::Live;
use import::{Becomes, Folder, Guess};

#[derive(clap::Args)]
pub struct Import {
    pub campaign: String,
    /// A folder of Markdown notes, such as an Obsidian vault
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Say what each note would become, and change nothing
    #[arg(long)]
    dry_run: bool,
}

impl Import {
    pub fn run(&self, live: &Live, out: &mut impl Write) -> Result<()> {
        let folder = Folder::read(&self.folder, &|_, _| Ok(()))?;
        let held = live.read(|campaign| campaign.holdings());
        let preview = folder.preview(&held);
        let report = if self.dry_run {
            folder.rehearse(&held, &preview.choices())?
        } else {
            folder.import(live, &preview.choices(), &|done, of| {
                if io::stderr().is_terminal() {
                    let _ = write!(io::stderr(), "{done} of {of}\r");
                }
                Ok(())
            })?
        };
        let brought = preview
            .notes
            .iter()
            .filter(|it| it.choice.becomes != Becomes::Nothing);
        let skipped = report.skipped.iter();
        let skipped = skipped.map(|it| format!("Skipped {}: {}", it.path, it.why));
        for line in brought.map(described).chain(skipped) {
            // A file's name must not steer the terminal.
            writeln!(out, "{}", line.replace(char::is_control, " "))?;
        }
        let verb = if self.dry_run {
            "Would import"
        } else {
            "Imported"
        };
        Ok(writeln!(
            out,
            "{verb} {}, {} and {}, all secret.",
            counted(report.pages, "page"),
            counted(report.sessions, "game session"),
            counted(report.pictures, "picture"),
        )?)
    }
}

fn described(
    Guess {
        choice,
        name,
        remark,
    }: &Guess,
) -> String {
    let becomes = match choice.becomes.page() {
        Some(kind) => format!("{} “{name}”", kind.name().to_lowercase()),
        None => {
            let number = choice.number.map(|it| format!(" {it}")).unwrap_or_default();
            let date = choice.date.map(|it| format!(", {it}")).unwrap_or_default();
            format!("game session{number}{date}")
        }
    };
    let remark = remark
        .as_ref()
        .map(|it| format!(". {it}"))
        .unwrap_or_default();
    format!("{}: {becomes}{remark}", choice.path)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
