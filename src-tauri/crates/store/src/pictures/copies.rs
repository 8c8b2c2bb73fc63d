//! Copies for screens: upright, no larger than needed, and made of the pixels alone.

use std::{
    fs,
    sync::{Mutex, PoisonError},
};

use image::{
    DynamicImage, ImageResult,
    codecs::{jpeg::JpegEncoder, png::PngEncoder},
    imageops::FilterType,
};

use super::{
    PictureFile, Pictures, damaged,
    decode::{Decoded, decode},
    is_id, write,
};
use crate::Result;

const JPEG_QUALITY: u8 = 86;

/// A picture is decoded whole, so a room full of phones must take turns.
static COPYING: Mutex<()> = Mutex::new(());

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PictureSize {
    /// A portrait or a thumbnail.
    Small,
    /// A phone, or a column of text.
    Medium,
    /// A TV.
    Large,
}

impl PictureSize {
    /// The most pixels along the longer side. A picture is never enlarged.
    pub fn side(self) -> u32 {
        match self {
            Self::Small => 320,
            Self::Medium => 1280,
            Self::Large => 2560,
        }
    }
}

impl Pictures {
    /// A JPEG, or a PNG if any of it is transparent. The first call makes it, which can take a second.
    pub fn copy(&self, id: &str, size: PictureSize) -> Result<PictureFile> {
        let (place, name) = (
            self.folder.path.join("copies"),
            format!("{id}-{}", size.side()),
        );
        let cached = || PictureFile::of(fs::read(is_id(id).then(|| place.join(&name))?).ok()?);
        if let Some(copy) = cached() {
            return Ok(copy);
        }
        let _turn = COPYING.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(copy) = cached() {
            return Ok(copy);
        }
        let decoded = decode(id, &self.bytes(id)?)?;
        let copy = encode(fit(decoded, size.side()))
            .ok()
            .and_then(PictureFile::of);
        let copy = copy.ok_or_else(|| damaged(id))?;
        // On a full disk it is made again next time.
        let _ = write(&place, &name, &copy.bytes);
        Ok(copy)
    }
}

fn fit(
    Decoded {
        mut image,
        orientation,
    }: Decoded,
    side: u32,
) -> DynamicImage {
    let longer = image.width().max(image.height());
    // Averaging is quick and needs no memory, but is ragged unless it at least halves the picture.
    if longer >= 2 * side {
        image = image.thumbnail(side, side);
    } else if longer > side {
        image = image.resize(side, side, FilterType::CatmullRom);
    }
    image.apply_orientation(orientation);
    image
}

fn encode(mut image: DynamicImage) -> ImageResult<Vec<u8>> {
    let mut bytes = Vec::new();
    if image.has_alpha() {
        let pixels = image.into_rgba8();
        if pixels.pixels().any(|pixel| pixel[3] < u8::MAX) {
            pixels.write_with_encoder(PngEncoder::new(&mut bytes))?;
            return Ok(bytes);
        }
        image = pixels.into();
    }
    image
        .into_rgb8()
        .write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?;
    Ok(bytes)
}
