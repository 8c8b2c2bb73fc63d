//! Automatic backups: where they go, and which are kept.

use std::{cmp::Reverse, collections::HashSet, fs};

use jiff::tz::TimeZone;

use crate::{BackupFile, DataFolder, Result, Snapshot, error::OnDisk};

const NEWEST: usize = 10;
/// Beyond the newest, the last backup of each of this many days of play is kept.
const DAYS: usize = 20;

impl DataFolder {
    /// A campaign's automatic backups, the newest first. Length decides, since clocks can be wrong.
    pub fn backups(&self, campaign: &str) -> Vec<BackupFile> {
        let ending = format!(" {campaign}.jsonl");
        let folders: HashSet<_> = [self.backup_folder(), self.default_backup_folder()].into();
        let files = folders
            .into_iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        let own = files.filter(|file| file.file_name().to_string_lossy().ends_with(&ending));
        let mut backups: Vec<_> = own.filter_map(|file| BackupFile::at(file.path())).collect();
        backups.sort_by_key(|backup| Reverse((backup.records, backup.time)));
        backups
    }

    pub fn keep_backup(&self, snapshot: Snapshot) -> Result<()> {
        let header = snapshot.header.clone();
        let folder = self.backup_folder();
        fs::create_dir_all(&folder).on_disk("create", &folder)?;
        // The name is only a hint for someone who browses the folder.
        let hint: String = header
            .name
            .chars()
            .map(|c| if c.is_alphanumeric() { c } else { ' ' })
            .take(40)
            .collect();
        let hint = hint.split_whitespace().collect::<Vec<_>>().join(" ");
        let time = header
            .time
            .to_zoned(TimeZone::system())
            .strftime("%Y-%m-%d %H%M");
        let name = format!(
            "{hint} {time} r{} {}.jsonl",
            header.records, header.campaign
        );
        snapshot.write(&folder.join(name.trim_start()))?;

        let mut days = HashSet::new();
        for old in self.backups(&header.campaign).into_iter().skip(NEWEST) {
            if days.len() == DAYS || !days.insert(old.time.to_zoned(TimeZone::system()).date()) {
                fs::remove_file(&old.path).on_disk("remove the old backup", &old.path)?;
            }
        }
        Ok(())
    }
}
