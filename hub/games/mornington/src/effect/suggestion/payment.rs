//! Takes a payment out of a rule's terms: when it is made, and who pays whom.

use super::terms::{Term, Terms};
use crate::effect::{Action, Counterpart, Occasion, Test};

const PARTY: &str = "BANK|EVERYBODY|WHO|ENEMY|WIN|LOSE|ATTACKER|DEFEND|SOMEBODY|HOLD";

/// Something that a player chooses to do. An attack's own term stays, since what follows it is the enemy.
pub fn deed(terms: &mut Terms) -> Option<Occasion> {
    let deeds = [
        ("ENTER|MOVE", Occasion::Enter),
        ("LEAVE", Occasion::Leave),
        ("BUY", Occasion::Buy),
        ("TRADE", Occasion::Trade),
    ];
    let taken = deeds.into_iter().find(|(tags, _)| terms.take_all(tags)).map(|(_, occasion)| occasion);
    taken.or(terms.has("ATTACK|ATTACKER").then_some(Occasion::Attack))
}

pub fn take(terms: &mut Terms, has_interval: bool) -> Option<Action> {
    let fruit = terms.find("N? MORE|FREE|PLUS? GOODS EACH?")?;
    let found = Terms(terms.0[fruit.clone()].to_vec());
    let is_followed =
        found.has("EACH") && terms.0.get(fruit.end).is_some_and(|next| next.is("PLACE|TERRITORY|UNIT|UNITS"));
    terms.0.splice(fruit.start..fruit.end - usize::from(is_followed), [Term::Tag("FRUIT")]);
    if !terms.has("GET|PAY|FINE|TOLL|COST") {
        terms.replace("LOSE FRUIT", |_| vec![Term::Tag("FINE"), Term::Tag("FRUIT")]);
        terms.replace("WIN|WORTH FRUIT", |_| vec![Term::Tag("GET"), Term::Tag("FRUIT")]);
        terms.replace("FRUIT FOR|TO EVERYBODY|WHO|WIN|LOSE", |found| {
            vec![found.0[2].clone(), Term::Tag("GET"), Term::Tag("FRUIT")]
        });
    }
    terms.replace("PAY FINE|TOLL", |found| found.0[1..].to_vec());
    terms.replace("FRUIT FINE|TOLL", |found| vec![found.0[1].clone(), Term::Tag("FRUIT")]);
    terms.replace("SOMEBODY THAT? WHO", |found| found.0[found.0.len() - 1..].to_vec());

    // "Pays the leader a grape", "pays a grape to the leader", and "the bank pays".
    let verb = terms.0[..terms.find("FRUIT")?.start].iter().rposition(|term| term.is("GET|PAY|FINE|TOLL|COST"))?;
    let (is_gain, is_giving) = (terms.0[verb].is("GET"), terms.0[verb].is("PAY"));
    let is_toll = terms.0[verb].is("TOLL");
    let subject = terms.0[..verb].iter().rfind(|term| !term.is("MAY")).cloned().filter(|term| !term.is("BREAK"));
    let direct = terms
        .0
        .get(verb + 1)
        .filter(|term| term.is(PARTY) && terms.0.get(verb + 2).is_some_and(|it| it.is("FRUIT")))
        .cloned();
    let is_first = terms.0[..verb].iter().all(|term| term.is("BREAK"));
    let has_payer =
        terms.0[..verb].iter().any(|term| term.is("SOMEBODY|EVERYBODY|WHO|WIN|LOSE|ATTACKER|DEFEND|UNIT|HOLD|FORCE"));
    let is_gift = is_giving
        && (subject.as_ref().is_some_and(|it| it.is("BANK") || !has_payer && it.is("PLACE|ATTACK|ENTER|BUY"))
            || direct.as_ref().is_some_and(|it| it.is("SOMEBODY|HOLD"))
            || (is_first && direct.as_ref().is_some_and(|it| it.is("WHO|EVERYBODY|WIN|LOSE")) && !terms.has("IF|TO")));
    // Who takes it must be a player, and only one thing may be taken.
    let is_taken_away =
        subject.as_ref().is_some_and(|it| it.is("BANK")) || (is_first && terms.has("FRUIT FROM WHO|EVERYBODY"));
    if is_gain && is_taken_away || terms.has("GET PLACE|TERRITORY") {
        return None;
    }
    let mut is_gain = is_gain || is_gift;
    let preposition = if is_gain { "FROM|CHEAPER" } else { "TO" };
    let indirect = format!("FRUIT BREAK? PAY? {preposition} {PARTY}");
    let other = match (direct.filter(|_| is_giving && !is_gift), terms.find(&indirect)) {
        (Some(_), _) => Some(verb + 1),
        (None, Some(found)) if !terms.0[found.end - 1].is("SOMEBODY|HOLD") || terms.0[found.end - 2].is("TO") => {
            Some(found.end - 1)
        }
        _ => None,
    };
    let other = other.map(|at| std::mem::replace(&mut terms.0[at], Term::Tag("BREAK")));
    terms.take_all("FRUIT BREAK? CHEAPER?");
    terms.take_all("GET|PAY|FINE|TOLL|COST|BANK");

    let outcomes = [("WIN", Occasion::Win), ("LOSE", Occasion::Lose), ("DRAW", Occasion::Draw)];
    let outcome = outcomes.into_iter().find(|(tag, _)| terms.take_all(tag)).map(|(_, occasion)| occasion);
    let on = match outcome.or_else(|| deed(terms)) {
        Some(on) => on,
        None if is_toll => Occasion::Enter,
        None if has_interval && !terms.has("INVOKED") => Occasion::Clock,
        None if terms.has("PLACE|UNIT") && !terms.has("HOLD|EACH|WITH|IN") => return None,
        None => Occasion::Now,
    };
    let is_unprompted = matches!(on, Occasion::Clock | Occasion::Now);
    if is_unprompted {
        terms.replace("EACH TERRITORY HOLD|SOMEBODY", |_| vec![Term::Place(Test::Anywhere {})]);
        terms.replace("EACH PLACE", |found| found.0[1..].to_vec());
    }
    let with = match other {
        None | Some(Term::Tag("BANK")) => Counterpart::Bank,
        Some(Term::Tag("EVERYBODY")) => Counterpart::Everybody,
        Some(Term::Tag("ENEMY" | "WIN" | "LOSE" | "ATTACKER" | "DEFEND")) => Counterpart::Enemy,
        // That everybody pays one player is said of that player.
        Some(who @ Term::Who(_)) if is_unprompted && !terms.has("WHO|PLACE|INVOKED") && terms.has("EVERYBODY") => {
            terms.0.push(who);
            is_gain = !is_gain;
            Counterpart::Everybody
        }
        Some(Term::Who(Test::Leader {})) => Counterpart::Leader,
        Some(_) => return None,
    };
    let amount = i16::try_from(found.number().unwrap_or(1)).ok()? * if is_gain { 1 } else { -1 };
    Some(Action::Payment { on, amount, goods: found.goods()?, with })
}
