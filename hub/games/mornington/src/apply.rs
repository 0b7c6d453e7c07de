//! What each event does to the state.

use adjudicator_engine::{Stamp, Status};

use super::battle::BattleRequest;
use super::invention::RuleStatus;
use super::options::Tracking;
use super::units::Force;
use super::{Event, Mornington};

impl Mornington {
    pub fn take(&mut self, event: &Event, stamp: Stamp) {
        let now = stamp.at;
        match event {
            Event::Started => {
                self.status = Status::Playing;
                self.clock.run(now);
            }
            Event::Paused => {
                self.clock.paused = true;
                self.clock.stop(now);
                self.pause_windows(now);
            }
            Event::Resumed => {
                self.clock.paused = false;
                self.run_clock(now);
                self.resume_windows(now);
            }
            Event::LastCall => self.clock.last_call = true,
            Event::TimeUp => self.clock.time_up = true,
            Event::ClockRestored { reading } => self.clock.restore(*reading, now),
            Event::Configured { changes } => {
                let options = self.options.with(changes);
                if options.slot_minutes != self.options.slot_minutes {
                    (self.clock.last_call, self.clock.time_up) = (false, false);
                }
                if options.tracking != self.options.tracking {
                    self.is_counted = options.tracking == Tracking::Units;
                    self.requests.clear();
                    self.recent_moves.clear();
                }
                self.options = options;
            }
            Event::Renamed { player, name } => self.with_player(player, |player| player.name = name.clone()),
            Event::Joined { player, name, home, start } => self.take_latecomer(player, name, home, *start, stamp.seq),
            Event::HandedOver { player, name } => self.with_player(player, |player| {
                // A warning is a person's, and leaves with them.
                (player.name, player.since, player.warnings) = (name.clone(), stamp.seq, 0);
            }),

            Event::Moved { player, from, to, units, grapes } => {
                self.shift(player, from, to, units);
                self.note_move(player, from, to, units, stamp);
                self.pay(player, *grapes);
                let reading = self.clock.reading(now);
                self.with_territory(to, |territory| territory.entered_at = Some(reading));
            }
            Event::Amended { player, from, to, before, after, grapes } => {
                self.shift(player, from, to, &after.minus(before));
                self.shift(player, to, from, &before.minus(after));
                self.pay(player, *grapes);
                self.note_amendment(player, after);
            }
            Event::Claimed { player, territory } => self.take_claim(player, territory),
            Event::Left { territory } => {
                self.put(territory, None, Force::default());
                self.is_counted = false;
            }
            Event::BattleAsked { player, from, to, forces, result } => {
                self.requests.retain(|request| !request.is_for(from, to));
                let (player, from, to, forces) = (player.clone(), from.clone(), to.clone(), forces.clone());
                self.requests.push(BattleRequest { player, from, to, forces, result: *result, asked_at: now });
            }
            Event::BattleDeclined { from, to } => self.requests.retain(|request| !request.is_for(from, to)),
            Event::Fought { battle } => self.take_battle(battle),
            Event::Clashed { clash } => self.take_clash(clash, stamp.seq),
            Event::ForcesAdded { battle, .. } => self.clashes.retain(|open| open.seq != *battle),
            Event::DiceCalled { call, owed, battle, reason } => {
                self.take_call(*call, owed, battle.as_deref(), reason, now)
            }
            Event::DiceCast { call, player, dice } => self.take_cast(*call, player, dice, stamp),
            Event::CallRenewed { call } => self.renew_call(*call, now),
            Event::CallClosed { call } => self.calls.retain(|open| open.number != *call),
            Event::CasualtyChanged { player, at, spared, lost } => {
                self.put(at, Some(player), self.force(at).plus(&Force::of(*spared)).minus(&Force::of(*lost)));
                self.with_territory(at, |territory| territory.casualty = Some(*lost));
            }
            Event::Reinforced { player, at, unit, paid } => {
                self.add(at, player, &Force::one(*unit));
                self.pay(player, -i32::from(*paid));
            }
            Event::Transformed { player, at, from, to, paid, .. } => {
                self.pay(player, -i32::from(paid.unwrap_or(0)));
                self.put(at, Some(player), self.force(at).minus(&Force::one(*from)).plus(&Force::one(*to)));
            }
            Event::Traded { player, to, goods } => {
                self.with_player(player, |player| player.purse.give(goods));
                self.with_player(to, |player| player.purse.receive(goods));
            }

            Event::Proposed { rule, player, window, held, from_phone, design } => {
                self.take_proposal(*rule, player, self.new_window(*window, *held, now), *from_phone, design, now);
            }
            Event::Worded { rule, name, text } => self.take_words(*rule, name.as_ref(), text.as_ref(), false),
            Event::Heard { rule, text } => self.take_words(*rule, None, Some(text), true),
            Event::EffectSet { rule, effect } => self.take_effect(*rule, effect.as_ref(), now),
            Event::Paid { goods, changes, by_hand: false, .. } => self.take_payment(*goods, changes),
            Event::Paid { .. } | Event::Reminded { .. } => {}
            Event::Invoked { rule, player, withdrawn } => self.take_invocation(*rule, player, *withdrawn),
            Event::Used { rule, players } => self.take_use(*rule, players, now),
            Event::Rested { rule, player } => {
                self.progress.change(*rule, |course| course.resting.retain(|it, _| it != player))
            }
            Event::Ticked { rule } => {
                self.progress.change(*rule, |course| course.ticks = course.ticks.saturating_add(1))
            }
            Event::Lapsed { rule } => self.take_lapse(*rule),
            Event::Released { rule } => self.release_window(*rule, now),
            Event::Extended { rule, by } => self.with_rule(*rule, |rule| rule.extend(*by)),
            Event::Interrupted => self.interrupt_windows(),
            Event::WindowRestored { rule, left } => self.with_rule(*rule, |rule| rule.restore(*left, now)),
            Event::Adopted { rule } => self.close_rule(*rule, RuleStatus::Adopted, now),
            Event::Struck { rule } => self.close_rule(*rule, RuleStatus::Struck, now),
            Event::Vetoed { rule, player, pepper, pepper_to, pressed_at } => {
                self.take_veto(*rule, player, *pressed_at, now);
                self.with_player(player, |player| {
                    player.purse.peppers = player.purse.peppers.saturating_sub((*pepper).into())
                });
                if let Some(proposer) = pepper_to {
                    self.with_player(proposer, |player| player.purse.peppers = player.purse.peppers.saturating_add(1));
                }
            }
            Event::Challenged { player, rule, pressed_at } => self.take_challenge(player, *rule, *pressed_at),
            Event::ChallengeDismissed { player } => self.challenges.retain(|challenge| challenge.player != *player),

            Event::Appointed { at, manager, .. } => self.with_plant(at, |plant| plant.manager = Some(manager.clone())),
            Event::Built { player, at, unit } => {
                self.with_plant(at, |plant| plant.built = true);
                if self.options.tracking == Tracking::Units {
                    self.add(at, player, &Force::of(*unit));
                }
            }
            Event::TerrainSet { at, terrain } => {
                self.with_territory(at, |territory| territory.terrain = terrain.clone())
            }
            Event::Harvested { player, at } => self.take_harvest(player, at, now),

            Event::Warned { player, .. } => {
                self.with_player(player, |player| player.warnings = player.warnings.saturating_add(1))
            }
            Event::Fined { player, grapes, .. } => self.pay(player, -i32::from(*grapes)),
            Event::Excluded { player, .. } => {
                self.with_player(player, |player| player.excluded = true);
                self.clear_from_floor(player);
            }
            Event::Withdrew { player } => self.clear_from_floor(player),
            Event::Fell { player } => self.take_fall(player, now),
            Event::Returned { player } => self.take_return(player),
            Event::FallProclaimed { player } => {
                self.with_player(player, |player| player.fall.iter_mut().for_each(|fall| fall.proclaimed = true));
            }
            Event::Finished { winners, named } => self.take_ending(winners, *named, now),
            Event::EndProclaimed => self.ending.iter_mut().for_each(|ending| ending.proclaimed = true),
            Event::Reopened => {
                (self.status, self.ending) = (Status::Playing, None);
                self.run_clock(now);
            }

            Event::Mended { territory, holder, units } | Event::Counted { territory, holder, units } => {
                self.put(territory, holder.as_ref(), units.clone());
                self.with_territory(territory, |territory| {
                    (territory.in_doubt, territory.sighted) = (matches!(event, Event::Mended { .. }), None);
                });
            }
            Event::Doubted { territory } => self.with_territory(territory, |territory| territory.in_doubt = true),
            Event::Sighted { territory, flag } => self.with_territory(territory, |territory| {
                territory.sighted = (*flag != territory.holder).then(|| flag.clone());
            }),
            Event::PurseDoubted { player } => self.with_player(player, |player| player.in_doubt = true),
            Event::PurseCounted { player, count } => self.with_player(player, |player| player.take_count(count)),
            Event::CensusClosed => self.close_census(),
            Event::DoubleKept { seq } => self.doubles.retain(|double| double.seq != *seq),
        }
        self.spend_invocations(event);
    }
}
