//! Deals those who have checked in among the heats.

use std::cmp::Reverse;

use adjudicator_types::Problem;
use rand::seq::SliceRandom;

use super::Weekend;
use crate::change::BookingFields;
use crate::plan::{Arrival, BookingId, BookingKind, PersonId, Plan};
use crate::progress::{BookingStage, Progress};

const FINALISTS: usize = 6;

impl Weekend {
    pub(super) async fn draw(&self, plan: &mut Plan, ruleset: Option<String>) -> Result<(), Problem> {
        let (people, mut open) = self.hat_and_open_heats(plan);
        if people.is_empty() {
            return Err(Problem::refused("nobody-to-draw", "Nobody who has checked in is still without a heat."));
        }
        let model = plan.bookings.iter().rfind(|it| it.kind == BookingKind::Heat).cloned();
        let first = || ruleset.or_else(|| self.games.registry().rulesets.first().map(|it| it.name.into()));
        let ruleset = model.as_ref().map_or_else(first, |it| it.ruleset.clone());
        let fields =
            |kind, size| BookingFields { kind: Some(kind), ruleset: ruleset.clone(), size, ..Default::default() };
        let size_of = |plan: &Plan, id| plan.place_of(id).map_or(0, |at| plan.bookings[at].size);
        while open.iter().map(|id| size_of(plan, *id)).sum::<usize>() < people.len() {
            let id = BookingId(rand::random());
            self.book(plan, id, fields(BookingKind::Heat, model.as_ref().map(|it| it.size))).await?;
            open.push(id);
        }
        if model.is_none() && open.len() > 1 && plan.bookings.iter().all(|it| it.kind != BookingKind::Final) {
            let size = FINALISTS.next_multiple_of(open.len()).min(size_of(plan, open[0]));
            self.book(plan, BookingId(rand::random()), fields(BookingKind::Final, Some(size))).await?;
        }
        let sizes: Vec<_> = open.iter().map(|id| size_of(plan, *id)).collect();
        for (id, players) in open.into_iter().zip(deal(people, &sizes)) {
            plan.place_of(id).map(|at| plan.bookings[at].players = players)?;
        }
        Ok(())
    }

    /// The hat is shuffled, but has those with the largest prizes on top, so that they land in different heats.
    fn hat_and_open_heats(&self, plan: &Plan) -> (Vec<PersonId>, Vec<BookingId>) {
        let progress = Progress::of(plan, &self.games);
        let heats = progress.all.iter().filter(|it| it.is_a(BookingKind::Heat));
        let (open, settled): (Vec<_>, Vec<_>) = heats.partition(|it| it.stage == BookingStage::Planned);
        let here = plan.people.iter().filter(|person| person.arrival == Arrival::CheckedIn);
        let mut hat: Vec<_> =
            here.filter(|person| settled.iter().all(|heat| heat.part_of(person.id).is_none())).collect();
        hat.shuffle(&mut rand::rng());
        let worth = |person| progress.prizes_paid_in(person, None).1.into_values().map(u32::from).sum::<u32>();
        hat.sort_by_cached_key(|person| Reverse(worth(person)));
        (hat.iter().map(|person| person.id).collect(), open.iter().map(|heat| heat.booking.id).collect())
    }
}

/// Each goes to the smallest heat that has room. The seats within a heat are then shuffled.
fn deal(people: Vec<PersonId>, sizes: &[usize]) -> Vec<Vec<PersonId>> {
    let mut heats = vec![vec![]; sizes.len()];
    for person in people {
        let with_room = heats.iter_mut().zip(sizes).filter(|(heat, size)| heat.len() < **size);
        with_room.min_by_key(|(heat, _)| heat.len()).into_iter().for_each(|(heat, _)| heat.push(person));
    }
    heats.iter_mut().for_each(|heat| heat.shuffle(&mut rand::rng()));
    heats
}
