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
    Campaign, Code, Error, Id, Live, Result, Shelf, Watch,
    view::{Audience, Feed, PlayersOverview, PlayersView, Scope, Scoring, SeenObjective, Update},
};
use serde::Serialize;
use tokio::sync::broadcast::{self, error::RecvError};
use ts_rs::TS;

use crate::{Holder, TableScreen, limits, lock, screen::BlankFile};

/// About how many entries a view holds by itself.
const LATEST_PAGE: usize = 40;

/// Its receivers end when the last clone is dropped.
#[derive(Clone)]
pub struct Broadcast(Arc<Shared>);

/// The first has `view` and `screen`, and on a battle's link `scoring`. Later ones have what changed.
#[derive(Serialize, TS)]
#[ts(export, rename = "PlayersMessage", optional_fields)]
struct Message<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<&'a PlayersView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    update: Option<&'a Update<SeenObjective>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    screen: Option<&'a TableScreen>,
    /// `null` while the link's battle is not being fought.
    #[serde(skip_serializing_if = "Option::is_none")]
    scoring: Option<&'a Option<Scoring>>,
}

/// One screen's place in the broadcast.
pub struct Receiver {
    shared: Weak<Shared>,
    key: ChannelKey,
    battle: Option<Id>,
    whole: Option<Arc<str>>,
    updates: broadcast::Receiver<Arc<str>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct ChannelKey {
    audience: Audience,
    /// How far back the journal goes, for a page that reads beyond the latest.
    entries: Option<usize>,
}

struct Shared {
    live: Live,
    /// Locked after the campaign, never before.
    screen: Arc<Mutex<TableScreen>>,
    blank_file: Option<Mutex<BlankFile>>,
    channels: Mutex<HashMap<ChannelKey, Channel>>,
    wake: SyncSender<()>,
    _watch: Watch,
}

struct Channel {
    feed: Feed<SeenObjective, PlayersOverview>,
    screen: TableScreen,
    /// Each battle's link has one of its own, since it gets its scoring beside the table's view.
    subscribers: HashMap<Option<Id>, Subscribers>,
}

struct Subscribers {
    scoring: Option<Scoring>,
    updates: broadcast::Sender<Arc<str>>,
}

/// What a channel is to show now.
struct ChannelView {
    view: PlayersView,
    screen: TableScreen,
    scorings: HashMap<Id, Scoring>,
}

impl Broadcast {
    pub fn new(live: Live) -> Self {
        Self::start(live, None)
    }

    /// One whose table screen starts blank if [`Self::direct_and_keep`] left it so.
    pub fn kept(shelf: &Shelf, live: Live) -> Self {
        let file = BlankFile::of(shelf, live.id());
        Self::start(live, Some(file))
    }

    fn start(live: Live, blank_file: Option<BlankFile>) -> Self {
        let screen = Arc::new(Mutex::new(TableScreen {
            spotlight: None,
            blank: blank_file.as_ref().is_some_and(BlankFile::is_blank),
        }));
        // Play only rings this bell, so it never waits for a viewer. A burst of commands may ring it once.
        let (wake, woken) = sync_channel(1);
        let (bell, directed) = (wake.clone(), screen.clone());
        let _watch = live.watch(move |campaign| {
            lock(&directed).follow(campaign);
            ring(&bell);
        });
        let shared = Arc::new(Shared {
            live,
            screen,
            blank_file: blank_file.map(Mutex::new),
            channels: Mutex::default(),
            wake,
            _watch,
        });
        let weak = Arc::downgrade(&shared);
        thread::spawn(move || {
            for shared in woken.iter().map_while(|()| weak.upgrade()) {
                shared.advance(|key| key.entries.is_none());
                // Those who read far back take longer, and keep nobody else waiting.
                shared.advance(|key| key.entries.is_some());
            }
        });
        Self(shared)
    }

    /// Refuses the Monitor, and a Legend that does not exist.
    pub fn tune_in(&self, audience: Audience) -> Result<Receiver> {
        self.read_back(audience, 0)
    }

    /// Tunes in with a journal of at least this many `entries`, up to [`limits::LIVE_ENTRIES`].
    pub fn read_back(&self, audience: Audience, entries: usize) -> Result<Receiver> {
        let holder = match audience {
            Audience::Monitor => {
                return Err(Error::new(
                    Code::Invalid,
                    "The Monitor has a view of their own.",
                ));
            }
            Audience::Players => Holder::Table,
            Audience::Legend(id) => Holder::Legend(id),
        };
        self.follow(holder, entries)
    }

    pub(crate) fn follow(&self, holder: Holder, entries: usize) -> Result<Receiver> {
        // Few depths are on offer, so that however many pages read back, they share the work.
        let pages = entries
            .min(limits::LIVE_ENTRIES)
            .div_ceil(LATEST_PAGE)
            .next_power_of_two();
        let entries = (pages > 1).then_some(pages * LATEST_PAGE);
        let audience = holder.audience();
        let battle = match holder {
            Holder::Battle(id) => Some(id),
            Holder::Table | Holder::Legend(_) => None,
        };
        self.0.tune_in(ChannelKey { audience, entries }, battle)
    }

