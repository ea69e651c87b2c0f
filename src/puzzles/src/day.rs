/// A date on the player's own calendar, as days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub i32);

impl Day {
    /// Monday 21 December 2026, the date of the first daily puzzle.
    pub const FIRST: Self = Self(20_808);
    /// The length of a day on a clock that is never put forward or back.
    pub const MILLISECONDS: f64 = 86_400_000.0;

    /// The date at a time, in milliseconds since 1970, where clocks are so many minutes behind UTC.
    pub fn at(milliseconds: f64, minutes_behind: f64) -> Self {
        Self(((milliseconds - minutes_behind * 60_000.0) / Self::MILLISECONDS).floor() as i32)
    }

    /// The date so many days later.
    #[must_use]
    pub const fn plus(self, days: i32) -> Self {
        Self(self.0 + days)
    }

    /// Its week, from Monday to Sunday.
    pub fn week(self) -> [Self; 7] {
        let monday = self.plus(-(self.0 - Self::FIRST.0).rem_euclid(7));
        std::array::from_fn(|days| monday.plus(days as i32))
    }
}
