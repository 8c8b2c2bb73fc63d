//! Opening a store that may be damaged, setting it aside, and going on from a backup.

use std::{
    fs, io,
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    Backup, BackupFile, DataFolder, Error, Head, Kind, Replay, Result, Snapshot, error::OnDisk,
    files, folder::Folder, log::Log,
};

const RESCUED: &str = "rescued.jsonl";
/// Records handed from the reading thread to the parsing one at a time.
const BATCH: usize = 512;

/// What the Monitor is told about a damaged campaign.
#[derive(Debug, Clone, PartialEq)]
pub struct Damage {
    pub cause: String,
    /// Where the damaged store is kept.
    pub set_aside: PathBuf,
    /// The fullest backup that reads whole. It may be what was rescued from the store.
    pub backup: Option<BackupFile>,
    /// What that backup lacks, as a sentence.
    pub lacks: String,
}

#[derive(Serialize, Deserialize)]
struct Notice {
    cause: String,
    set_aside: PathBuf,
}

impl DataFolder {
    /// `None` unless opening the campaign has found it damaged.
    pub fn damage<R: Replay>(&self, id: &str) -> Result<Option<Damage>> {
        let folder = self.kept(id)?;
        let Ok(json) = fs::read(folder.damage_path()) else {
            return Ok(None);
        };
        let unreadable = || Notice {
            cause: "its store cannot be read".into(),
            set_aside: self.root().join("damaged"),
        };
        let Notice { cause, set_aside } =
            serde_json::from_slice(&json).unwrap_or_else(|_| unreadable());
        let mut backups = self.backups(id);
        backups.extend(BackupFile::at(set_aside.join(RESCUED)));
        backups.sort_by_key(|backup| (backup.records, backup.time));
        let backup = backups
            .into_iter()
            .rev()
            .find(|backup| Backup::read::<R>(&backup.path).is_ok());
        let lacks = lacks(backup.as_ref(), &folder);
        Ok(Some(Damage {
            cause,
            set_aside,
            backup,
            lacks,
        }))
    }

    /// Goes on from the backup that [`Self::damage`] offers.
    pub fn recover<R: Replay>(&self, id: &str) -> Result<()> {
        let folder = self.kept(id)?;
        let _held = self.hold(&folder)?;
        let damage = self
            .damage::<R>(id)?
            .ok_or_else(|| Error::new(Kind::NotAllowed, "That campaign is not damaged."))?;
        let backup = damage.backup.ok_or_else(|| Error::damaged(damage.lacks))?;
        let (_staging, staged) = self.stage(id, Backup::read::<R>(&backup.path)?.records)?;
        if folder.store().exists() {
            files::move_to(&folder.store(), &self.aside(&folder).join("store"))?;
        }
        files::move_to(&staged.store(), &folder.store())?;
        files::move_to(&staged.head_path(), &folder.head_path())?;
        fs::remove_file(folder.damage_path()).on_disk("remove", &folder.damage_path())
    }

    pub(crate) fn load<R: Replay>(&self, folder: &Folder) -> Result<(Log, R)> {
        if !folder.damage_path().exists() {
            self.set_leftovers_aside(folder)?;
            // sled mends what it can on opening, by cutting. The copy keeps what it would cut.
            // A whole copy left by a crash during the last opening is the better one.
            let [untouched, partial] = ["untouched", "partial"].map(|name| folder.path.join(name));
            let copied = untouched.exists()
                || copy_folder(&folder.store(), &partial)
                    .and_then(|()| fs::rename(&partial, &untouched))
                    .is_ok();
            let mut history = R::default();
            let opened = catch_unwind(AssertUnwindSafe(|| replay(folder, &mut history)));
            match opened.unwrap_or_else(|_| Err(Error::damaged("its store cannot be read"))) {
                Err(error) if error.kind == Kind::Damaged => {
                    self.set_aside(
                        folder,
                        copied.then_some(&*untouched),
                        history.head(),
                        error.message,
                    )?;
                }
                Err(error) if error.kind == Kind::NewerVersion && copied => {
                    let _ = fs::remove_dir_all(folder.store());
                    files::move_to(&untouched, &folder.store())?;
                    return Err(error);
                }
                opened => {
                    if copied {
                        fs::rename(&untouched, &partial)
                            .and_then(|()| fs::remove_dir_all(&partial))
                            .on_disk("write to", &folder.path)?;
                    }
                    return Ok((opened?, history));
                }
            }
        }
        let told = self.damage::<R>(&folder.id)?.map(|damage| {
            format!(
                ": {}. It is kept in {}. {}",
                damage.cause,
                damage.set_aside.display(),
                damage.lacks
            )
        });
        Err(Error::damaged(format!(
            "“{}” is damaged{}",
            folder.name(),
            told.unwrap_or_default()
        )))
    }

