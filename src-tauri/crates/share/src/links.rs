//! A campaign's tokens. They live in a file of their own, so that no backup or export can hold them.

use std::{
    collections::BTreeMap,
    fs, io,
    net::IpAddr,
    path::{Path, PathBuf},
};

use campaign::{
    Code, Error, Id, Live, Player, Result, Shelf,
    view::{Audience, Scope},
};
use rand::{rngs::OsRng, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const VERSION: u32 = 1;

/// Whose link it is.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "id", rename_all = "snake_case")]
#[ts(export, rename = "LinkHolder")]
pub enum Holder {
    Table,
    Legend(Id),
    Battle(Id),
}

/// What follows the address in each of a campaign's links.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Tokens {
    pub table: String,
    pub legends: BTreeMap<Id, String>,
    pub battles: BTreeMap<Id, String>,
}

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
    #[serde(default)]
    battles: BTreeMap<Id, String>,
}

pub(crate) struct LinksFile {
    path: PathBuf,
    links: Links,
}

impl Holder {
    /// A battle's link sees what the table sees.
    pub(crate) fn audience(&self) -> Audience {
        match self {
            Self::Legend(id) => Audience::Legend(id.clone()),
            Self::Table | Self::Battle(_) => Audience::Players,
        }
    }

    /// The table's link cannot act.
    pub(crate) fn player(&self) -> Option<Player> {
        match self {
            Self::Table => None,
            Self::Legend(id) => Some(Player::Legend(id.clone())),
            Self::Battle(id) => Some(Player::Battle(id.clone())),
        }
    }
}

impl Tokens {
    /// Those of every Legend and battle, with any that are missing made. `revoked` gets a new one.
    pub fn of(shelf: &Shelf, live: &Live, revoked: Option<&Holder>) -> Result<Self> {
        let (party, battles) = live.read(|it| {
            (
                it.players_view(&Audience::Players, Scope::Board),
                it.battle_titles(),
            )
        });
        let party = party?.legends;
        LinksFile::open(shelf, live.id())?.change(|links| {
            revoked.map(|holder| links.replace(holder));
            let mut with_token =
                |holder: fn(Id) -> Holder, id: Id| (id.clone(), links.token(&holder(id)).clone());
            Self {
                legends: party
                    .into_iter()
                    .map(|it| with_token(Holder::Legend, it.id))
                    .collect(),
                battles: battles
                    .into_iter()
                    .map(|(id, ..)| with_token(Holder::Battle, id))
                    .collect(),
                table: links.table.clone(),
            }
        })
    }

    /// Those made so far, for a campaign that another process holds. Nothing is written.
    pub fn kept(shelf: &Shelf, campaign: &Id) -> Option<Self> {
        let path = path(shelf, campaign);
        let Links {
            table,
            legends,
            battles,
            ..
        } = parse(&fs::read(&path).ok()?, &path).ok()?;
        Some(Self {
            table,
            legends,
            battles,
        })
    }
}

impl Links {
    pub fn holder(&self, token: &str) -> Option<Holder> {
        let among = |tokens: &BTreeMap<Id, String>| {
            let found = tokens.iter().find(|(_, own)| same(token, own));
            found.map(|(id, _)| id.clone())
        };
        if same(token, &self.table) {
            return Some(Holder::Table);
        }
        among(&self.legends)
            .map(Holder::Legend)
            .or_else(|| among(&self.battles).map(Holder::Battle))
    }

    /// A Legend's or a battle's is made when first asked for.
    pub fn token(&mut self, holder: &Holder) -> &mut String {
        match holder {
            Holder::Table => &mut self.table,
            Holder::Legend(id) => self.legends.entry(id.clone()).or_insert_with(new_token),
            Holder::Battle(id) => self.battles.entry(id.clone()).or_insert_with(new_token),
        }
    }

    /// Gives back the token that stops working.
    pub fn replace(&mut self, holder: &Holder) -> String {
        std::mem::replace(self.token(holder), new_token())
    }
}

impl LinksFile {
    pub fn open(shelf: &Shelf, campaign: &Id) -> Result<Self> {
        let path = path(shelf, campaign);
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
                    battles: BTreeMap::new(),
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

pub(crate) fn folder(shelf: &Shelf) -> PathBuf {
    shelf.root().join("sharing")
}

fn path(shelf: &Shelf, campaign: &Id) -> PathBuf {
    folder(shelf).join(format!("{campaign}.json"))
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

pub(crate) fn write(path: &Path, value: &impl Serialize) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| Error::disk("create", folder, &error))?;
    campaign::write_json(path, value)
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
