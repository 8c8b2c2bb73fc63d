//! Starting and stopping the server, and what the Monitor can see and do while it runs.

use std::{
    net::SocketAddr,
    sync::Arc,
    thread::{self, JoinHandle},
};

use campaign::{
    Id, Result, Shelf,
    view::{Audience, Scope},
};
use serde::Serialize;
use tokio::{net::TcpListener, runtime, sync::oneshot};
use ts_rs::TS;

use crate::{
    Address, Bind, Broadcast,
    address::{self, cannot_start},
    connections,
    links::LinksFile,
    lock,
    site::{self, Site},
};

/// Serves on threads of its own until it is dropped, which ends every connection and frees the port.
pub struct Server {
    site: Arc<Site>,
    bound: SocketAddr,
    notice: Option<String>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Sharing {
    /// The computer's own addresses, the likeliest to reach a phone first.
    pub addresses: Vec<Address>,
    /// What the links start with: one of those, or a proxy's.
    pub address: String,
    /// Why links from last time will not work, if they will not.
    pub notice: Option<String>,
    /// The table's, then each Legend's.
    pub links: Vec<Link>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, rename = "SharingLink")]
pub struct Link {
    /// `null` for the table's.
    pub legend: Option<Id>,
    pub name: String,
    /// What follows the address.
    pub path: String,
    /// How many pages have it open.
    pub viewers: u32,
}

impl Server {
    /// `on_viewers` is called whenever a page connects or leaves. It must be quick, and must not use the server.
    pub fn start(
        shelf: &Shelf,
        broadcast: Broadcast,
        bind: Bind,
        on_viewers: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self> {
        let mut file = LinksFile::open(shelf, broadcast.live().id())?;
        let last_port = file.links().port;
        let listener = bind.listen(last_port)?;
        let bound = listener.local_addr().map_err(cannot_start)?;
        let port = bound.port();
        if bind.port != Some(0) {
            file.change(|links| links.port = Some(port))?;
        }
        let notice = last_port.filter(|last| bind.port.is_none() && *last != port).map(|last| {
            format!("Another program is using port {last}, so sharing has moved to port {port}. Players need their links again.")
        });

        let site = Arc::new(Site::new(broadcast, file, on_viewers));
        let router = site::router(site.clone());
        listener.set_nonblocking(true).map_err(cannot_start)?;
        let runtime = runtime::Builder::new_multi_thread()
            .worker_threads(2)
            .enable_all()
            .build()
            .map_err(cannot_start)?;
        let listener = {
            let _inside = runtime.enter();
            TcpListener::from_std(listener).map_err(cannot_start)?
        };
        runtime.spawn(connections::accept(listener, router));
        // The caller may be in a runtime of its own, where this one could not be dropped.
        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(move || {
            let _ = runtime.block_on(stopped);
        });
        Ok(Self {
            site,
            bound,
            notice,
            running: Some((stop, thread)),
        })
    }

    /// A Legend who has no link yet gets one.
    pub fn sharing(&self) -> Result<Sharing> {
        let party = self
            .site
            .broadcast
            .live()
            .read(|campaign| campaign.players_view(&Audience::Players, Scope::Board))?
            .legends;
        let holders = [(None, "The table".to_owned())]
            .into_iter()
            .chain(party.into_iter().map(|it| (Some(it.id), it.name)));
        let addresses = address::addresses(self.bound);
        lock(&self.site.links).change(|kept| {
            let link = |(legend, name): (Option<Id>, String)| {
                let token = kept.token(legend.as_ref());
                Link {
                    path: format!("{token}/"),
                    viewers: self.site.seats.taken(token) as u32,
                    legend,
                    name,
                }
            };
            let links = holders.map(link).collect();
            let own = addresses
                .iter()
                .find(|it| Some(it.ip) == kept.host)
                .unwrap_or(&addresses[0]);
            let address = kept.proxy.clone().unwrap_or_else(|| own.url.clone());
            Sharing {
                addresses,
                address,
                notice: self.notice.clone(),
                links,
            }
        })
    }

    /// Ends the table's link or a Legend's, with its open pages, and makes a new one in its place.
    pub fn revoke(&self, legend: Option<&Id>) -> Result<()> {
        let mut file = lock(&self.site.links);
        let old = file.change(|links| links.replace(legend))?;
        self.site.seats.clear(&old);
        Ok(())
    }

    /// Chooses what the links start with: one of the computer's addresses, or a proxy's.
    pub fn choose_address(&self, url: &str) -> Result<()> {
        let (host, proxy) = match address::addresses(self.bound)
            .iter()
            .find(|own| own.url == url)
        {
            Some(own) => (Some(own.ip), None),
            None => (None, Some(address::proxy(url)?)),
        };
        lock(&self.site.links).change(|links| (links.host, links.proxy) = (host, proxy))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