    /// A snapshot that was being written when the process died can stop sled from opening.
    /// It holds nothing that the log lacks.
    fn set_leftovers_aside(&self, folder: &Folder) -> Result<()> {
        let entries = fs::read_dir(folder.store()).into_iter().flatten().flatten();
        let mut leftovers =
            entries.filter(|entry| entry.file_name().to_string_lossy().ends_with(".generating"));
        leftovers.try_for_each(|entry| {
            files::move_to(&entry.path(), &self.aside(folder).join(entry.file_name()))
        })
    }

    fn set_aside(
        &self,
        folder: &Folder,
        untouched: Option<&Path>,
        readable: Head,
        cause: String,
    ) -> Result<()> {
        let aside = self.aside(folder);
        fs::create_dir_all(&aside).on_disk("create", &aside)?;
        if readable.sequence > 1 {
            let rescue = || {
                let log = Log::open(folder)?;
                Snapshot::new(&folder.id, &folder.name(), readable, log.records())
                    .write(&aside.join(RESCUED))
            };
            // The backups still stand if the store gives nothing up a second time.
            let _ = catch_unwind(AssertUnwindSafe(rescue));
        }
        files::write_json(
            &folder.damage_path(),
            &Notice {
                cause,
                set_aside: aside.clone(),
            },
        )?;
        if let Some(untouched) = untouched {
            files::move_to(untouched, &aside.join("store"))?;
        }
        if folder.store().exists() {
            files::move_to(
                &folder.store(),
                &aside.join(if untouched.is_some() {
                    "store-as-opened"
                } else {
                    "store"
                }),
            )?;
        }
        Ok(())
    }

    fn aside(&self, folder: &Folder) -> PathBuf {
        self.root().join("damaged").join(format!(
            "{}-{}",
            folder.id,
            Timestamp::now().strftime("%Y%m%d-%H%M%S%.f")
        ))
    }
}

/// Leaves in `history` all that could be read, even when it fails.
fn replay<R: Replay>(folder: &Folder, history: &mut R) -> Result<Log> {
    let log = Log::open(folder)?;
    let mut records = log.records();
    let (sender, batches) = mpsc::sync_channel(8);
    // Reading from sled takes about as long as parsing, so the two run side by side.
    thread::scope(|scope| {
        scope.spawn(move || {
            loop {
                let batch: Vec<_> = records.by_ref().take(BATCH).collect();
                if batch.is_empty() || sender.send(batch).is_err() {
                    break;
                }
            }
        });
        batches
            .into_iter()
            .flatten()
            .try_for_each(|json| history.apply(R::read(&json?)?))
    })?;
    let confirmed = folder.head().map_or(1, |head| head.sequence.max(1));
    if history.head().sequence < confirmed {
        return Err(Error::damaged(format!(
            "its store holds {} of {confirmed} records",
            history.head().sequence
        )));
    }
    Ok(log)
}

fn lacks(backup: Option<&BackupFile>, folder: &Folder) -> String {
    let Some(backup) = backup else {
        return "No whole backup of it was found. If you have one elsewhere, restore that.".into();
    };
    let local = |time: Timestamp| {
        time.to_zoned(jiff::tz::TimeZone::system())
            .strftime("%-d %B %Y, %H:%M")
            .to_string()
    };
    let reaches = format!("The newest backup reaches {}", local(backup.time));
    match folder.head().map(|head| {
        (
            head.sequence.saturating_sub(backup.records),
            local(head.time),
        )
    }) {
        Some((0, _)) => format!("{reaches}, and lacks nothing."),
        Some((1, until)) => format!("{reaches}, and lacks the last command, of {until}."),
        Some((missing, until)) => {
            format!("{reaches}, and lacks the last {missing} commands, up to {until}.")
        }
        None => format!("{reaches}, and lacks whatever was played after that."),
    }
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    let _ = fs::remove_dir_all(to);
    let copy = || {
        let entries = fs::read_dir(from)?;
        fs::create_dir(to)?;
        for entry in entries {
            let (entry, to) = entry.map(|entry| (entry.path(), to.join(entry.file_name())))?;
            if entry.is_dir() {
                copy_folder(&entry, &to)?
            } else {
                fs::copy(entry, to).map(drop)?
            }
        }
        Ok(())
    };
    // Half a copy would only take up what little room is left.
    copy().inspect_err(|_| drop(fs::remove_dir_all(to)))
}
