//! The Monitor's controls over what players see: the server, the table screen and the preview.

use std::sync::{Mutex, MutexGuard, PoisonError};

use campaign::{
    Code, Error, Id, Result,
    view::{Audience, JournalPage},
};
use serde::Serialize;
use share::{Bind, Broadcast, Server, Sharing, TableScreen};
use tauri::{AppHandle, Emitter, Manager, State, async_runtime::JoinHandle, ipc::Channel};
use ts_rs::TS;

use crate::{MAIN, desk::Desk, table};

/// Everything that shows the open campaign to players.
#[derive(Default)]
pub struct Gallery(Mutex<Option<Showing>>);

pub struct Showing {
    campaign: Id,
    pub broadcast: Broadcast,
    server: Option<Server>,
    pub table: Option<Relay>,
    preview: Option<Relay>,
}

/// Passes an audience's messages to a window until it is dropped.
pub struct Relay(JoinHandle<()>);

#[derive(Serialize, TS)]
#[ts(export)]
pub struct Shown {
    /// `null` while sharing is off.
    sharing: Option<Sharing>,
    screen: TableScreen,
    table_window: bool,
}

impl Gallery {
    /// Follows the desk. What showed another campaign ends, so that a new one is never shared unasked.
    pub fn follow(app: &AppHandle) {
        let live = app.state::<Desk>().live().ok();
        let gallery = app.state::<Self>();
        let mut showing = gallery.lock();
        if showing.as_ref().map(|it| &it.campaign) != live.as_ref().map(|it| it.id()) {
            *showing = live.map(|live| Showing {
                campaign: live.id().clone(),
                broadcast: Broadcast::new(live),
                server: None,
                table: None,
                preview: None,
            });
            drop(showing);
            table::close(app);
        }
    }

    pub fn with<T>(&self, work: impl FnOnce(&mut Showing) -> Result<T>) -> Result<T> {
        work(
            self.lock()
                .as_mut()
                .ok_or_else(|| Error::new(Code::NotAllowed, "No campaign is open."))?,
        )
    }

    fn with_server(&self, work: impl FnOnce(&Server) -> Result<()>) -> Result<()> {
        self.with(|showing| {
            work(
                showing
                    .server
                    .as_ref()
                    .ok_or_else(|| Error::new(Code::NotAllowed, "Sharing is off."))?,
            )
        })
    }

    fn lock(&self) -> MutexGuard<'_, Option<Showing>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Relay {
    pub fn start(
        broadcast: &Broadcast,
        audience: Audience,
        window: Channel<String>,
    ) -> Result<Self> {
        let mut receiver = broadcast.tune_in(audience)?;
        Ok(Self(tauri::async_runtime::spawn(async move {
            while let Some(message) = receiver.next().await
                && window.send(message.to_string()).is_ok()
            {}
        })))
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Has the Monitor's window ask for [`shown`] again. This fails only when the window is gone.
pub fn tell_monitor(app: &AppHandle) {
    let _ = app.emit_to(MAIN, "shown", ());
}

#[tauri::command(async)]
pub fn shown(app: AppHandle, gallery: State<'_, Gallery>) -> Result<Shown> {
    gallery.with(|showing| {
        let sharing = showing.server.as_ref().map(Server::sharing).transpose()?;
        Ok(Shown {
            sharing,
            screen: showing.broadcast.screen(),
            table_window: table::window(&app).is_some(),
        })
    })
}

#[tauri::command(async)]
pub fn start_sharing(
    app: AppHandle,
    desk: State<'_, Desk>,
    gallery: State<'_, Gallery>,
    network: bool,
    port: Option<u16>,
) -> Result<()> {
    let bind = Bind {
        port,
        ..if network {
            Bind::EVERY_NETWORK
        } else {
            Bind::THIS_COMPUTER
        }
    };
    gallery.with(|showing| {
        showing.server = None;
        showing.server = Some(Server::start(
            &desk.shelf,
            showing.broadcast.clone(),
            bind,
            move || tell_monitor(&app),
        )?);
        Ok(())
    })
}

#[tauri::command(async)]
pub fn stop_sharing(gallery: State<'_, Gallery>) -> Result<()> {
    gallery.with(|showing| {
        showing.server = None;
        Ok(())
    })
}

#[tauri::command(async)]
pub fn revoke_link(gallery: State<'_, Gallery>, legend: Option<Id>) -> Result<()> {
    gallery.with_server(|server| server.revoke(legend.as_ref()))
}

#[tauri::command(async)]
pub fn choose_address(gallery: State<'_, Gallery>, url: String) -> Result<()> {
    gallery.with_server(|server| server.choose_address(&url))
}

#[tauri::command(async)]
pub fn qr_code(url: String) -> Result<String> {
    share::qr_code(&url)
}

#[tauri::command(async)]
pub fn show_table(app: AppHandle, open: bool) -> tauri::Result<()> {
    if open {
        return table::open(&app);
    }
    table::close(&app);
    Ok(())
}

#[tauri::command(async)]
pub fn direct_table(gallery: State<'_, Gallery>, screen: TableScreen) -> Result<()> {
    gallery.with(|showing| {
        showing.broadcast.direct(screen);
        Ok(())
    })
}

#[tauri::command(async)]
pub fn fill_table_screen(app: AppHandle) -> tauri::Result<()> {
    table::window(&app).map_or(Ok(()), |window| table::fill_screen(window, None))
}

/// The preview gets the very messages that a phone would.
#[tauri::command(async)]
pub fn start_preview(
    gallery: State<'_, Gallery>,
    audience: Audience,
    messages: Channel<String>,
) -> Result<()> {
    gallery.with(|showing| {
        showing.preview = Some(Relay::start(&showing.broadcast, audience, messages)?);
        Ok(())
    })
}

#[tauri::command(async)]
pub fn stop_preview(gallery: State<'_, Gallery>) {
    if let Some(showing) = gallery.lock().as_mut() {
        showing.preview = None;
    }
}

#[tauri::command(async)]
pub fn preview_journal(
    desk: State<'_, Desk>,
    audience: Audience,
    before: jiff::Timestamp,
) -> Result<JournalPage> {
    desk.live()?
        .read(|campaign| campaign.journal_before(&audience, before))
}
