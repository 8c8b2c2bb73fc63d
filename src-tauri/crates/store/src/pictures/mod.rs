//! Pictures: each is stored once, in a file that is named after its content.

mod copies;
mod decode;
mod ending;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub use copies::PictureSize;
use image::ImageFormat;
use sha2::{Digest, Sha256};

use crate::{
    DataFolder, Error, Kind, Result, disk,
    error::OnDisk,
    files::{self, Manner},
    folder::Folder,
};

pub const PICTURE_BYTES: u64 = 25 * 1024 * 1024;
pub const PICTURE_PIXELS: u64 = 50_000_000;
const ID_LETTERS: usize = 32;

/// A campaign's pictures. None that a record names is ever removed or changed, so this takes no
/// lock, and any number of threads and processes may use it while play goes on.
#[derive(Debug, Clone)]
pub struct Pictures {
    data: DataFolder,
    folder: Folder,
}

/// Its sides are those of the upright picture.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    pub id: String,
    pub width: u32,
    pub height: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PictureFile {
    pub bytes: Vec<u8>,
    /// Such as `image/jpeg`.
    pub media_type: &'static str,
    /// Such as `jpg`.
    pub extension: &'static str,
}

/// The id that these bytes have as a picture, in any campaign.
pub fn picture_id(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))[..ID_LETTERS].into()
}

impl DataFolder {
    pub fn pictures(&self, campaign: &str) -> Result<Pictures> {
        let folder = self.kept(campaign)?;
        folder.check_format()?;
        Ok(Pictures::of(self, &folder))
    }
}

impl Folder {
    pub fn pictures(&self) -> PathBuf {
        self.path.join("pictures")
    }
}

impl Pictures {
    pub(crate) fn of(data: &DataFolder, folder: &Folder) -> Self {
        Self {
            data: data.clone(),
            folder: folder.clone(),
        }
    }

    /// Returns once the picture is on the disk. `name` is what a refusal calls it.
    pub fn add(&self, name: &str, bytes: &[u8]) -> Result<Picture> {
        let (width, height) = decode::decode(name, bytes)?.upright_sides();
        let id = picture_id(bytes);
        if find(&id, &[self.folder.pictures()]).is_none() {
            self.put(&id, bytes)?;
        }
        Ok(Picture { id, width, height })
    }

    pub fn add_file(&self, path: &Path) -> Result<Picture> {
        let name = path
            .file_name()
            .unwrap_or(path.as_os_str())
            .to_string_lossy();
        let bytes = files::read_at_most(path, PICTURE_BYTES)?;
        self.add(&name, &bytes.ok_or_else(|| decode::too_many_bytes(&name))?)
    }

    /// Takes one of another campaign's pictures, which was checked when it was added there.
    pub fn copy_from(&self, other: &Self, id: &str) -> Result<()> {
        if self.holds(id) {
            return Ok(());
        }
        self.put(id, &other.bytes(id)?)
    }

    /// Whether a record may name this picture. `id` may be anything that someone has typed.
    pub fn holds(&self, id: &str) -> bool {
        is_id(id) && self.folder.pictures().join(id).is_file()
    }

    /// The file as it was added. It may hold the camera's metadata, so it is not for players.
    pub fn original(&self, id: &str) -> Result<PictureFile> {
        PictureFile::of(self.bytes(id)?).ok_or_else(|| damaged(id))
    }

    /// A lost or damaged picture is mended from the automatic backups. One that cannot be is moved
    /// aside, so that it stops no further backup, and adding it again brings it back.
    pub(crate) fn bytes(&self, id: &str) -> Result<Vec<u8>> {
        let missing = || {
            Error::new(
                Kind::NotFound,
                format!("There is no picture with the id “{id}”."),
            )
        };
        if !is_id(id) {
            return Err(missing());
        }
        let path = self.folder.pictures().join(id);
        let trouble = match files::read_at_most(&path, PICTURE_BYTES) {
            Ok(Some(bytes)) if picture_id(&bytes) == id => return Ok(bytes),
            Ok(_) => damaged(id),
            Err(_) if !path.exists() => missing(),
            Err(unread) => unread,
        };
        if let Some(bytes) = find(id, &self.data.backed_up_pictures(&self.folder.id)) {
            let _ = self.put(id, &bytes);
            return Ok(bytes);
        }
        if trouble.kind == Kind::Damaged {
            let _ = disk::move_to(&path, &self.data.aside(&self.folder).join(id));
        }
        Err(trouble)
    }

    pub(crate) fn put(&self, id: &str, bytes: &[u8]) -> Result<()> {
        write(&self.folder.pictures(), id, bytes)
    }

    /// Removes a picture that no record names.
    pub fn discard(&self, id: &str) {
        if is_id(id) {
            disk::discard(&self.folder.pictures().join(id));
        }
    }

    pub fn ids(&self) -> Vec<String> {
        let names = disk::inside(&self.folder.pictures()).map(|(name, _)| name);
        let mut ids: Vec<_> = names.filter(|name| is_id(name)).collect();
        ids.sort();
        ids
    }

    /// Copies those that a folder lacks. Gives back the trouble with any that is beyond saving.
    pub(crate) fn copy_to(&self, place: &Path) -> Result<Option<Error>> {
        files::sweep(&self.folder.pictures());
        files::sweep(place);
        let length = |path: PathBuf| fs::metadata(path).map(|it| it.len()).ok();
        let mut lost = None;
        for id in self.ids() {
            if length(place.join(&id)) != length(self.folder.pictures().join(&id)) {
                match self.bytes(&id) {
                    Err(error) if error.kind == Kind::Damaged => lost = Some(error),
                    bytes => write(place, &id, &bytes?)?,
                }
            }
        }
        Ok(lost)
    }
}

impl PictureFile {
    fn of(bytes: Vec<u8>) -> Option<Self> {
        let format = image::guess_format(&bytes)
            .ok()
            .filter(ImageFormat::reading_enabled)?;
        Some(Self {
            bytes,
            media_type: format.to_mime_type(),
            extension: format.extensions_str().first()?,
        })
    }
}

/// The picture from the first of these folders that has it whole.
pub(crate) fn find(id: &str, places: &[PathBuf]) -> Option<Vec<u8>> {
    let read = |place: &PathBuf| files::read_at_most(&place.join(id), PICTURE_BYTES).ok()?;
    let places = places.iter().filter(|_| is_id(id));
    places
        .filter_map(read)
        .find(|bytes| picture_id(bytes) == id)
}

/// Makes `place` but no folder above it, which would bring back a campaign that has been deleted.
fn write(place: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    match fs::create_dir(place) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
        made => made
            .and_then(|()| disk::sync_folder(place.parent().unwrap_or(place)))
            .on_disk("create", place)?,
    }
    files::replace(&place.join(name), Manner::Private, |file| {
        file.write_all(bytes)
    })
}

fn is_id(text: &str) -> bool {
    text.len() == ID_LETTERS
        && text
            .bytes()
            .all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'f'))
}

fn damaged(id: &str) -> Error {
    Error::damaged(format!(
        "The picture {id} is damaged. Adding the same file again mends it."
    ))
}
