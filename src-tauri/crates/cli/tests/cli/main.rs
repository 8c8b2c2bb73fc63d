//! The command line, run as its users run it.

mod contract;
#[cfg(target_os = "linux")]
mod durability;
mod export;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(target_os = "linux")]
mod full_disk;
mod import;
#[cfg(target_os = "linux")]
mod limits;
mod score;
mod serving;
mod storage;

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_throughline-cli");

/// A data folder that holds one empty campaign, "Saga".
struct Data(TempDir);

#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Data {
    fn new() -> Self {
        let data = Self(tempfile::tempdir().unwrap());
        data.run(&["new", "Saga"]).ok();
        data
    }

    /// The command line, started through `wrapper` if there is one.
    fn command(&self, wrapper: &[&str], args: &[&str]) -> Command {
        let words = [wrapper, &[PROGRAM], args].concat();
        let mut command = Command::new(words[0]);
        command
            .args(&words[1..])
            .env("THROUGHLINE_DATA", self.0.path().join("data"))
            .current_dir(self.0.path());
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn run(&self, args: &[&str]) -> Ran {
        self.run_in(&[], args)
    }

    fn run_in(&self, wrapper: &[&str], args: &[&str]) -> Ran {
        let output = self.command(wrapper, args).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::write(&path, content).unwrap();
        path
    }

    fn play(&self, script: impl AsRef<[u8]>) -> Ran {
        self.write("script.jsonl", script);
        self.run(&["play", "Saga", "script.jsonl"])
    }

    fn show(&self, campaign: &str) -> Value {
        serde_json::from_str(&self.run(&["show", campaign, "--json"]).ok()).unwrap()
    }
}

impl Ran {
    #[track_caller]
    fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.out
    }

    #[track_caller]
    fn refused(&self, cause: &str) {
        assert!(
            self.code == Some(1)
                && !self.err.is_empty()
                && format!("{}{}", self.out, self.err).contains(cause),
            "{self:?}"
        );
    }
}
