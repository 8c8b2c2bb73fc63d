//! The sample campaign, played from a script of ordinary commands.

use jiff::{SignedDuration, Timestamp, Zoned, civil::time};

use crate::{Command, Id, Result, Shelf};

const NAME: &str = "The Lamps of Vesper Reach";
const SCRIPT: &str = include_str!("../../../../../campaigns/sample.jsonl");
const WEEK: SignedDuration = SignedDuration::from_hours(7 * 24);
const BETWEEN_COMMANDS: SignedDuration = SignedDuration::from_mins(3);

impl Shelf {
    /// Makes a fresh copy of the sample. Its game sessions are weekly evenings, the last one yesterday.
    pub fn create_sample(&self) -> Result<Id> {
        let lines = SCRIPT.lines().filter(|line| !line.trim().is_empty());
        let commands = lines.map(Command::parse).collect::<Result<Vec<_>>>()?;
        let starts_session = |command: &Command| matches!(command, Command::StartSession { .. });
        let sessions = commands
            .iter()
            .filter(|command| starts_session(command))
            .count() as i32;
        let yesterday = Zoned::now()
            .yesterday()
            .and_then(|day| day.with().time(time(19, 0, 0, 0)).build());
        let mut evening =
            yesterday.map_or_else(|_| Timestamp::now(), |day| day.timestamp()) - WEEK * sessions;
        let mut now = evening;
        let timed = commands.into_iter().map(|command| {
            now += BETWEEN_COMMANDS;
            if starts_session(&command) {
                evening += WEEK;
                now = evening;
            }
            (now, command)
        });
        self.create_from(&self.free_name(NAME)?, timed, 0)
    }
}
