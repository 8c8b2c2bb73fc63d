//! The shelf, and the one campaign that the window has open.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use campaign::{
    Code, Command, Error, Id, Live, Played, Result, Shelf, Watch,
    view::{Feed, MonitorObjective, MonitorTable, MonitorView, Scope, Update},
};
use tauri::{AppHandle, Emitter, Manager};

use crate::MAIN;

pub type MonitorUpdate = Option<Update<MonitorObjective>>;

pub struct Desk {
    pub shelf: Shelf,
    open: Mutex<Option<Open>>,
}

struct Open {
    live: Live,
    feed: Feed<MonitorObjective, MonitorTable>,
    /// Set while the window's own command runs, whose answer will carry the update.
    playing: Arc<AtomicBool>,
    _watch: Watch,
}

impl Desk {
    pub fn new(shelf: Shelf) -> Self {
        Self {
            shelf,
            open: Mutex::default(),
        }
    }

    pub fn live(&self) -> Result<Live> {
        self.with_open(|open| Ok(open.live.clone()))
    }

    /// Replays the last campaign while the webview starts. The window then asks for it, and hears of any fault.
    pub fn open_last(app: AppHandle) {
        thread::spawn(move || {
            let desk = app.state::<Self>();
            if let Some(id) = desk.shelf.settings().last_campaign {
                let _ = desk.open(&id, app.clone());
            }
        });
    }

    /// From now on, a change from anywhere else sends the window `changed`, and it pulls.
    pub fn open(&self, id: &Id, app: AppHandle) -> Result<MonitorView> {
        let mut open = self.lock();
        // A window that has started or reloaded asks for the campaign that is open.
        let held = open
            .as_ref()
            .map(|open| open.live.clone())
            .filter(|live| live.id() == id);
        let live = held.map_or_else(|| self.shelf.open(id), Ok)?;
        let playing = Arc::new(AtomicBool::new(false));
        let own = playing.clone();
        let watch = live.watch(move |_| {
            if !own.load(Ordering::SeqCst) {
                let _ = app.emit_to(MAIN, "changed", ());
            }
        });
        let view = board(&live);
        *open = Some(Open {
            live,
            feed: Feed::new(view.clone()),
            playing,
            _watch: watch,
        });
        Ok(view)
    }

    /// An error is the closing backup's.
    pub fn close(&self) -> Result<()> {
        let open = self.lock().take();
        open.map_or(Ok(()), |open| open.live.close())
    }

    pub fn play(&self, command: Command) -> Result<(Played, MonitorUpdate)> {
        self.with_open(|open| {
            open.playing.store(true, Ordering::SeqCst);
            let played = open.live.play(command);
            open.playing.store(false, Ordering::SeqCst);
            Ok((played?, open.feed.advance(board(&open.live))))
        })
    }

    pub fn pull(&self) -> Result<MonitorUpdate> {
        self.with_open(|open| Ok(open.feed.advance(board(&open.live))))
    }

    fn with_open<T>(&self, work: impl FnOnce(&mut Open) -> Result<T>) -> Result<T> {
        work(
            self.lock()
                .as_mut()
                .ok_or_else(|| Error::new(Code::NotAllowed, "No campaign is open."))?,
        )
    }

    fn lock(&self) -> MutexGuard<'_, Option<Open>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn board(live: &Live) -> MonitorView {
    live.read(|campaign| campaign.monitor_view(Scope::Board))
}
