//! Takes what a rule does out of its terms.

use super::payment;
use super::terms::{Term, Terms};
use crate::effect::{Action, Each, Goods, Occasion, Outcome, Reach, Test};
use crate::invention::RuleNumber;

type Reader<'a> = &'a dyn Fn(&mut Terms) -> Option<Action>;

/// What the action's own words say of the conditions.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Said {
    #[default]
    Nothing,
    /// "Only the leader may trade" is a ban on everybody else.
    OnlyFirst,
    /// "You may only buy at home" is a ban on everywhere else.
    OnlyLast,
}

pub fn take(terms: &mut Terms, has_interval: bool) -> Option<(Action, Said)> {
    // The size of a force is a condition, so its number must not be taken for an amount.
    for (pattern, more, is_least) in [
        ("N UNITS? OR-MORE", 0, true),
        ("N UNITS? OR-FEWER", 1, false),
        ("AT-LEAST N", 0, true),
        ("MORE-THAN N", 1, true),
        ("FEWER-THAN N", 0, false),
    ] {
        terms.replace(&format!("{pattern} UNITS|POINT?"), |found| {
            let size = Term::Who(Test::AtLeast { units: found.number().unwrap_or(0).saturating_add(more) });
            if is_least { vec![Term::Tag("SIZE"), size] } else { vec![Term::Tag("SIZE"), Term::Tag("NOT"), size] }
        });
    }
    if terms.has("SIZE NOT? WHO UNIT|GOODS|PLACE|TERRITORY") {
        return None;
    }
    let readers: [Reader; 10] = [
        &repeal,
        &peace,
        &passage,
        &transform,
        &outcome,
        &reach,
        &die,
        &|terms| price(terms, has_interval),
        &|terms| payment::take(terms, has_interval),
        &bonus,
    ];
    let attempt = |reader: &Reader| {
        let mut rest = terms.clone();
        Some((reader(&mut rest)?, rest))
    };
    match readers.iter().find_map(attempt) {
        Some((action, rest)) => {
            *terms = rest;
            Some((action, Said::Nothing))
        }
        None => ban(terms),
    }
}

fn repeal(terms: &mut Terms) -> Option<Action> {
    let rule = RuleNumber(terms.take("RULE N")?.number()?.into());
    terms.take_all("REPEAL|CHEAPER").then_some(Action::Repeal { rule })
}

fn peace(terms: &mut Terms) -> Option<Action> {
    let forbids =
        terms.take_all("EACH-OTHER") && terms.take_all("CANNOT|NOT|NOBODY") && terms.take_all("ATTACK|BATTLE");
    (forbids || terms.take_all("PEACE")).then_some(())?;
    let mut player = || if let Test::Player { player } = terms.take("WHO")?.test()? { Some(player) } else { None };
    let between = [player()?, player()?];
    terms.take_all("GET|PEACE");
    Some(Action::Peace { between })
}

fn passage(terms: &mut Terms) -> Option<Action> {
    let mut end = || if let Test::In { territory } = terms.take("PLACE")?.test()? { Some(territory) } else { None };
    let (from, to) = (end()?, end()?);
    let joins = terms.take_all("PASSAGE|NEAR");
    terms.take_all("WORTH|EACH-OTHER|BUY|ENTER|MOVE|GET");
    joins.then_some(Action::Passage { from, to })
}

fn transform(terms: &mut Terms) -> Option<Action> {
    let trades = terms.has("TRADE N? UNIT IN? FOR") || terms.has("UNIT MAY TRADE FOR");
    (terms.take_all("CHANGE") | (trades && terms.take_all("TRADE"))).then_some(())?;
    let mut unit = || terms.take("EACH? N? UNIT").filter(|found| found.number().is_none_or(|count| count == 1))?.unit();
    let (from, to) = (unit()?, unit()?);
    let price = terms.take("N? GOODS EACH?");
    terms.take_all("PAY|COST|PRICE|FINE|FREE");
    match price {
        Some(price) if price.goods() != Some(Goods::Grapes) => None,
        price => Some(Action::Transform { from, to, grapes: price.map(|price| price.number().unwrap_or(1)) }),
    }
}

