use std::collections::HashSet;

use adjudicator_hardware::simulated::Cable;
use adjudicator_pad_logic::{Input, Showing};
use rand::RngExt;

use super::rig::Rig;

/// A cable that is always noisy, and is cut at any moment, for an instant or for longer than either end will wait.
#[derive(Default)]
struct Storm {
    cut_until: Option<u64>,
    cuts: usize,
}

impl Storm {
    fn until<T>(&mut self, rig: &mut Rig, seen: impl Fn(Showing) -> Option<T>) -> T {
        let limit = rig.now + 120_000;
        loop {
            if let Some(seen) = seen(rig.showing(0)) {
                return seen;
            }
            assert!(rig.now < limit, "the pad is stuck at {:?}", rig.showing(0));
            if self.cut_until.take_if(|until| *until <= rig.now).is_some() {
                rig.set_cable(0, Cable::Noisy);
            } else if self.cut_until.is_none() && rig.chance.random_ratio(1, 2000) {
                self.cut(rig);
            }
            rig.tick();
        }
    }

    /// After every other cut, the pad is on a new port.
    fn cut(&mut self, rig: &mut Rig) {
        (self.cut_until, self.cuts) = (Some(rig.now + rig.chance.random_range(10..7000)), self.cuts + 1);
        rig.set_cable(0, Cable::Silent);
        if self.cuts.is_multiple_of(2) {
            let old = std::mem::replace(&mut rig.pads[0].0, format!("port after cut {}", self.cuts).into());
            rig.controller.links.close(&old);
        }
    }
}

#[test]
fn a_thousand_rolls_arrive_once_each_and_in_order_through_noise_and_cuts() {
    let (mut rig, mut storm, mut shown) = (Rig::new(1, 1), Storm::default(), vec![]);
    rig.set_cable(0, Cable::Noisy);
    for number in 0..1000 {
        rig.call("p1", 1 + number % 4, [6, 20, 100][number % 3]);
        storm.until(&mut rig, |showing| matches!(showing, Showing::Called { .. }).then_some(()));
        rig.press(0, Input::Roll);
        shown.push(storm.until(&mut rig, |showing| match showing {
            Showing::Landed(roll) => Some(roll.dice.iter().map(|die| die.face).collect::<Vec<_>>()),
            _ => None,
        }));
    }
    println!("{} cuts in {} simulated seconds", storm.cuts, rig.now / 1000);
    assert_eq!(rig.logged(), shown);
    let shares: HashSet<_> = rig.table.entries().filter_map(|entry| Some(entry.roll.as_ref()?.hub_share)).collect();
    assert_eq!((shares.len(), rig.table.seq().0), (1000, 2001));
    assert!(storm.cuts >= 100);
}
