//! The totals that an expression can give, worked out without rolling.

use std::{collections::BTreeSet, sync::Arc};

/// The most pairs of totals that are tried one by one.
const MAX_PAIRS: i64 = 20_000;

#[derive(Debug, Clone)]
pub(super) struct Totals {
    pub min: i64,
    pub max: i64,
    /// The distance between neighbouring totals; 0 for a plain number.
    pub gap: i64,
    /// False when only the bounds are known.
    pub exact: bool,
    /// How to list the totals, where they are not evenly spaced.
    pub listed: Option<Arc<Uneven>>,
}

#[derive(Debug)]
pub(super) enum Uneven {
    D66,
    Joined(Totals, Totals, fn(i64, i64) -> i64),
}

impl Totals {
    pub fn between(min: i64, max: i64) -> Self {
        Self {
            min,
            max,
            gap: (min != max).into(),
            exact: true,
            listed: None,
        }
    }

    pub fn d66() -> Self {
        Self {
            listed: Some(Arc::new(Uneven::D66)),
            ..Self::between(11, 66)
        }
    }

    pub fn contains(&self, total: i64) -> bool {
        match &self.listed {
            Some(_) => self.each().contains(&total),
            None => {
                (self.min..=self.max).contains(&total) && (total - self.min) % self.gap.max(1) == 0
            }
        }
    }

    pub fn plus(&self, other: &Self) -> Self {
        self.sum(other, other.min, other.max)
            .listing(self, other, |one, other| one + other)
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.sum(other, -other.max, -other.min)
            .listing(self, other, |one, other| one - other)
    }

    fn sum(&self, other: &Self, least: i64, most: i64) -> Self {
        let even = self.gap == other.gap || self.gap == 0 || other.gap == 0;
        Self {
            min: self.min + least,
            max: self.max + most,
            gap: self.gap.max(other.gap),
            exact: self.exact && other.exact && even,
            listed: None,
        }
    }

    pub fn times(&self, other: &Self) -> Self {
        let corners = [
            self.min * other.min,
            self.min * other.max,
            self.max * other.min,
            self.max * other.max,
        ];
        let product = Self {
            min: corners.into_iter().fold(i64::MAX, i64::min),
            max: corners.into_iter().fold(i64::MIN, i64::max),
            gap: (self.gap * other.min)
                .abs()
                .max((other.gap * self.min).abs()),
            exact: self.exact && other.exact && (self.gap == 0 || other.gap == 0),
            listed: None,
        };
        product.listing(self, other, |one, other| one * other)
    }

    /// Whole-number division, by a plain number over zero.
    pub fn divided_by(&self, divisor: &Self) -> Option<Self> {
        (divisor.min == divisor.max && divisor.min > 0).then(|| {
            let quotient = Self {
                exact: self.exact && self.gap <= divisor.min,
                ..Self::between(self.min / divisor.min, self.max / divisor.min)
            };
            quotient.listing(self, divisor, |one, other| one / other)
        })
    }

    /// Lists these totals too, if either part has to be listed.
    fn listing(self, one: &Self, other: &Self, join: fn(i64, i64) -> i64) -> Self {
        if one.listed.is_none() && other.listed.is_none() {
            return self;
        }
        let exact = one.exact && other.exact && one.count() * other.count() <= MAX_PAIRS;
        let listed = exact.then(|| Arc::new(Uneven::Joined(one.clone(), other.clone(), join)));
        Self {
            exact,
            listed,
            ..self
        }
    }

    fn count(&self) -> i64 {
        (self.max - self.min) / self.gap.max(1) + 1
    }

    fn each(&self) -> BTreeSet<i64> {
        match self.listed.as_deref() {
            Some(Uneven::D66) => (11..=66)
                .filter(|it| (1..=6).contains(&(it % 10)))
                .collect(),
            Some(Uneven::Joined(one, other, join)) => {
                let others = &other.each();
                let with = |one| others.iter().map(move |other| join(one, *other));
                one.each().into_iter().flat_map(with).collect()
            }
            None => (self.min..=self.max)
                .step_by(self.gap.max(1) as usize)
                .collect(),
        }
    }
}
