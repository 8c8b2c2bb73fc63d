//! The stored events of offers.

use serde::{Deserialize, Serialize};

use crate::{kernel::Id, record::About, threats};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "OfferEvent"))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Event {
    Offered(Box<Offer>),
    OfferClosed { offer: Id },
}

/// Something that the Monitor is invited to do, and may dismiss.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Offer {
    Step {
        step: Id,
        parent: Id,
        by: i8,
        /// An earlier ending of this step has moved the parent already.
        #[serde(default)]
        again: bool,
    },
    Condition {
        legend: Id,
        broken: bool,
    },
    HandOver {
        legend: Id,
    },
    Threat(threats::Offer),
}

impl Offer {
    /// Made from its subject, so that a script can name it and a second offer replaces the first.
    pub fn id(&self) -> Id {
        let id = match self {
            Self::Step { step, .. } => format!("step:{step}"),
            Self::Condition { legend, .. } => format!("condition:{legend}"),
            Self::HandOver { legend } => format!("hand_over:{legend}"),
            Self::Threat(offer) => offer.id(),
        };
        id.as_str().into()
    }
}

impl About for Event {}