fn outcome(terms: &mut Terms) -> Option<Action> {
    if terms.has("GOODS") {
        return None;
    }
    let result = if terms.take("NOT|NOBODY|CANNOT GET? CASUALTY").is_some() {
        terms.take_all("WIN|GET");
        Outcome::NoCasualty
    } else if terms.take_all("DRAW") {
        if terms.take_all("LOSE") {
            let stance = terms.take("ATTACKER|DEFEND").filter(|_| !terms.has("WHO|PLACE|UNIT|OUTNUMBERED|INVOKED"))?;
            terms.0.push(Term::Tag(if stance.has("DEFEND") { "ATTACKER" } else { "DEFEND" }));
        } else {
            terms.take_all("WIN").then_some(())?;
        }
        terms.take_all("OUTRIGHT|EACH|WORTH");
        Outcome::WinsDraws
    } else {
        (terms.take_all("OUTRIGHT") && terms.take_all("WIN")).then_some(())?;
        Outcome::Wins
    };
    Some(Action::Outcome { result })
}

fn reach(terms: &mut Terms) -> Option<Action> {
    let is_leap = terms.has("OVER N? TERRITORY") || terms.has("LEAP N? TERRITORY") && !terms.has("RANGE");
    let is_further = terms.has("MORE TERRITORY") || terms.has("TERRITORY MORE");
    let found = ["OVER|FROM|TO? N MORE? TERRITORY MORE?", "OVER|MORE|LEAP TERRITORY", "RANGE TO? N"];
    let found = found.iter().find_map(|pattern| terms.take(pattern))?;
    let distance = found.number().unwrap_or(1).checked_add(u16::from(is_leap || is_further))?.try_into().ok()?;
    let of = match () {
        () if terms.take_all("SUPPORT") => Reach::Support,
        () if terms.take_all("ATTACK") => Reach::Attack,
        () if terms.take_all("MOVE|LEAP|ENTER") || found.has("LEAP") => Reach::Move,
        () => return None,
    };
    terms.take_all("RANGE|GET|ENEMY|CHEAPER");
    Some(Action::Reach { of, distance })
}

fn die(terms: &mut Terms) -> Option<Action> {
    let sides = terms.find("N SIDED").map(|found| Terms(terms.0.drain(found).collect()));
    let count = terms.take("N? MORE|PLUS? DIE DIE?")?.0;
    // Otherwise it may be the verb.
    (terms.take_all("ROLL|GET|PLUS|MORE|POINT|PAY") || sides.is_some() || count.len() > 1).then_some(())?;
    let count = Terms(count).number().filter(|count| *count != 1);
    let sides = sides.and_then(|found| found.number()).unwrap_or(6);
    Some(Action::Die { count: count.map(u8::try_from).transpose().ok()?, sides })
}

fn price(terms: &mut Terms, has_interval: bool) -> Option<Action> {
    let is_changed = terms.has("DEARER|CHEAPER|MORE|LESS") || terms.has("PRICE|COST") && terms.has("PLUS|MINUS");
    let is_for_unit = terms.has("GOODS FOR|EACH UNIT|UNITS") || terms.has("UNIT|UNITS FOR N? GOODS");
    let is_of_money =
        terms.has("COST|PRICE|FREE|GOODS") || terms.has("DEARER|CHEAPER") && !terms.has("BATTLE|POINT|DEFEND|ATTACKER");
    let is_payment = terms.has("ATTACK|WIN|LOSE|DRAW|ENTER|LEAVE|MOVE|TRADE|TOLL|BANK|HOLD")
        || terms.goods() == Some(Goods::Peppers)
        || terms.has("PAY|GET WHO|EVERYBODY")
        || (terms.has("GET") && !terms.has("CHEAPER|FREE") && !terms.has("UNIT|UNITS FOR N? GOODS"))
        || (terms.has("PAY|FINE") && (has_interval || !is_changed && !is_for_unit))
        // "Everybody gets a free apple" is a gift.
        || terms.has("GET N? FREE");
    if !is_of_money || is_payment || !terms.has("UNIT|UNITS|FORCE|PRICE|BUY") {
        return None;
    }
    let is_target = terms.has("DEARER|CHEAPER TO N");
    let is_less = terms.take_all("CHEAPER|LESS|MINUS");
    let is_more = terms.take_all("DEARER|MORE|PLUS");
    let amount = match terms.take("N BREAK? GOODS?").or_else(|| terms.take("GOODS")) {
        Some(found) => found.number().unwrap_or(1),
        None => terms.take("FREE").map(|_| 0)?,
    };
    let unit = terms.take("UNIT").and_then(|found| found.unit());
    terms.take_all("COST|PRICE|BUY|PAY|FINE|EACH|GET|ONLY|AND");
    match (is_less, is_more) {
        _ if terms.has("UNIT") => None,
        (true, true) => None,
        _ if is_target || !is_changed => Some(Action::Price { unit, grapes: amount }),
        _ => Some(Action::Surcharge { unit, grapes: i16::try_from(amount).ok()? * if is_less { -1 } else { 1 } }),
    }
}

