//! Prints the tokens of a campaign's links, and revokes one.

use std::io::Write;

use anyhow::{Result, bail};
use campaign::{Code, Live, Shelf};
use share::{Holder, Tokens};

use crate::with_campaign;

#[derive(clap::Args)]
pub struct Links {
    campaign: String,
    /// First replace one link: table, or a Legend's or a battle's id
    #[arg(long, value_name = "WHOSE")]
    revoke: Option<String>,
}

impl Links {
    pub fn run(&self, shelf: &Shelf, out: &mut impl Write) -> Result<()> {
        let mut print = |tokens: Tokens| Ok(writeln!(out, "{}", serde_json::to_string(&tokens)?)?);
        let printed = with_campaign(shelf, &self.campaign, |live| {
            print(self.tokens(shelf, live)?)
        });
        let Err(error) = printed else { return Ok(()) };
        // Whatever is serving the campaign makes each link as it is needed.
        let in_use = error
            .downcast_ref::<campaign::Error>()
            .is_some_and(|it| it.code == Code::InUse);
        if in_use
            && self.revoke.is_none()
            && let Some(kept) = Tokens::kept(shelf, &shelf.find(&self.campaign)?)
        {
            return print(kept);
        }
        Err(error)
    }

    fn tokens(&self, shelf: &Shelf, live: &Live) -> Result<Tokens> {
        let tokens = Tokens::of(shelf, live, None)?;
        let Some(whose) = self.revoke.as_deref() else {
            return Ok(tokens);
        };
        let (kind, id) = match whose.split_once(':') {
            Some((kind @ ("legend" | "battle"), id)) => (Some(kind), id.into()),
            _ => (None, whose.into()),
        };
        let named = [
            (whose == "table").then_some(Holder::Table),
            (kind != Some("battle") && tokens.legends.contains_key(&id))
                .then(|| Holder::Legend(id.clone())),
            (kind != Some("legend") && tokens.battles.contains_key(&id))
                .then(|| Holder::Battle(id.clone())),
        ];
        match named.into_iter().flatten().collect::<Vec<_>>().as_slice() {
            [] => bail!("There is no Legend or battle with the id “{id}”."),
            [holder] | [holder @ Holder::Table, ..] => Ok(Tokens::of(shelf, live, Some(holder))?),
            _ => {
                bail!("A Legend and a battle have the id “{id}”. Write legend:{id} or battle:{id}.")
            }
        }
    }
}
