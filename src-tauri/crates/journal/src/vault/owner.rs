//! Whether a folder's exported notes are this journal's own, and so may be replaced and removed.
//!
//! Names change, and a restored copy has them too. So notes carry the times of the play that they tell of,
//! and a campaign that was never played at one of those times would wipe out a story that it does not have.

use std::path::Path;

use campaign::{Code, Error, Result};
use jiff::Timestamp;

use super::folder::property;
use crate::Journal;

pub(super) const LATEST: &str = "latest";

/// `ours` is the front matter of the contents that are about to be written.
pub(super) fn check(root: &Path, notes: &[&str], journal: &Journal, ours: &str) -> Result<()> {
    match stranger(notes, journal, ours) {
        None => Ok(()),
        Some(other) => Err(Error::new(
            Code::Taken,
            format!(
                "{} already holds {other}. Choose another folder.",
                root.display()
            ),
        )),
    }
}

fn stranger(notes: &[&str], journal: &Journal, ours: &str) -> Option<String> {
    let all = |key: &'static str| notes.iter().filter_map(move |note| property(note, key));
    let other = |key| all(key).find(|theirs| Some(theirs) != property(ours, key).as_ref());
    if let Some(edition) = other("edition") {
        return Some(format!(
            "another edition ({edition}), and two editions never share a folder"
        ));
    }
    let campaign = |name: &str| format!("the journal of another campaign, “{name}”");
    let later = || "later play than this copy of the campaign has".to_owned();
    let times: Vec<Timestamp> = all("began")
        .chain(all(LATEST))
        .filter_map(|it| it.parse().ok())
        .collect();
    let Some(played) = journal.played.as_ref().filter(|_| !times.is_empty()) else {
        let began_alike = all("began").any(|it| Some(it) == property(ours, "began"));
        return other("campaign")
            .filter(|_| !began_alike)
            .map(|name| campaign(&name));
    };
    match times
        .iter()
        .filter(|it| played.binary_search(it).is_ok())
        .count()
    {
        0 => Some(campaign(
            &other("campaign").unwrap_or_else(|| journal.chronicle.name.clone()),
        )),
        known if known < times.len() => Some(later()),
        // The first release gave its chapters no times.
        _ if all(LATEST).next().is_none() => {
            let last = all("session").filter_map(|it| it.parse::<u32>().ok()).max();
            (last > journal.chronicle.sessions.iter().map(|it| it.number).max()).then(later)
        }
        _ => None,
    }
}
