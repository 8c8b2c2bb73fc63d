//! Tells the store what its records mean.

use std::ops::Range;

use store::{Head, Kind, LongText, Replay};

use crate::{
    Code, Error,
    history::History,
    pages::PageText,
    record::{AnyEvent, Record},
};

impl Replay for History {
    type Record = Record;

    fn long_texts(json: &[u8]) -> Vec<Range<usize>> {
        PageText::long_in(json)
    }

    fn read_outline(json: &[u8], texts: Vec<LongText>) -> store::Result<Record> {
        let mut record = Record::read(json).map_err(unfit)?;
        let mut texts = texts.into_iter();
        for event in record.events.iter_mut() {
            if let AnyEvent::Pages(event) = event
                && let Some(text @ PageText::Awaited) = event.text_mut()
            {
                let lacking = || unfit(Error::damaged("a page's text is missing"));
                *text = texts.next().ok_or_else(lacking)?.into();
            }
        }
        Ok(record)
    }

    fn apply(&mut self, record: Record) -> store::Result<()> {
        History::apply(self, record).map_err(unfit)
    }

    fn head(&self) -> Head {
        Head {
            sequence: self.sequence,
            time: self.time,
        }
    }

    fn session(&self) -> Option<u32> {
        self.state
            .story
            .sessions
            .last()
            .map(|(key, _)| self.state.dating(*key).number)
    }
}

pub(super) fn head(record: &Record) -> Head {
    Head {
        sequence: record.sequence,
        time: record.time,
    }
}

/// A record as it is stored. One that could not be read again would cost the whole campaign.
pub(super) fn json(record: &Record) -> Result<Vec<u8>, Error> {
    let json = record.to_json();
    match Record::read(&json) {
        Ok(_) => Ok(json),
        Err(cause) => Err(Error::invalid(format!(
            "That holds a value that cannot be stored, such as one nested too deeply: {cause}."
        ))),
    }
}

fn unfit(error: Error) -> store::Error {
    let kind = match error.code {
        Code::NewerVersion => Kind::NewerVersion,
        _ => Kind::Damaged,
    };
    store::Error::new(kind, error.message)
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        let code = match error.kind {
            Kind::Malformed => Code::Malformed,
            Kind::NotFound => Code::NotFound,
            Kind::Taken => Code::Taken,
            Kind::NotAllowed => Code::NotAllowed,
            Kind::OverLimit => Code::OverLimit,
            Kind::InUse => Code::InUse,
            Kind::NewerVersion => Code::NewerVersion,
            Kind::Damaged => Code::Damaged,
            Kind::Disk => Code::Storage,
        };
        Self::new(code, error.message)
    }
}
