//! A campaign's tokens. They live in a file of their own, so that no backup or export can hold them.

use std::{
    collections::BTreeMap,
    fs, io,
    net::IpAddr,
    path::{Path, PathBuf},
};

use campaign::{Code, Error, Id, Result, Shelf, view::Audience};
use rand::{rngs::OsRng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Links {
    version: u32,
    /// The port that players last had in their links.
    pub port: Option<u16>,
    /// Which of the computer's addresses the Monitor chose.
    pub host: Option<IpAddr>,
    /// The address of a proxy or tunnel, to show in place of the computer's own.
    pub proxy: Option<String>,
    table: String,
    legends: BTreeMap<Id, String>,
}

pub(crate) struct LinksFile {
    path: PathBuf,
    links: Links,
}

impl Links {
    pub fn audience(&self, token: &str) -> Option<Audience> {
        if same(token, &self.table) {
            return Some(Audience::Players);
        }
        self.legends
            .iter()
            .find(|(_, own)| same(token, own))
            .map(|(id, _)| Audience::Legend(id.clone()))
    }

    /// The table's token, or a Legend's, which is made when first asked for.
    pub fn token(&mut self, legend: Option<&Id>) -> &mut String {
        match legend {
            Some(id) => self.legends.entry(id.clone()).or_insert_with(new_token),
            None => &mut self.table,
        }
    }

    /// Gives back the token that stops working.
    pub fn replace(&mut self, legend: Option<&Id>) -> String {
        std::mem::replace(self.token(legend), new_token())
    }
}

impl LinksFile {
    pub fn open(shelf: &Shelf, campaign: &Id) -> Result<Self> {
        let path = shelf
            .root()
            .join("sharing")
            .join(format!("{campaign}.json"));
        let links = match fs::read(&path) {
            Ok(bytes) => parse(&bytes, &path)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let links = Links {
                    version: VERSION,
                    port: None,
                    host: None,
                    proxy: None,
                    table: new_token(),
                    legends: BTreeMap::new(),
                };
                write(&path, &links)?;
                links
            }
            Err(error) => return Err(Error::disk("read", &path, &error)),
        };
        Ok(Self { path, links })
    }

    pub fn links(&self) -> &Links {
        &self.links
    }

    /// A change counts only once it is on the disk, so that a revoked link cannot come back.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Links) -> T) -> Result<T> {
        let mut links = self.links.clone();
        let answer = change(&mut links);
        if links != self.links {
            write(&self.path, &links)?;
            self.links = links;
        }
        Ok(answer)
    }
}

fn parse(bytes: &[u8], path: &Path) -> Result<Links> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let path = path.display();
    if serde_json::from_slice(bytes).is_ok_and(|it: Versioned| it.version > VERSION) {
        return Err(Error::new(
            Code::NewerVersion,
            format!("{path} was written by a newer Throughline."),
        ));
    }
    serde_json::from_slice(bytes).map_err(|error| {
        Error::new(
            Code::Damaged,
            format!(
                "The links in {path} cannot be read: {error}. Delete that file to make new ones."
            ),
        )
    })
}

fn write(path: &Path, links: &Links) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| Error::disk("create", folder, &error))?;
    campaign::write_json(path, links)
}

/// 130 random bits, in letters that are hard to mistake when typed into a TV.
fn new_token() -> String {
    const LETTERS: &[u8] = b"abcdefghijkmnpqrstuvwxyz23456789";
    (0..26)
        .filter_map(|_| LETTERS.choose(&mut OsRng))
        .map(|letter| char::from(*letter))
        .collect()
}

/// Takes as long for a near miss as for a wild guess.
fn same(guess: &str, token: &str) -> bool {
    guess.len() == token.len()
        && guess
            .bytes()
            .zip(token.bytes())
            .fold(0, |differences, (a, b)| differences | (a ^ b))
            == 0
}
