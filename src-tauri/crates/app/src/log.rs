//! A small file that says what went wrong and where, for whoever is asked to help.
//!
//! It is safe to send to a stranger. Only words from the program itself get in, and never a refusal's
//! message, since that may name a Legend, a secret or a folder.

use std::{
    env::consts::{ARCH, OS},
    fmt::Arguments,
    fs::{self, OpenOptions},
    io::{self, Write},
    panic,
    path::{Path, PathBuf},
};

use campaign::{Code, Error, Shelf};
use jiff::Timestamp;

/// At this size the file gives way to a new one. One older file is kept.
const FULL: u64 = 64 * 1024;

#[derive(Clone)]
pub struct Log(PathBuf);

impl Log {
    pub fn of(shelf: &Shelf) -> Self {
        Self(shelf.root().join("throughline.log"))
    }

    /// Notes the start, and from now on every panic on any thread.
    pub fn begin(self) {
        let version = env!("CARGO_PKG_VERSION");
        self.write(format_args!(
            "Throughline {version} started on {OS}, {ARCH}"
        ));
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if let Some(place) = panic.location() {
                // A message that was put together as a `String` may quote the campaign.
                let words = panic.payload().downcast_ref::<&'static str>();
                let (file, line) = (source_file(place.file()), place.line());
                self.write(format_args!(
                    "Panic at {file}:{line} {}",
                    words.unwrap_or(&"")
                ));
            }
            usual(panic);
        }));
    }

    pub fn note(&self, words: &'static str) {
        self.write(format_args!("{words}"));
    }

    /// What the rules refuse is no fault, and is left out.
    pub(crate) fn refusal(&self, what: &'static str, error: &Error) {
        use Code::*;
        if matches!(error.code, Storage | Damaged | NewerVersion | InUse) {
            self.write(format_args!("{what} failed: {:?}", error.code));
        }
    }

    pub(crate) fn stopped(&self, request: &'static str) {
        self.write(format_args!("{request} was stopped by a panic"));
    }

    pub(crate) fn window_fault(&self, script: &str, line: u32, column: u32) {
        let own = assets::monitor(&format!("assets/{script}")).is_some();
        let script = if own { script } else { "an unknown script" };
        self.write(format_args!(
            "The window met a fault at {script}:{line}:{column}"
        ));
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// The older file, then the present one.
    pub(crate) fn read(&self) -> String {
        let read = |path: &Path| fs::read(path).unwrap_or_default();
        String::from_utf8_lossy(&[read(&self.older()), read(&self.0)].concat()).into_owned()
    }

    fn older(&self) -> PathBuf {
        self.0.with_extension("old.log")
    }

    /// A log that cannot be written is not worth stopping play for.
    fn write(&self, words: Arguments) {
        let _ = self.append(&format!("{:.0} {words}\n", Timestamp::now()));
    }

    fn append(&self, line: &str) -> io::Result<()> {
        self.0.parent().map_or(Ok(()), fs::create_dir_all)?;
        if fs::metadata(&self.0).is_ok_and(|file| file.len() >= FULL) {
            fs::rename(&self.0, self.older())?;
        }
        let mut file = OpenOptions::new().create(true).append(true).open(&self.0)?;
        file.write_all(line.as_bytes())
    }
}

/// The end of a source file's path. Its start may name the home folder of whoever built the program.
fn source_file(path: &str) -> String {
    let parts: Vec<_> = path.split(['/', '\\']).collect();
    let source = parts.iter().rposition(|part| *part == "src");
    parts[source.unwrap_or(parts.len()).saturating_sub(1)..].join("/")
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn it_stays_small_and_keeps_the_latest() {
        let data = tempfile::tempdir().unwrap();
        let log = Log::of(&Shelf::new(data.path()));
        log.note("The first");
        (0..5000).for_each(|_| log.note("One of many faults"));
        log.note("The last");
        let text = log.read();
        assert!(text.ends_with("The last\n") && !text.contains("The first"));
        assert!((FULL..2 * FULL + 100).contains(&(text.len() as u64)));
    }

    #[test]
    fn a_panic_is_placed_without_the_values_that_it_quotes() {
        let data = tempfile::tempdir().unwrap();
        let log = Log::of(&Shelf::new(data.path()));
        log.clone().begin();
        let secret = String::from("the traitor");
        let stumble = move || panic!("There is no {secret}");
        thread::spawn(stumble).join().unwrap_err();
        drop(panic::take_hook());
        let text = log.read();
        assert!(text.contains("Panic at app/src/log.rs:"), "{text}");
        assert!(!text.contains("traitor"));
    }
}
