use std::time::{Duration, Instant};

/// Presses reach the hub by different routes, so the first to arrive waits this long for any that were made earlier.
pub const GATHERING: Duration = Duration::from_millis(20);

pub struct Presses<T> {
    gathered: Vec<(Instant, T)>,
    ends_at: Option<Instant>,
}

impl<T> Presses<T> {
    pub fn new() -> Self {
        Self { gathered: vec![], ends_at: None }
    }

    pub fn add(&mut self, pressed_at: Instant, press: T, now: Instant) {
        self.gathered.insert(self.gathered.partition_point(|(at, _)| *at <= pressed_at), (pressed_at, press));
        self.ends_at.get_or_insert(now + GATHERING);
    }

    pub fn ends_at(&self) -> Option<Instant> {
        self.ends_at
    }

    pub fn earliest(&self) -> Option<Instant> {
        self.gathered.first().map(|(at, _)| *at)
    }

    /// Returns the presses, earliest first, once the wait is over.
    pub fn take_if_ended(&mut self, now: Instant) -> Vec<T> {
        match self.ends_at.take_if(|ends_at| *ends_at <= now) {
            Some(_) => self.gathered.drain(..).map(|(_, press)| press).collect(),
            None => vec![],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_made_first_wins_though_it_arrives_last() {
        let (start, ms) = (Instant::now(), Duration::from_millis(1));
        let mut presses = Presses::new();
        presses.add(start + ms, "quick road", start + ms);
        presses.add(start, "slow road", start + 15 * ms);
        assert!(presses.take_if_ended(start + 20 * ms).is_empty());
        assert_eq!(presses.take_if_ended(start + 21 * ms), ["slow road", "quick road"]);
        assert_eq!(presses.ends_at(), None);
    }
}
