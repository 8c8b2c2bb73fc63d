//! Reading and writing whole files safely.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufWriter, Read, Write},
    path::Path,
};

use serde::Serialize;

use crate::{Error, Kind, Result, error::OnDisk};

/// Reads a file that a user may have saved with any editor, up to `limit` bytes.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    let file = File::open(path).on_disk("read", path)?;
    let too_large = || {
        Error::new(
            Kind::OverLimit,
            format!("{} is larger than {} MiB.", path.display(), limit >> 20),
        )
    };
    if file.metadata().on_disk("read", path)?.len() > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    // A pipe or a device has no length to check first.
    if file
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .on_disk("read", path)? as u64
        > limit
    {
        return Err(too_large());
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Error::new(
            Kind::Malformed,
            format!(
                "{} is not UTF-8 text. Save it as UTF-8 and try again.",
                path.display()
            ),
        )),
    }
}

/// Replaces a file all at once, and only when its new content is on the disk.
pub(crate) fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let folder = path
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    let attempt = || {
        let mut file = BufWriter::new(
            tempfile::Builder::new()
                .prefix(".unfinished")
                .tempfile_in(folder)?,
        );
        write(&mut file)?;
        let file = file.into_inner()?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        sync_folder(folder)
    };
    attempt().on_disk("write", path)
}

/// Replaces a file that only its owner can read, all at once.
pub fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    write_whole(path, |file| Ok(serde_json::to_writer_pretty(file, value)?))
}

/// Moves a file or folder, making the folder that it goes into.
pub(crate) fn move_to(from: &Path, to: &Path) -> Result<()> {
    let folder = to.parent().unwrap_or(to);
    fs::create_dir_all(folder).on_disk("create", folder)?;
    fs::rename(from, to)
        .and_then(|()| sync_folder(folder))
        .on_disk("move", from)
}

/// Makes a folder's list of names last. Windows has no such call, and needs none.
pub(crate) fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(folder)?.sync_all()
    } else {
        Ok(())
    }
}

pub(crate) fn open_to_write(path: &Path) -> io::Result<File> {
    File::options()
        .create(true)
        .truncate(false)
        .write(true)
        .open(path)
}

/// Takes a lock that ends with the file or the process. `None` if another holds it.
pub(crate) fn try_lock(path: &Path) -> Result<Option<File>> {
    let file = open_to_write(path).on_disk("write", path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(Error::disk("lock", path, &error)),
    }
}
