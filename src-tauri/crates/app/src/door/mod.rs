//! How a request gets in, and how answers and events get out.

mod answer;
mod argument;
mod events;
mod job;
mod signature;
#[cfg(test)]
mod typescript;

use std::panic::{self, AssertUnwindSafe};

pub use answer::{Answer, File, Reply};
pub use argument::{Argument, Bytes, Given, Time, Unchecked};
use campaign::{Code, Error, Result};
pub use events::{Event, Listeners, Stream};
pub use job::{Job, Jobs};
use serde::Deserialize;
use serde_json::{Map, Value};
pub use signature::Signature;
#[cfg(test)]
pub use typescript::write_typescript;

use crate::{App, requests::areas};

/// Who is asking. The shell knows this from the window itself, never from what the window says.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Window {
    Monitor,
    Table,
}

/// A request as a window sends it.
#[derive(Deserialize)]
pub struct Asking {
    name: String,
    #[serde(default)]
    arguments: Map<String, Value>,
}

/// A request that can be made. [`requests!`] writes these.
pub struct Request {
    pub name: &'static str,
    pub answer: fn(&App, Given) -> Result<Answer>,
    pub gives_file: fn() -> bool,
    #[cfg(test)]
    pub describe: fn(&mut typescript::Imports) -> String,
}

/// Lists a file's requests: each function, with the names of its arguments after `app`.
macro_rules! requests {
    ($($name:ident($($argument:ident),*)),* $(,)?) => {
        pub const REQUESTS: &[$crate::door::Request] = &[$($crate::door::Request {
            name: stringify!($name),
            answer: |app, #[allow(unused)] mut given| {
                $name(app, $(given.take(stringify!($argument))?),*).and_then($crate::door::Reply::into_answer)
            },
            gives_file: || $crate::door::Signature::gives_file(&$name),
            #[cfg(test)]
            describe: |imports| {
                $crate::door::Signature::describe(&$name, &[$(stringify!($argument)),*], imports)
            },
        }),*];
    };
}
pub(crate) use requests;

impl Asking {
    pub fn from_json(json: &[u8]) -> Result<Self> {
        serde_json::from_slice(json).map_err(|error| {
            Error::new(Code::Malformed, format!("That is not a request: {error}."))
        })
    }

    fn request(&self, window: Window) -> Result<&'static Request> {
        let mut requests = areas(window).iter().flat_map(|(_, requests)| *requests);
        let request = requests.find(|request| request.name == self.name);
        request.ok_or_else(|| self.not_allowed())
    }

    fn not_allowed(&self) -> Error {
        let message = format!("“{}” is not allowed in this window.", self.name);
        Error::new(Code::NotAllowed, message)
    }
}

impl App {
    /// Blocks until the answer is ready. Requests may be made from several threads at once.
    pub fn ask(&self, window: Window, asking: Asking) -> Result<Answer> {
        self.answer(window, asking.request(window)?, asking.arguments)
    }

    /// Answers a request that was made by loading an address. Only one that gives a [`File`] is run,
    /// so that no link or picture in a page can change anything.
    pub fn serve(&self, window: Window, json: &[u8]) -> Result<File> {
        let asking = Asking::from_json(json)?;
        let request = asking.request(window)?;
        if !(request.gives_file)() {
            return Err(asking.not_allowed());
        }
        self.answer(window, request, asking.arguments)
            .map(File::from)
    }

    pub(crate) fn answer(
        &self,
        window: Window,
        request: &Request,
        values: Map<String, Value>,
    ) -> Result<Answer> {
        let given = Given {
            app: self,
            window,
            values,
        };
        match panic::catch_unwind(AssertUnwindSafe(|| (request.answer)(self, given))) {
            Ok(answer) => answer.inspect_err(|error| self.log.refusal(request.name, error)),
            Err(_) => {
                self.log.stopped(request.name);
                // The command may have been stored before the panic.
                if request.name == "play" {
                    self.tell(Event::Changed);
                }
                Err(Error::new(
                    Code::NotAllowed,
                    "Throughline met a fault of its own and could not finish that. \
                    What was played before is safe. The log, under Help, says where it happened.",
                ))
            }
        }
    }
}
