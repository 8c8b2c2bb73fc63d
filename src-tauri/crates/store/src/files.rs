//! Reading and writing whole files safely.

use std::{
    cell::RefCell,
    fs::{self, File},
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;
use tempfile::NamedTempFile;

use crate::{Error, Kind, Result, disk, error::OnDisk};

const UNFINISHED: &str = ".throughline-unfinished";
/// Links to links that are followed.
const LINKS: usize = 40;

/// Reads a file that a user may have saved with any editor, up to `limit` bytes.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    let too_large = || {
        let message = format!("{} is larger than {} MiB.", path.display(), limit >> 20);
        Error::new(Kind::OverLimit, message)
    };
    let bytes = read_at_most(path, limit)?.ok_or_else(too_large)?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(not_text(path)),
    }
}

pub(crate) fn not_text(path: &Path) -> Error {
    let message = format!(
        "{} is not UTF-8 text. Save it as UTF-8 and try again.",
        path.display()
    );
    Error::new(Kind::Malformed, message)
}

/// `None` if the file is longer.
pub(crate) fn read_at_most(path: &Path, limit: u64) -> Result<Option<Vec<u8>>> {
    let file = File::open(path).on_disk("read", path)?;
    let length = file.metadata().on_disk("read", path)?.len();
    if length > limit {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(length as usize);
    // A pipe or a device has no length to check first.
    file.take(limit + 1)
        .read_to_end(&mut bytes)
        .on_disk("read", path)?;
    Ok(Some(bytes).filter(|bytes| bytes.len() as u64 <= limit))
}

/// Replaces a file all at once, and only when its new content is on the disk. After an error or
/// a kill the old one is as it was. A link is followed, and permissions are kept.
pub fn write_whole(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    write_piecemeal(path, |file| file.write_all(content.as_ref()))
}

/// As [`write_whole`], for content that is too large to hold at once.
pub fn write_piecemeal(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    replace(path, Manner::Export, write)
}

/// As [`write_whole`] without the wait for the disk, for one of thousands that can be made again.
pub fn write_unsynced(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    replace(path, Manner::Unsynced, |file| {
        file.write_all(content.as_ref())
    })
}

/// Removes files that must not stay. One that another program holds is waited for, and stops no other.
pub fn remove_files(paths: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    let mut left: Vec<_> = paths.into_iter().collect();
    let removed = disk::patiently(|| {
        let mut faults = Vec::new();
        left.retain(|path| {
            let fault = fs::remove_file(path).err();
            let fault = fault.filter(|it| it.kind() != io::ErrorKind::NotFound);
            fault.map(|fault| faults.push(fault)).is_some()
        });
        faults.into_iter().next().map_or(Ok(()), Err)
    });
    removed.map_err(|fault| Error::disk("remove", &left[0], &fault))
}

/// Replaces a file that only its owner can read, all at once.
pub fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    replace(path, Manner::Private, |file| {
        Ok(serde_json::to_writer_pretty(file, value)?)
    })
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Manner {
    /// Only its owner can read it.
    Private,
    Export,
    Unsynced,
}

/// An [`Error`] that `write` wraps in `io::Error::other` comes out as it is.
pub(crate) fn replace(
    path: &Path,
    manner: Manner,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let written = match destination(path) {
        Some(file) => write_and_rename(&file, manner, write),
        None => File::create(path).and_then(|stream| buffered(&stream, write)),
    };
    written.map_err(|error| {
        error
            .downcast::<Error>()
            .unwrap_or_else(|error| Error::disk("write", path, &error))
    })
}

/// The file that a path leads to. `None` for a pipe or a device, which must not be replaced.
fn destination(path: &Path) -> Option<PathBuf> {
    if fs::metadata(path).is_ok_and(|it| !it.is_file()) {
        return None;
    }
    let mut path = path.to_owned();
    for _ in 0..LINKS {
        // `/dev/stdout` leads through these to a file that someone else has open.
        if folder_of(&path).ends_with("fd")
            && ["/proc", "/dev"].iter().any(|it| path.starts_with(it))
        {
            break;
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Some(path),
        }
    }
    None
}

fn write_and_rename(
    path: &Path,
    manner: Manner,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let folder = folder_of(path);
    let old = fs::metadata(path).ok().map(|it| it.permissions());
    if old.as_ref().is_some_and(|it| it.readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    sweep_unless_just_done(folder);
    let file = start(folder, manner)?;
    if let Some(old) = old.filter(|_| manner != Manner::Private) {
        // Not every file system has permissions.
        let _ = file.as_file().set_permissions(old);
    }
    buffered(file.as_file(), write)?;
    if manner == Manner::Unsynced {
        return persist(file, path);
    }
    disk::sync(file.as_file())?;
    persist(file, path)?;
    disk::sync_folder(folder)
}

fn buffered(file: &File, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut file = BufWriter::with_capacity(1 << 16, file);
    write(&mut file)?;
    file.flush()
}

/// An unfinished file is locked while its writer lives, which is how [`sweep`] knows to spare it.
fn start(folder: &Path, manner: Manner) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(UNFINISHED);
    if let Some(permissions) = unix_permissions(if manner == Manner::Private {
        0o600
    } else {
        0o666
    }) {
        builder.permissions(permissions);
    }
    loop {
        let file = builder.tempfile_in(folder)?;
        // Where there are no locks, nothing is swept either.
        let _ = file.as_file().lock();
        if file.path().try_exists()? {
            return Ok(file);
        }
    }
}

#[cfg(unix)]
pub(crate) fn unix_permissions(mode: u32) -> Option<fs::Permissions> {
    Some(std::os::unix::fs::PermissionsExt::from_mode(mode))
}

#[cfg(not(unix))]
pub(crate) fn unix_permissions(_: u32) -> Option<fs::Permissions> {
    None
}

fn persist(file: NamedTempFile, path: &Path) -> io::Result<()> {
    let mut waiting = Some(file);
    disk::patiently(|| match waiting.take().map(|file| file.persist(path)) {
        Some(Err(refused)) => {
            waiting = Some(refused.file);
            Err(refused.error)
        }
        _ => Ok(()),
    })
}

/// Removes the unfinished files of writers that were killed.
pub(crate) fn sweep(folder: &Path) {
    for (_, path) in disk::inside(folder).filter(|(name, _)| name.starts_with(UNFINISHED)) {
        if let Ok(file) = File::options().write(true).open(&path)
            && file.try_lock().is_ok()
        {
            disk::discard(&path);
        }
    }
}

/// Filling one folder with thousands of files must not list it for each.
fn sweep_unless_just_done(folder: &Path) {
    thread_local!(static LAST: RefCell<PathBuf> = RefCell::default());
    if LAST.replace(folder.to_owned()) != folder {
        sweep(folder);
    }
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|it| !it.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}
