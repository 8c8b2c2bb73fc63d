//! An open campaign: each command is stored before it is applied, shown or answered.

use std::{
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use jiff::Timestamp;
use rand::{SeedableRng, rngs::StdRng};
use store::{DataFolder, PictureFile, PictureSize, Pictures, Replay, Store};

use super::{auto_backup::AutoBackup, check_name, check_pictures, replay};
use crate::{
    Acted, Campaign, Command, Error, Id, KeyedAction, Played, Player, Proposal, Result,
    history::History,
    record::{AnyEvent, Record},
    story,
    view::{Audience, Entry, Foreseen, Showing},
};

/// A handle that windows and the players' server share.
#[derive(Clone)]
pub struct Live(Arc<Shared>);

struct Shared {
    id: Id,
    pictures: Pictures,
    open: Arc<Mutex<Open>>,
    auto_backup: AutoBackup,
}

type Watcher = Box<dyn FnMut(&Campaign) + Send>;

pub(super) struct Open {
    pub campaign: Campaign,
    pub store: Store,
    rng: StdRng,
    watchers: Vec<(Weak<()>, Watcher)>,
    pub backup_trouble: Option<Error>,
}

/// Watching stops when this is dropped.
#[must_use]
pub struct Watch(#[expect(dead_code, reason = "only its life matters")] Arc<()>);

impl Live {
    pub(super) fn new(id: Id, data: DataFolder, store: Store, campaign: Campaign) -> Self {
        let pictures = store.pictures();
        let open = Arc::new(Mutex::new(Open {
            campaign,
            backup_trouble: store.backup_trouble().map(Error::from),
            store,
            rng: StdRng::from_entropy(),
            watchers: Vec::new(),
        }));
        Self(Arc::new(Shared {
            auto_backup: AutoBackup::start(data, id.clone(), open.clone()),
            id,
            pictures,
            open,
        }))
    }

    pub fn id(&self) -> &Id {
        &self.0.id
    }

    pub fn pictures(&self) -> &Pictures {
        &self.0.pictures
    }

    /// Answers once the command is on the disk. An error means that nothing changed.
    pub fn play(&self, command: Command) -> Result<Played> {
        self.play_as(Campaign::decide, command)
    }

    /// As [`Self::play`], but refuses whatever would show players something hidden, and names it.
    pub fn play_guarded(&self, command: Command) -> Result<Played> {
        self.play_as(Campaign::decide_guarded, command)
    }

    fn play_as(
        &self,
        decide: impl FnOnce(&mut Campaign, Command, Timestamp, &mut StdRng) -> Result<(Record, Played)>,
        command: Command,
    ) -> Result<Played> {
        let open = &mut *self.open();
        let (record, played) =
            decide(&mut open.campaign, command, Timestamp::now(), &mut open.rng)?;
        let session_ended = record
            .events
            .iter()
            .any(|event| matches!(event, AnyEvent::Story(story::Event::SessionEnded { .. })));
        open.commit(record)?;
        if session_ended {
            self.0.auto_backup.wake();
        }
        Ok(played)
    }

    /// Lets new texts show a stored picture by this name, unless they do already.
    pub fn name_picture(&self, picture: &Id, name: &str) -> Result<()> {
        if self.read(|it| it.history.state.pictures.bears(name, picture)) {
            return Ok(());
        }
        let (picture, name) = (picture.clone(), name.to_owned());
        self.play(Command::NamePicture { picture, name }).map(drop)
    }

    /// A copy for a screen. One that this audience sees nothing with is refused as a missing one is.
    pub fn picture(
        &self,
        audience: &Audience,
        picture: &Id,
        size: PictureSize,
    ) -> Result<PictureFile> {
        if !self.read(|it| it.shows_picture(audience, picture))? {
            return Err(Error::not_found("picture", picture));
        }
        Ok(self.pictures().copy(picture, size)?)
    }

    /// Puts a player's proposal in the Monitor's tray.
    pub fn propose(&self, legend: &Id, proposal: Proposal) -> Result<()> {
        let open = &mut *self.open();
        let record =
            open.campaign
                .decide_proposal(legend, proposal, Timestamp::now(), &mut open.rng)?;
        open.commit(record)
    }

    /// Answers once a phone's action is on the disk. A key that was used before gets its first answer.
    pub fn act(&self, player: &Player, action: KeyedAction) -> Result<Acted> {
        let open = &mut *self.open();
        let (record, acted) =
            open.campaign
                .decide_action(player, action, Timestamp::now(), &mut open.rng)?;
        record.map(|record| open.commit(record)).transpose()?;
        Ok(acted)
    }

    /// The entries that a command would write. Dice that the app rolls will fall anew when it is played.
    pub fn preview(&self, command: Command) -> Result<Vec<Entry>> {
        let open = &mut *self.open();
        open.campaign
            .preview(command, Timestamp::now(), &mut open.rng)
    }

    /// What a command would let players see that is hidden from them now.
    pub fn would_show(&self, command: Command) -> Result<Vec<Showing>> {
        let open = &mut *self.open();
        open.campaign
            .would_show(command, Timestamp::now(), &mut open.rng)
    }

    /// What an audience would get from a command that it does not get now.
    pub fn foresee(&self, command: Command, audience: &Audience) -> Result<Foreseen> {
        let open = &mut *self.open();
        open.campaign
            .foresee(command, audience, Timestamp::now(), &mut open.rng)
    }

    pub fn read<T>(&self, read: impl FnOnce(&Campaign) -> T) -> T {
        read(&self.open().campaign)
    }

    /// Calls `watcher` after every change, while play waits. It must be quick, and must not use this handle.
    pub fn watch(&self, watcher: impl FnMut(&Campaign) + Send + 'static) -> Watch {
        let life = Arc::new(());
        self.open()
            .watchers
            .push((Arc::downgrade(&life), Box::new(watcher)));
        Watch(life)
    }

    pub fn rename(&self, name: &str) -> Result<()> {
        let mut open = self.open();
        let name = check_name(name)?;
        open.store.rename(&name)?;
        open.campaign.name = name;
        open.notify();
        Ok(())
    }

    /// Writes the whole history and the pictures to a file of the Monitor's choice.
    pub fn back_up(&self, path: &Path) -> Result<()> {
        let snapshot = self.open().store.snapshot()?;
        Ok(snapshot.write(path)?)
    }

    /// Starts an automatic backup now, as after the backup folder has changed.
    pub fn back_up_soon(&self) {
        self.0.auto_backup.wake();
    }

    /// Why the last automatic backup failed, if it did. Watchers are called when this changes.
    pub fn backup_trouble(&self) -> Option<Error> {
        self.open().backup_trouble.clone()
    }

    /// Writes the closing backup and lets the campaign go, for every clone of this handle.
    /// An error is that backup's; the campaign itself is safe.
    pub fn close(&self) -> Result<()> {
        self.0.close()
    }

    fn open(&self) -> MutexGuard<'_, Open> {
        lock(&self.0.open)
    }
}

impl Shared {
    fn close(&self) -> Result<()> {
        self.auto_backup.finish();
        let mut open = lock(&self.open);
        open.store.close();
        open.backup_trouble.take().map_or(Ok(()), Err)
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        let _ = self.close();
    }
}

impl Open {
    fn commit(&mut self, record: Record) -> Result<()> {
        check_pictures(&self.store.pictures(), &record)?;
        self.store
            .append::<History>(replay::head(&record), replay::json(&record)?)?;
        self.campaign.history.apply(record)?;
        self.store
            .set_session(Replay::session(&self.campaign.history));
        self.notify();
        Ok(())
    }

    pub fn notify(&mut self) {
        self.watchers.retain(|(life, _)| life.strong_count() > 0);
        self.watchers
            .iter_mut()
            .for_each(|(_, watcher)| watcher(&self.campaign));
    }
}

/// A watcher's panic leaves the campaign whole, since watchers only read.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
