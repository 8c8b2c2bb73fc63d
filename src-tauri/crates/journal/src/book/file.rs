//! Writing the book out, with one picture in memory at a time.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::Path,
};

use base64::{display::Base64Display, prelude::BASE64_STANDARD};
use campaign::{PictureSize, Pictures, Result, write_piecemeal};

use crate::Journal;

impl Journal {
    /// All of it in memory, which suits a preview.
    pub fn book(&self) -> String {
        self.book_showing(self.sources(|id, pictures| embedded(id, pictures).ok()))
    }

    pub fn write_book(&self, file: &Path) -> Result<()> {
        write_piecemeal(file, |out| self.print_book(out))
    }

    pub fn print_book(&self, out: &mut dyn Write) -> io::Result<()> {
        self.book_pieces()
            .try_for_each(|piece| out.write_all(piece?.as_bytes()))
    }

    /// Text and pictures in turn. A picture is checked first, and held only during its turn.
    pub fn book_pieces(&self) -> impl Iterator<Item = io::Result<String>> + use<> {
        // Random, so that nothing that a user has typed can be taken for it.
        let gap = format!("data:{:x},", RandomState::new().hash_one(()));
        let book = self.book_showing(self.sources(|id, pictures| {
            pictures.copy(id, PictureSize::Medium).ok()?;
            Some(format!("{gap}{id}{gap}"))
        }));
        let pieces: Vec<_> = book.split(&gap).map(str::to_owned).collect();
        let pictures = self.pictures.clone();
        let pieces = pieces.into_iter().enumerate();
        pieces.map(move |(turn, piece)| match &pictures {
            Some(pictures) if turn % 2 == 1 => embedded(&piece, pictures),
            _ => Ok(piece),
        })
    }
}

fn embedded(id: &str, pictures: &Pictures) -> io::Result<String> {
    let copy = pictures.copy(id, PictureSize::Medium);
    let copy = copy.map_err(io::Error::other)?;
    let bytes = Base64Display::new(&copy.bytes, &BASE64_STANDARD);
    Ok(format!("data:{};base64,{bytes}", copy.media_type))
}
