//! Reads the terms that are left of a rule as its conditions.

use super::action::Said;
use super::terms::{Term, Terms};
use crate::effect::{Action, Condition, Conditions, Effect, Moment, Occasion, Reach, Test};
use crate::units::Kind;

/// What the words so far say of the next condition.
#[derive(Default)]
struct Pending {
    not: bool,
    enemy: bool,
    near: bool,
    only: bool,
}

/// Nothing, if any term is left that is no condition.
pub fn take(mut terms: Terms, effect: &Effect, said: Said) -> Option<Conditions> {
    terms.replace("UNIT ALONE|ONLY", |found| vec![Term::Tag("ONLY"), found.0[0].clone()]);
    terms.replace("UNIT BREAK|ATTACK|DEFEND|BATTLE ALONE", |found| {
        vec![Term::Tag("ONLY"), found.0[0].clone(), found.0[1].clone()]
    });
    terms.replace("BATTLE WHO", |found| vec![Term::Tag("AGAINST"), found.0[1].clone()]);
    // To keep others out of one player's home is more than conditions can say.
    if effect.occasion() == Some(Occasion::Enter) && terms.has("WHO PLACE") {
        return None;
    }
    let (terms, is_battle) = (terms.0, effect.moment() == Moment::Battle);
    let (mut all, mut pending) = (Vec::<Condition>::new(), Pending::default());
    let mut exception = None;
    for (at, term) in terms.iter().enumerate() {
        let is_next = |tags: &str| terms.get(at + 1).is_some_and(|next| next.is(tags));
        let test = match term {
            Term::Who(test) | Term::Place(test) => test.clone(),
            Term::Unit(unit) if pending.only || matches!(effect.action, Action::Reach { of: Reach::Move, .. }) => {
                Test::Only { unit: *unit }
            }
            Term::Unit(Kind::Artillery) if effect.action.reach(Reach::Support).is_some() => continue,
            Term::Unit(unit) => Test::With { unit: *unit },
            Term::Tag("ATTACK" | "ATTACKER") if is_battle => Test::Attacking {},
            Term::Tag("DEFEND") => Test::Defending {},
            Term::Tag("OUTNUMBERED" | "OUTNUMBERING") => Test::Outnumbered {},
            Term::Tag("INVOKED") => Test::Invoked {},
            Term::Tag(tag) => {
                match *tag {
                    "NOT" => pending.not = !pending.not,
                    "UNLESS" => (pending.not, pending.enemy, exception) = (true, false, Some(all.len())),
                    "NEAR" => pending.near = true,
                    "ONLY" if is_next("IF|IN|FOR|AGAINST") => {}
                    "ONLY" => pending.only = true,
                    "AGAINST" if is_battle => pending.enemy = true,
                    "ENEMY" if is_battle => pending.enemy = !terms[..at].last().is_some_and(|it| it.is("OUTNUMBERING")),
                    "ATTACKED" => all.iter_mut().for_each(|condition| condition.enemy = true),
                    "BREAK" | "IF" | "FROM" => pending.enemy = false,
                    "BATTLE" if is_battle => {}
                    "SOMEBODY" | "EVERYBODY" | "THAT" | "FORCE" | "UNITS" | "TERRITORY" | "SIZE" => {}
                    "IN" | "TO" | "WITH" | "HOLD" | "FOR" | "MAY" | "AND" => {}
                    _ => return None,
                }
                continue;
            }
            _ => return None,
        };
        let Pending { not, enemy, near, only } = std::mem::take(&mut pending);
        if only && !matches!(test, Test::Only { .. }) {
            return None;
        }
        // "Attacking cavalry" at the start are the attackers, and later on the attacked.
        let is_adjective =
            is_next("UNIT") && terms[..at].iter().all(|term| term.is("BREAK|WHO")) && effect.occasion().is_none();
        let takes_object =
            term.is("ATTACK") && !is_adjective && !is_next("IN|WITH|NEAR|OUTNUMBERED|INVOKED|SIZE|NOT|ONLY");
        pending.enemy = takes_object || (enemy && term.is("WHO") && is_next("UNIT|PLACE|IN|NEAR"));
        if !(test == Test::Attacking {} && effect.is_the_attackers()) {
            let is_a_stance = matches!(test, Test::Attacking {} | Test::Defending {} | Test::Invoked {});
            if enemy && is_a_stance {
                return None;
            }
            // Nobody attacks their own home.
            let is_a_home =
                enemy && test == Test::AtHome {} && terms[..at].last().is_some_and(|it| it.is("ATTACK|AGAINST"));
            let test = if is_a_home { Test::AnyHome {} } else { test };
            let condition = Condition { test, not, enemy: enemy != term.is("OUTNUMBERING"), near };
            all.extend(Some(condition).filter(|it| !all.contains(it)));
        }
    }
    let negated = match said {
        Said::Nothing => None,
        Said::OnlyFirst => Some(all.first_mut()?),
        Said::OnlyLast => Some(all.last_mut()?),
    };
    negated.into_iter().for_each(|condition| condition.not = !condition.not);
    // "Apples and oranges" means either, and "unless this and that" means not both. Conditions can say neither.
    let is_alike = |a: &Condition, b: &Condition| {
        let are_places = a.test.is_of_a_place() && b.test.is_of_a_place();
        (a.enemy, a.near, a.not) == (b.enemy, b.near, b.not)
            && (are_places || std::mem::discriminant(&a.test) == std::mem::discriminant(&b.test))
    };
    let has_pair = all.iter().enumerate().any(|(at, a)| all[..at].iter().any(|b| is_alike(a, b)));
    let is_finished = !(pending.not || pending.near || pending.only) && exception.is_none_or(|at| all.len() == at + 1);
    (is_finished && !has_pair).then_some(Conditions(all))
}