    pub fn screen(&self) -> TableScreen {
        lock(&self.0.screen).clone()
    }

    pub fn direct(&self, mut screen: TableScreen) {
        self.0.live.read(|campaign| {
            screen.follow(campaign);
            *lock(&self.0.screen) = screen;
        });
        ring(&self.0.wake);
    }

    /// The screen obeys even if the disk fails. The error is then that a restart will forget it.
    pub fn direct_and_keep(&self, screen: TableScreen) -> Result<()> {
        let (file, blank) = (self.0.blank_file.as_ref().map(lock), screen.blank);
        self.direct(screen);
        file.map_or(Ok(()), |file| file.keep(blank))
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
                    let (shared, key) = (self.shared.upgrade()?, self.key.clone());
                    let battle = self.battle.clone();
                    *self = tokio::task::spawn_blocking(move || shared.tune_in(key, battle))
                        .await
                        .ok()?
                        .ok()?;
                }
            }
        }
        self.whole.take()
    }
}

impl Shared {
    fn tune_in(self: &Arc<Self>, key: ChannelKey, battle: Option<Id>) -> Result<Receiver> {
        let mut channels = lock(&self.channels);
        let others = channels.get(&key).into_iter().flat_map(Channel::battles);
        let latest = self
            .live
            .read(|campaign| self.view_of(campaign, &key, others.chain(&battle)))?;
        let scoring = battle
            .as_ref()
            .and_then(|id| latest.scorings.get(id).cloned());
        let channel = match channels.entry(key.clone()) {
            Entry::Occupied(entry) => {
                // The bell may still be ringing, and a newcomer must not get what has just been hidden.
                let channel = entry.into_mut();
                channel.advance(latest);
                channel
            }
            Entry::Vacant(entry) => entry.insert(Channel {
                feed: Feed::new(latest.view),
                screen: latest.screen,
                subscribers: HashMap::new(),
            }),
        };
        let subscribers = channel
            .subscribers
            .entry(battle.clone())
            .or_insert_with(|| Subscribers {
                scoring,
                updates: broadcast::Sender::new(limits::BACKLOG),
            });
        let whole = Message {
            view: Some(channel.feed.view()),
            update: None,
            screen: Some(&channel.screen),
            scoring: battle.is_some().then_some(&subscribers.scoring),
        };
        Ok(Receiver {
            shared: Arc::downgrade(self),
            whole: Some(whole.json()),
            updates: subscribers.updates.subscribe(),
            key,
            battle,
        })
    }

    /// Reads for all of these channels at once, so as to queue behind the disk only once.
    fn advance(&self, which: impl Fn(&ChannelKey) -> bool) {
        let mut channels = lock(&self.channels);
        channels.retain(|_, channel| {
            channel
                .subscribers
                .retain(|_, it| it.updates.receiver_count() > 0);
            !channel.subscribers.is_empty()
        });
        if !channels.keys().any(&which) {
            return;
        }
        let views: Vec<_> = self.live.read(|campaign| {
            let wanted = channels.iter().filter(|(key, _)| which(key));
            wanted
                .map(|(key, it)| (key.clone(), self.view_of(campaign, key, it.battles())))
                .collect()
        });
        for (key, latest) in views {
            match (latest, channels.get_mut(&key)) {
                (Ok(latest), Some(channel)) => channel.advance(latest),
                _ => drop(channels.remove(&key)),
            }
        }
    }

    fn view_of<'a>(
        &self,
        campaign: &Campaign,
        ChannelKey { audience, entries }: &ChannelKey,
        battles: impl Iterator<Item = &'a Id>,
    ) -> Result<ChannelView> {
        let mut view = campaign.players_view(audience, Scope::Board)?;
        if let Some(entries) = entries {
            let page = campaign.latest_entries(audience, *entries)?;
            (view.journal, view.table.older_entries) = (page.entries, page.older);
        }
        let screen = match audience {
            Audience::Legend(_) => TableScreen::default(),
            _ => lock(&self.screen).clone(),
        };
        let scorings = battles.filter_map(|id| Some((id.clone(), campaign.scoring(id)?)));
        Ok(ChannelView {
            view,
            screen,
            scorings: scorings.collect(),
        })
    }
}

impl Channel {
    fn battles(&self) -> impl Iterator<Item = &Id> {
        self.subscribers.keys().flatten()
    }

    fn advance(&mut self, mut latest: ChannelView) {
        let update = self.feed.advance(latest.view);
        for (battle, subscribers) in &mut self.subscribers {
            let scoring = battle.as_ref().and_then(|id| latest.scorings.remove(id));
            let message = Message {
                view: None,
                update: update.as_ref(),
                screen: Some(&latest.screen).filter(|it| **it != self.screen),
                scoring: Some(&scoring).filter(|it| **it != subscribers.scoring),
            };
            if message.update.is_some() || message.screen.is_some() || message.scoring.is_some() {
                // This fails only when the last viewer has just left.
                let _ = subscribers.updates.send(message.json());
            }
            subscribers.scoring = scoring;
        }
        self.screen = latest.screen;
    }
}

impl Drop for Shared {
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
