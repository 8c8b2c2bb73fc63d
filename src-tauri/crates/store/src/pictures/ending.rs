//! Whether a picture's file reaches its end mark.
//!
//! The decoders will not say: JPEG's paints the rest grey, and the others stop after one frame.
//! Bytes may follow the mark, as they do in a phone's motion photo.

use image::ImageFormat;

pub(super) fn is_reached(format: ImageFormat, bytes: &[u8]) -> bool {
    let end = match format {
        ImageFormat::Png => png(bytes),
        ImageFormat::Jpeg => jpeg(bytes),
        ImageFormat::Gif => gif(bytes),
        _ => webp(bytes),
    };
    end.is_some()
}

fn png(bytes: &[u8]) -> Option<()> {
    let mut rest = bytes.get(8..)?;
    loop {
        let (length, chunk) = rest.split_first_chunk()?;
        rest = chunk
            .get(8..)?
            .get(u32::from_be_bytes(*length) as usize..)?;
        if chunk.starts_with(b"IEND") {
            return Some(());
        }
    }
}

/// Segments are stepped over, since one may hold a thumbnail with an end mark of its own.
fn jpeg(mut rest: &[u8]) -> Option<()> {
    loop {
        rest = &rest[rest.iter().position(|byte| *byte == 0xFF)? + 1..];
        match rest.first()? {
            0xD9 => return Some(()),
            // An escaped byte, padding, or a mark that has no segment.
            0x00 | 0x01 | 0xD0..=0xD8 | 0xFF => {}
            _ => {
                rest = rest.get(1 + usize::from(u16::from_be_bytes(*rest[1..].first_chunk()?))..)?
            }
        }
    }
}

fn gif(bytes: &[u8]) -> Option<()> {
    let palette = |flags: u8| {
        if flags & 0x80 == 0 {
            0
        } else {
            6 << (flags & 7)
        }
    };
    let mut rest = bytes.get(13 + palette(*bytes.get(10)?)..)?;
    loop {
        rest = match rest.first()? {
            b',' => rest.get(11 + palette(*rest.get(9)?)..)?,
            b'!' => rest.get(2..)?,
            _ => return Some(()),
        };
        loop {
            let (length, block) = rest.split_first()?;
            rest = block.get(usize::from(*length)..)?;
            if *length == 0 {
                break;
            }
        }
    }
}

fn webp(bytes: &[u8]) -> Option<()> {
    let (length, rest) = bytes.get(4..)?.split_first_chunk()?;
    rest.get(u32::from_le_bytes(*length) as usize..).map(drop)
}
