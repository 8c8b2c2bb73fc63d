//! Renaming, syncing and locking, on disks and systems that do not always oblige.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use crate::{Error, Result, error::OnDisk};

/// Two and a half seconds in all.
pub(crate) const WAITS_MS: [u64; 8] = [10, 20, 40, 80, 160, 320, 640, 1280];

/// Tries again while another program holds the file, as a virus scanner does with each new one.
pub(crate) fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for wait in WAITS_MS {
        match attempt() {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(wait)),
            done => return done,
        }
    }
    attempt()
}

pub(crate) fn is_held(error: &io::Error) -> bool {
    // Windows' sharing and lock violations have no kind of their own.
    matches!(
        error.kind(),
        ErrorKind::PermissionDenied | ErrorKind::ResourceBusy
    ) || cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33))
}

/// Moves a file or folder, making the folder that it goes into.
pub(crate) fn move_to(from: &Path, to: &Path) -> Result<()> {
    let folder = to.parent().unwrap_or(to);
    make_folder(folder)?;
    patiently(|| fs::rename(from, to))
        .and_then(|()| sync_folder(folder))
        .on_disk("move", from)
}

/// Makes a folder, and those above it, so that they outlast a power cut.
pub(crate) fn make_folder(folder: &Path) -> Result<()> {
    if !folder.is_dir() {
        fs::create_dir_all(folder).on_disk("create", folder)?;
        // The folder above may be one that cannot be listed.
        let _ = folder.parent().map(sync_folder);
    }
    Ok(())
}

/// Removes a file or folder that is no longer needed. One that stays does no harm.
pub(crate) fn discard(path: &Path) {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}

/// What a folder holds, or nothing if it cannot be read.
pub(crate) fn inside(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| (entry.file_name().to_string_lossy().into(), entry.path()))
}

/// On macOS `sync_all` is `F_FULLFSYNC`, which a network share refuses.
#[cfg(unix)]
pub(crate) fn sync(file: &File) -> io::Result<()> {
    strongest_sync([&|| file.sync_all(), &|| Ok(rustix::fs::fsync(file)?)])
}

#[cfg(not(unix))]
pub(crate) fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// A file system that has neither way has done all that it can.
#[cfg(unix)]
fn strongest_sync(ways: [&dyn Fn() -> io::Result<()>; 2]) -> io::Result<()> {
    use rustix::io::Errno;
    const LACKING: [Errno; 5] = [
        Errno::NOTSUP,
        Errno::OPNOTSUPP,
        Errno::INVAL,
        Errno::NOTTY,
        Errno::NOSYS,
    ];
    let lacking =
        |error: &io::Error| Errno::from_io_error(error).is_some_and(|it| LACKING.contains(&it));
    let mut outcomes = ways.into_iter().map(|way| way());
    outcomes
        .find(|outcome| !outcome.as_ref().is_err_and(lacking))
        .unwrap_or(Ok(()))
}

/// Makes a folder's list of names last. Windows has no such call, and needs none.
pub(crate) fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) {
        sync(&File::open(folder)?)
    } else {
        Ok(())
    }
}

/// A disk that will not say how much room it has is taken to have enough.
pub(crate) fn check_room(folder: &Path, bytes: u64) -> io::Result<()> {
    match fs4::available_space(folder) {
        Ok(room) if room < bytes => Err(ErrorKind::StorageFull.into()),
        _ => Ok(()),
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
    let file = open_to_write(path)
        .or_else(|unwritable| File::open(path).map_err(|_| unwritable))
        .on_disk("write", path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(Error::disk("lock", path, &error)),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::cell::Cell;

    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_share_without_a_full_sync_gets_a_plain_one() {
        let synced = Cell::new(0);
        let plain = || {
            synced.set(synced.get() + 1);
            Ok(())
        };
        strongest_sync([&|| Err(Errno::NOTSUP.into()), &plain]).unwrap();
        strongest_sync([&|| Ok(()), &plain]).unwrap();
        strongest_sync([&|| Err(Errno::IO.into()), &plain]).unwrap_err();
        strongest_sync([&|| Err(Errno::NOTSUP.into()), &|| Err(Errno::NOSPC.into())]).unwrap_err();
        assert_eq!(synced.get(), 1);
    }
}