fn bonus(terms: &mut Terms) -> Option<Action> {
    if terms.has("CANNOT|NOBODY") || terms.has("LOSE|GET N MORE? UNIT|UNITS") {
        return None;
    }
    let is_less = terms.take("LOSE N? POINT").inspect(|found| terms.0.extend(found.0[1..].to_vec())).is_some()
        || terms.has("LOSE N")
        || terms.has("MINUS|LESS|CHEAPER");
    let is_change = is_less || terms.has("PLUS|MORE|DEARER");
    let (is_worth, has_points) = (terms.has("WORTH"), terms.has("POINT"));
    let amount = match terms.take("LOSE? N") {
        Some(found) => i16::try_from(found.number()?).ok()?,
        None => has_points.then_some(1)?,
    };
    let amount = match () {
        () if is_less => -amount,
        () if is_worth && !is_change => amount - 1,
        () if is_change || (has_points && terms.has("GET")) => amount,
        () => return None,
    };
    let is_each = is_worth || terms.has("EACH");
    let counted =
        ["EACH ATTACK|DEFEND? UNIT|UNITS", "UNIT", "UNITS"].iter().find_map(|it| terms.find(it)).filter(|_| is_each);
    let each = match counted {
        // Those of the enemy cannot be counted.
        Some(found) if found.start > 0 && terms.0[found.start - 1].is("AGAINST|ENEMY") => return None,
        Some(found) => {
            let unit = Terms(vec![terms.0.remove(found.end - 1)]).unit();
            Some(unit.map_or(Each::Unit, |kind| Each::ALL[kind as usize]))
        }
        None if terms.has("EACH PLACE|TERRITORY|ENEMY|NEAR") || (is_worth && !is_change) => return None,
        None => None,
    };
    terms.take_all("PLUS|MINUS|MORE|LESS|DEARER|CHEAPER|POINT|WORTH|EACH|GET|PAY");
    Some(Action::Bonus { amount, each })
}

fn ban(terms: &mut Terms) -> Option<(Action, Said)> {
    terms.0.retain(|term| !term.is("SIZE"));
    let starts_with = |terms: &Terms, tags| terms.0.iter().find(|term| !term.is("BREAK")).is_some_and(|it| it.is(tags));
    terms.replace("BUY MORE", |found| found.0[..1].to_vec());
    let said = if terms.take_all("CANNOT|NOBODY|REPEAL") || (starts_with(terms, "NOT") && terms.take("NOT").is_some()) {
        if !terms.has("ATTACK|ATTACKED|BATTLE|ENTER|LEAVE|MOVE|BUY|TRADE") {
            // "No horses in the city."
            terms.replace("IN|FROM PLACE", |found| vec![Term::Tag("ENTER"), found.0[1].clone()]);
        }
        Said::Nothing
    } else if starts_with(terms, "ONLY") && terms.has("MAY") {
        terms.replace("ONLY WHO", |found| found.0[1..].to_vec());
        Said::OnlyFirst
    } else if terms.has("MAY") && terms.take("ONLY").is_some() {
        Said::OnlyLast
    } else if terms.take("NEED").is_some() {
        Said::OnlyFirst
    } else {
        return None;
    };
    if terms.has("MOVE PLACE") || (terms.has("BATTLE") && terms.has("WHO|PLACE|UNIT")) {
        return None;
    }
    terms.replace("BATTLE", |_| vec![Term::Tag("ATTACK")]);
    let on = payment::deed(terms).or(terms.has("ATTACKED").then_some(Occasion::Attack))?;
    Some((Action::Ban { on }, said))
}
