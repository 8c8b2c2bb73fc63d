//! The totals that an expression can give, worked out without rolling.

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Totals {
    pub min: i64,
    pub max: i64,
    /// The distance between neighbouring totals; 0 for a plain number.
    pub gap: i64,
    /// False when only the bounds are known.
    pub exact: bool,
}

impl Totals {
    pub fn between(min: i64, max: i64) -> Self {
        Self {
            min,
            max,
            gap: (min != max).into(),
            exact: true,
        }
    }

    pub fn contains(&self, total: i64) -> bool {
        (self.min..=self.max).contains(&total) && (total - self.min) % self.gap.max(1) == 0
    }

    pub fn plus(self, other: Self) -> Self {
        let even = self.gap == other.gap || self.gap == 0 || other.gap == 0;
        Self {
            min: self.min + other.min,
            max: self.max + other.max,
            gap: self.gap.max(other.gap),
            exact: self.exact && other.exact && even,
        }
    }

    pub fn minus(self, other: Self) -> Self {
        self.plus(Self {
            min: -other.max,
            max: -other.min,
            ..other
        })
    }

    pub fn times(self, other: Self) -> Self {
        let corners = [
            self.min * other.min,
            self.min * other.max,
            self.max * other.min,
            self.max * other.max,
        ];
        Self {
            min: corners.into_iter().fold(i64::MAX, i64::min),
            max: corners.into_iter().fold(i64::MIN, i64::max),
            gap: (self.gap * other.min)
                .abs()
                .max((other.gap * self.min).abs()),
            exact: self.exact && other.exact && (self.gap == 0 || other.gap == 0),
        }
    }

    /// Whole-number division, by a plain number over zero.
    pub fn divided_by(self, divisor: Self) -> Option<Self> {
        (divisor.gap == 0 && divisor.min > 0).then(|| Self {
            exact: self.exact && self.gap <= divisor.min,
            ..Self::between(self.min / divisor.min, self.max / divisor.min)
        })
    }
}
