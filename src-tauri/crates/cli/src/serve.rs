//! Serves the players' page without a window. Standard output holds only the table's URL and the answers.

use std::{
    collections::HashSet,
    io::{self, Write},
    sync::mpsc,
    thread,
};

use anyhow::Result;
use campaign::{Live, Shelf};
use share::{Bind, Broadcast, Server};

use crate::{play, warn};

#[derive(PartialEq)]
enum News {
    Played,
    Signal,
}

pub fn serve(shelf: &Shelf, live: &Live, bind: Bind) -> Result<()> {
    let (signalled, news) = mpsc::channel();
    let played = signalled.clone();
    // Sending fails only once serving has stopped.
    ctrlc::set_handler(move || drop(signalled.send(News::Signal)))?;
    let _watch = live.watch(move |_| drop(played.send(News::Played)));

    let server = Server::start(shelf, Broadcast::new(live.clone()), bind, || {})?;
    let sharing = server.sharing()?;
    let (address, table) = (&sharing.addresses[0].url, &sharing.links[0].path);
    writeln!(io::stdout(), "{address}{table}")?;
    sharing.notice.iter().for_each(|notice| warn(notice));
    for other in &sharing.addresses[1..] {
        warn(&format!("Also on {}: {}{table}", other.network, other.url));
    }

    let playing = live.clone();
    thread::spawn(move || {
        play::file(&playing, None)
            .inspect_err(|error| warn(&format!("No more commands are read: {error:#}")))
    });

    let mut told = HashSet::new();
    loop {
        match server.sharing() {
            Ok(sharing) => {
                let fresh = sharing.links[1..]
                    .iter()
                    .filter(|link| told.insert(link.path.clone()));
                fresh.for_each(|link| warn(&format!("{}: {address}{}", link.name, link.path)));
            }
            Err(error) => warn(&error.message),
        }
        if news.recv()? == News::Signal || news.try_iter().any(|it| it == News::Signal) {
            return Ok(());
        }
    }
}
