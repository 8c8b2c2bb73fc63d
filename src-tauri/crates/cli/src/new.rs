//! Making a campaign: an empty one, or one from another.

use anyhow::Result;
use campaign::{Campaign, CarryOver, Shelf};

use crate::with_campaign;

#[derive(clap::Args)]
pub struct New {
    name: String,
    /// Keep this campaign's house rules, mission packs, Activities, pages, drafts and prep
    #[arg(long, value_name = "CAMPAIGN")]
    from: Option<String>,
    /// Turn this objective or threat back into a draft; may be given more than once
    #[arg(long, value_name = "ID", requires = "from")]
    keep: Vec<String>,
    /// Turn every objective and threat back into a draft
    #[arg(long, requires = "from", conflicts_with = "keep")]
    keep_all: bool,
    /// Leave out the planned scenes that have been played
    #[arg(long, requires = "from")]
    skip_played: bool,
}

impl New {
    pub fn run(self, shelf: &Shelf) -> Result<()> {
        let Some(from) = &self.from else {
            shelf.create(&self.name)?;
            return Ok(());
        };
        with_campaign(shelf, from, |live| {
            let keep = if self.keep_all {
                let all = live.read(Campaign::carriable).into_iter();
                all.map(|it| it.target.id().clone()).collect()
            } else {
                self.keep.iter().map(|id| id.as_str().into()).collect()
            };
            let carry = CarryOver {
                keep,
                played_plans: !self.skip_played,
            };
            shelf.carry_over(live, &self.name, &carry)?;
            Ok(())
        })
    }
}
