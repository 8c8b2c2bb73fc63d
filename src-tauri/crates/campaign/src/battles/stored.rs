//! Missions and scores as they are stored. Every name here is on someone's disk.

use battles::Facts;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::kernel::twin::{Twinned, twins};

twins! { battles:
    struct Pack {
        format: u32,
        id: String,
        game: String,
        credit: String,
        #[serde(rename = "mission")]
        missions: Vec<Mission>,
    }
    struct Mission {
        id: String,
        name: String,
        game: String,
        unofficial_name: bool,
        summary: String,
        briefing: Vec<String>,
        rulings: Vec<String>,
        map: Option<Map>,
        sides: PerSide<String>,
        vp_target: Option<u32>,
        setup: Vec<Field>,
        worth: Option<Worth>,
        tally: Vec<Tally>,
        event: Vec<Event>,
        win: Vec<Win>,
        status: Vec<Status>,
        fact: Vec<Field>,
        check: Vec<Check>,
        score: Vec<Award>,
        secondary: Vec<Secondary>,
        decider: Vec<Decider>,
        calculator: Vec<Calculator>,
    }
    struct Secondary {
        id: String,
        name: String,
        summary: String,
        briefing: Vec<String>,
        rulings: Vec<String>,
        map: Option<Map>,
        setup: Vec<Field>,
        fact: Vec<Field>,
        check: Vec<Check>,
        tier: Vec<Award>,
    }
    struct Event {
        name: String,
        label: String,
        neutral: bool,
        field: Vec<Field>,
        presets: bool,
        text: Option<Template>,
        check: Vec<Check>,
        score: Vec<Award>,
        set: IndexMap<String, IndexMap<String, Expression>>,
        closes: Option<Expression>,
    }
    struct Field {
        name: String,
        label: String,
        kind: Kind,
        per_side: bool,
        help: Option<String>,
        ask: Option<Template>,
        #[cfg_attr(test, ts(type = "number | null"))]
        min: Option<i64>,
        #[cfg_attr(test, ts(type = "number | null"))]
        max: Option<i64>,
        options: Vec<Choice>,
        none: Option<String>,
        optional: bool,
        secret: bool,
        rolled: bool,
        implied_by: Option<Expression>,
        calculator: Option<String>,
        column: Vec<Field>,
        rows: Vec<String>,
        check: Vec<Check>,
        totals: IndexMap<String, Expression>,
    }
    struct Choice { id: String, label: String }
    struct Tally { name: String, per_side: bool, start: Value }
    struct Check { refuse: Expression, why: Template }
    struct Award { side: Option<Side>, when: Option<Expression>, vp: Expression, why: Template }
    struct Win { when: Expression, why: Template }
    struct Status { label: String, when: Option<Expression>, text: Template }
    struct Decider {
        label: String,
        most: Option<Expression>,
        least: Option<Expression>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        shown_as_vp: bool,
    }
    struct Worth { label: String, side: Side, assuming: Facts }
    struct Calculator { id: String, label: String, note: Option<String>, terms: Vec<Term> }
    struct Term { label: String, value: i32 }
    struct Map { width: f64, depth: f64, zones: Vec<Zone>, markers: Vec<Marker> }
    struct Zone { label: String, side: Option<Side>, x: f64, y: f64, width: f64, depth: f64 }
    struct Marker { label: String, side: Option<Side>, x: f64, y: f64, reach: Option<f64> }

    struct Score {
        #[cfg_attr(test, ts(as = "PerSide<i32>"))]
        vp: PerSide<i64>,
        winner: Option<Winner>,
        decided_by: String,
        lines: Vec<Line>,
    }
    struct Line {
        side: Side,
        #[cfg_attr(test, ts(type = "number"))]
        vp: i64,
        why: String,
    }
    struct StatusLine { side: Option<Side>, label: String, text: String }
    struct Detail { side: Option<Side>, label: String, text: String, secret: bool }
}

twins! { battles:
    enum Side { A, B }
    enum Winner { A, B, Draw }
    enum Kind { Whole, Decimal, Flag, Choice, Tags, Text, Names, Table }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct PerSide<T> {
    a: T,
    b: T,
}

impl<T: Twinned> Twinned for battles::PerSide<T> {
    type Stored = PerSide<T::Stored>;

    fn stored(&self) -> Self::Stored {
        PerSide {
            a: self.a.stored(),
            b: self.b.stored(),
        }
    }

    fn working(PerSide { a, b }: Self::Stored) -> Self {
        Self {
            a: T::working(a),
            b: T::working(b),
        }
    }
}

/// These are compiled, and held to today's limits, only when a battle that is still being fought runs them.
macro_rules! stored_as_source {
    ($($name:ident),*) => {$(
        #[derive(Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        pub(crate) struct $name(String);

        impl Twinned for battles::$name {
            type Stored = $name;

            fn stored(&self) -> $name {
                $name(self.clone().into())
            }

            fn working($name(source): $name) -> Self {
                source.into()
            }
        }
    )*};
}

stored_as_source!(Expression, Template);
