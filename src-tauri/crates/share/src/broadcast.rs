//! Follows a campaign for every screen that players see. Each audience's update is made once, however many watch.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{
        Arc, Mutex, Weak,
        mpsc::{SyncSender, sync_channel},
    },
    thread,
};

use campaign::{
    Id, Live, Result, Watch,
    view::{Audience, Feed, PlayersTable, PlayersView, Scope, SeenObjective, Update},
};
use serde::{Deserialize, Serialize};
use tokio::sync::broadcast::{self, error::RecvError};
use ts_rs::TS;

use crate::{limits, lock};

/// Its receivers end when the last clone is dropped.
#[derive(Clone)]
pub struct Broadcast(Arc<Studio>);

/// What the Monitor has asked the table screen to show.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct TableScreen {
    pub spotlight: Option<Id>,
    pub blank: bool,
}

/// The first has `view` and `screen`. Later ones have what changed.
#[derive(Serialize, TS)]
#[ts(export, rename = "PlayersMessage", optional_fields)]
struct Message<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<&'a PlayersView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    update: Option<Update<SeenObjective>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    screen: Option<&'a TableScreen>,
}

/// One screen's place in the broadcast.
pub struct Receiver {
    studio: Weak<Studio>,
    audience: Audience,
    whole: Option<Arc<str>>,
    updates: broadcast::Receiver<Arc<str>>,
}

struct Studio {
    live: Live,
    screen: Mutex<TableScreen>,
    channels: Mutex<HashMap<Audience, Channel>>,
    wake: SyncSender<()>,
    _watch: Watch,
}

struct Channel {
    feed: Feed<SeenObjective, PlayersTable>,
    screen: TableScreen,
    updates: broadcast::Sender<Arc<str>>,
}

impl Broadcast {
    pub fn new(live: Live) -> Self {
        // Play only rings this bell, so it never waits for a viewer. A burst of commands may ring it once.
        let (wake, woken) = sync_channel(1);
        let bell = wake.clone();
        let _watch = live.watch(move |_| ring(&bell));
        let studio = Arc::new(Studio {
            live,
            screen: Mutex::default(),
            channels: Mutex::default(),
            wake,
            _watch,
        });
        let weak = Arc::downgrade(&studio);
        thread::spawn(move || {
            for studio in woken.iter().map_while(|()| weak.upgrade()) {
                lock(&studio.channels).retain(|audience, channel| {
                    channel.updates.receiver_count() > 0
                        && studio.advance(audience, channel).is_ok()
                });
            }
        });
        Self(studio)
    }

    /// Refuses the Monitor, and a Legend that does not exist.
    pub fn tune_in(&self, audience: Audience) -> Result<Receiver> {
        self.0.tune_in(audience)
    }

    pub fn screen(&self) -> TableScreen {
        lock(&self.0.screen).clone()
    }

    pub fn direct(&self, screen: TableScreen) {
        *lock(&self.0.screen) = screen;
        ring(&self.0.wake);
    }

    pub(crate) fn live(&self) -> &Live {
        &self.0.live
    }
}

impl Receiver {
    /// The next message as JSON, or `None` once the broadcast or the Legend is gone.
    pub async fn next(&mut self) -> Option<Arc<str>> {
        if self.whole.is_none() {
            match self.updates.recv().await {
                Ok(update) => return Some(update),
                Err(RecvError::Closed) => return None,
                Err(RecvError::Lagged(_)) => {
                    let (studio, audience) = (self.studio.upgrade()?, self.audience.clone());
                    *self = tokio::task::spawn_blocking(move || studio.tune_in(audience))
                        .await
                        .ok()?
                        .ok()?;
                }
            }
        }
        self.whole.take()
    }
}

impl Studio {
    fn tune_in(self: &Arc<Self>, audience: Audience) -> Result<Receiver> {
        let mut channels = lock(&self.channels);
        let channel = match channels.entry(audience.clone()) {
            Entry::Occupied(entry) => {
                // The bell may still be ringing, and a newcomer must not get what has just been hidden.
                let channel = entry.into_mut();
                self.advance(&audience, channel)?;
                channel
            }
            Entry::Vacant(entry) => {
                let (view, screen) = self.look(&audience)?;
                entry.insert(Channel {
                    feed: Feed::new(view),
                    screen,
                    updates: broadcast::Sender::new(limits::BACKLOG),
                })
            }
        };
        let whole = Message {
            view: Some(channel.feed.view()),
            update: None,
            screen: Some(&channel.screen),
        }
        .json();
        Ok(Receiver {
            studio: Arc::downgrade(self),
            audience,
            whole: Some(whole),
            updates: channel.updates.subscribe(),
        })
    }

    fn advance(&self, audience: &Audience, channel: &mut Channel) -> Result<()> {
        let (view, screen) = self.look(audience)?;
        let message = Message {
            view: None,
            update: channel.feed.advance(view),
            screen: Some(&screen).filter(|it| **it != channel.screen),
        };
        if message.update.is_some() || message.screen.is_some() {
            // This fails only when the last viewer has just left.
            let _ = channel.updates.send(message.json());
        }
        channel.screen = screen;
        Ok(())
    }

    /// A spotlight on something hidden is no spotlight, since even its id would tell.
    fn look(&self, audience: &Audience) -> Result<(PlayersView, TableScreen)> {
        let view = self
            .live
            .read(|campaign| campaign.players_view(audience, Scope::Board))?;
        let mut screen = if *audience == Audience::Players {
            lock(&self.screen).clone()
        } else {
            TableScreen::default()
        };
        screen
            .spotlight
            .take_if(|id| view.objectives.iter().all(|it| it.id != *id));
        Ok((view, screen))
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        ring(&self.wake);
    }
}

impl Message<'_> {
    fn json(&self) -> Arc<str> {
        serde_json::to_string(self)
            .expect("a view holds only plain values")
            .into()
    }
}

/// A bell that is ringing already need not ring again.
fn ring(bell: &SyncSender<()>) {
    let _ = bell.try_send(());
}
