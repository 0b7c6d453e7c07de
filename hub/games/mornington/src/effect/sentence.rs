//! An effect in plain English, as parts that can each be changed.

use super::{Action, Condition, Counterpart, Effect, Goods, Moment, Occasion, Outcome, Reach, Test, Until};
use crate::Mornington;
use crate::narration::counted;

/// What a part of the sentence says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Fixed,
    /// These fields of the effect's JSON.
    Fields(&'static [&'static str]),
    /// By its place in the effect's list.
    Condition(usize),
}

/// A part with no text is one that the effect leaves out.
pub type Phrase = (String, Slot);

/// Sets down the parts, and knows which conditions have yet to be said.
struct Writer<'a> {
    game: &'a Mornington,
    effect: &'a Effect,
    unsaid: Vec<(usize, &'a Condition)>,
    phrases: Vec<Phrase>,
}

impl Mornington {
    pub fn describe(&self, effect: &Effect) -> String {
        let phrases = self.phrases(effect);
        let spaced = phrases.iter().filter(|(text, _)| !text.is_empty()).map(|(text, _)| match text.starts_with(',') {
            true => text.clone(),
            false => format!(" {text}"),
        });
        format!("{}.", spaced.collect::<String>().trim_start())
    }

    pub fn phrases(&self, effect: &Effect) -> Vec<Phrase> {
        let mut unsaid = Vec::from_iter(effect.when.iter().enumerate().filter(|(_, it)| it.test != Test::Always {}));
        unsaid.sort_by_key(|(_, it)| (it.test == Test::Invoked {}, it.enemy, !it.test.is_of_units(), it.near));
        let mut writer = Writer { game: self, effect, unsaid, phrases: vec![] };
        writer.action();
        writer.ending();
        writer.phrases
    }

    /// Why an effect cannot apply yet.
    pub fn caveat(&self, effect: &Effect) -> Option<String> {
        effect.when.iter().find_map(|condition| match &condition.test {
            Test::Terrain { name } if !self.territories.keys().any(|at| self.has_terrain(at, name)) => {
                Some(format!("No terrain on this floor is called “{name}” yet."))
            }
            _ => None,
        })
    }

    /// A condition as it follows a noun.
    pub fn qualifier(&self, condition: &Condition, effect: &Effect) -> String {
        let either = |plain: &str, negated: &str| if condition.not { negated } else { plain }.to_owned();
        if condition.enemy {
            return format!("against {}", self.enemy(condition, effect));
        }
        if let Some(who) = self.person(&condition.test) {
            return format!("{} {who}", either("for", "other than"));
        }
        match &condition.test {
            Test::Attacking {} => either("when attacking", "when not attacking"),
            Test::Defending {} => either("when defending", "when not defending"),
            Test::Outnumbered {} => either("when outnumbered", "when not outnumbered"),
            Test::With { unit } => format!("with {} {unit}", either("any", "no")),
            Test::Only { unit } => either(&format!("of {unit} alone"), &format!("with anything but {unit}")),
            Test::AtLeast { units } => format!("with {} {units} units", either("at least", "fewer than")),
            Test::Invoked {} => either(", if it is invoked", ", unless it is invoked"),
            Test::Anywhere {} => "of any sort".into(),
            place => {
                let preposition = match place {
                    _ if condition.near => either("next to", "not next to"),
                    Test::AtPlant {} => either("at", "not at"),
                    _ => either("in", "outside"),
                };
                format!("{preposition} {}", self.place_noun(place, effect))
            }
        }
    }

    fn enemy(&self, condition: &Condition, effect: &Effect) -> String {
        let own = Condition { enemy: false, ..condition.clone() };
        match (self.person(&own.test), &own.test, own.not) {
            (Some(who), _, false) => who,
            (_, Test::Outnumbered {}, false) => "a smaller force".into(),
            (_, Test::Outnumbered {}, true) => "a force that is no smaller".into(),
            _ => format!("a side {}", self.qualifier(&own, effect)),
        }
    }

    fn person(&self, test: &Test) -> Option<String> {
        match test {
            Test::Player { player } => Some(self.name(player).into()),
            Test::Leader {} => Some("the leader".into()),
            Test::Last {} => Some("the last-placed player".into()),
            _ => None,
        }
    }

    fn place_noun(&self, test: &Test, effect: &Effect) -> String {
        match test {
            Test::AtHome {} if effect.moment() == Moment::Battle && effect.occasion().is_none() => {
                "its own home".into()
            }
            Test::AtHome {} => "their own home".into(),
            Test::AnyHome {} => "any home".into(),
            Test::AtPlant {} => "a plant".into(),
            Test::In { territory } => self.label(territory).into(),
            Test::Terrain { name } if name.as_str().to_lowercase().starts_with("the ") => name.to_string(),
            Test::Terrain { name } => format!("the {name}"),
            _ => "a territory".into(),
        }
    }
}

impl<'a> Writer<'a> {
    fn say(&mut self, text: impl Into<String>, slot: Slot) {
        let mut text = text.into();
        if self.phrases.is_empty()
            && let Some(initial) = text.get_mut(..1)
        {
            initial.make_ascii_uppercase();
        }
        self.phrases.push((text, slot));
    }

    fn fixed(&mut self, text: &str) {
        self.say(text, Slot::Fixed);
    }

    fn field(&mut self, text: impl Into<String>, fields: &'static [&'static str]) {
        self.say(text, Slot::Fields(fields));
    }

    /// Says the first unsaid condition that has such a form, if any has.
    fn one(&mut self, form: impl Fn(&Condition) -> Option<String>) -> bool {
        let found = self.unsaid.iter().enumerate().find_map(|(at, (_, condition))| Some((at, form(condition)?)));
        let Some((at, text)) = found else { return false };
        let (place, _) = self.unsaid.remove(at);
        self.say(text, Slot::Condition(place));
        true
    }

    /// All the conditions that are left, but for an invocation, which is a clause of its own.
    fn qualifiers(&mut self) {
        let (game, effect) = (self.game, self.effect);
        while self.one(|it| (it.test != Test::Invoked {}).then(|| game.qualifier(it, effect))) {}
    }

    fn person(&mut self) -> bool {
        let game = self.game;
        self.one(|it| game.person(&it.test).filter(|_| !it.not && !it.enemy))
    }

    fn somebody(&mut self, otherwise: &str) {
        if !self.person() {
            self.fixed(otherwise);
        }
    }

    fn side(&mut self, if_unconditional: &str) {
        let is_unconditional = self.unsaid.is_empty();
        let (game, effect) = (self.game, self.effect);
        let named = |condition: &Condition| match condition.test {
            _ if condition.not || condition.enemy || condition.near => None,
            Test::Attacking {} => Some("the attacker".into()),
            Test::Defending {} => Some("the defender".into()),
            _ => None,
        };
        let singled_out = |condition: &Condition| match condition.test {
            _ if condition.not || condition.enemy || condition.near => None,
            Test::Outnumbered {} => Some("the side with fewer units".into()),
            Test::In { .. } => Some(format!("the side {}", game.qualifier(condition, effect))),
            _ => None,
        };
        if !(self.person() || self.one(named) || self.one(singled_out)) {
            self.fixed(if is_unconditional { if_unconditional } else { "a side" });
        }
        self.qualifiers();
    }

    /// What is attacked, entered, left or bought.
    fn object(&mut self, on: Occasion) {
        let (game, effect) = (self.game, self.effect);
        let is_said = self.one(|it| match (on, &it.test) {
            (Occasion::Attack, _) if it.enemy => Some(game.enemy(it, effect)),
            (Occasion::Enter | Occasion::Leave, place) if place.is_of_a_place() && !it.not && !it.near => {
                Some(game.place_noun(place, effect))
            }
            (Occasion::Buy, Test::With { unit } | Test::Only { unit }) => {
                Some(format!("{}{unit}", if it.not { "anything but " } else { "" }))
            }
            _ => None,
        });
        match on {
            Occasion::Enter | Occasion::Leave if !is_said => self.fixed("a territory"),
            Occasion::Buy if !is_said => self.fixed("a unit"),
            _ => {}
        }
        if on == Occasion::Attack {
            let from = |it: &Condition| format!("from {}", game.place_noun(&it.test, effect));
            self.one(|it| (it.test.is_of_a_place() && !it.enemy && !it.not && !it.near).then(|| from(it)));
        }
        self.one(|it| match it.test {
            Test::Only { unit } if !it.not && !it.enemy && on.is_chosen() => Some(format!("with {unit} alone")),
            _ => None,
        });
    }

    fn action(&mut self) {
        let (game, effect) = (self.game, self.effect);
        match &effect.action {
            Action::Bonus { amount, each } => {
                self.field(format!("{amount:+}"), &["amount"]);
                let each = each.map(|each| each.kind().map_or("per unit".into(), |kind| format!("per {kind}")));
                self.field(each.unwrap_or_default(), &["each"]);
                self.fixed("in battle for");
                self.side("both sides");
            }
            Action::Die { count, sides } => {
                let several = count.filter(|count| *count > 1);
                self.field(
                    several.map_or(format!("A d{sides}"), |count| format!("{count}d{sides}")),
                    &["sides", "count"],
                );
                self.fixed(if several.is_some() { "are added in battle for" } else { "is added in battle for" });
                self.side("both sides");
            }
            Action::Outcome { result } => {
                self.side("a side");
                let result = match result {
                    Outcome::WinsDraws => "wins a draw",
                    Outcome::Wins => "wins whatever the sum",
                    Outcome::NoCasualty => "takes no casualty on winning",
                };
                self.field(result, &["result"]);
            }
            Action::Price { unit, grapes } => self.price(*unit, counted(*grapes, "grape")),
            Action::Surcharge { unit, grapes } => {
                let way = if *grapes < 0 { "less" } else { "more" };
                self.price(*unit, format!("{} {way}", counted(grapes.unsigned_abs(), "grape")));
            }
            Action::Payment { on, amount, goods, with } => self.payment(*on, *amount, *goods, *with),
            Action::Ban { on } => {
                let is_named = self.person();
                let spared = |it: &Condition| game.person(&it.test).filter(|_| it.not && !it.enemy);
                if !is_named && !self.one(|it| spared(it).map(|who| format!("nobody but {who}"))) {
                    self.fixed("nobody");
                }
                self.fixed(if is_named { "may not" } else { "may" });
                self.field(format!("{on:?}").to_lowercase(), &["on"]);
                self.object(*on);
            }
            Action::Peace { between: [a, b] } => {
                self.field(format!("{} and {}", game.name(a), game.name(b)), &["between"]);
                self.fixed("are at peace");
            }
            Action::Reach { of, distance } => {
                self.somebody(if *of == Reach::Support { "artillery" } else { "a force" });
                self.qualifiers();
                let deed = match of {
                    Reach::Move => "may move to a territory",
                    Reach::Attack => "may attack a territory",
                    Reach::Support => "may support a battle",
                };
                self.field(deed, &["of"]);
                self.field(format!("up to {distance} steps away"), &["distance"]);
            }
            Action::Passage { from, to } => {
                self.fixed("A passage joins");
                self.field(game.label(from), &["from"]);
                self.fixed("and");
                self.field(game.label(to), &["to"]);
            }
            Action::Transform { from, to, grapes } => {
                self.fixed("Any");
                self.field(from.to_string(), &["from"]);
                self.fixed("may turn into");
                self.field(to.to_string(), &["to"]);
                self.field(grapes.map(|it| format!("for {}", counted(it, "grape"))).unwrap_or_default(), &["grapes"]);
            }
            Action::Repeal { rule } => {
                self.field(format!("Rule {rule}"), &["rule"]);
                self.fixed(if effect.until.is_some() { "is suspended" } else { "is repealed" });
            }
        }
        self.qualifiers();
    }

    fn price(&mut self, unit: Option<crate::units::Kind>, grapes: String) {
        self.field(unit.map_or("Any unit".into(), |unit| format!("One {unit}")), &["unit"]);
        self.fixed("costs");
        self.field(grapes, &["grapes"]);
    }

    fn payment(&mut self, on: Occasion, amount: i16, goods: Goods, with: Counterpart) {
        let is_invoked = on == Occasion::Now && self.effect.is_invoked();
        let occasion = match on {
            Occasion::Attack => "On attacking",
            Occasion::Win => "On winning a battle",
            Occasion::Lose => "On losing a battle",
            Occasion::Draw => "On drawing a battle",
            Occasion::Enter => "On entering",
            Occasion::Leave => "On leaving",
            Occasion::Buy => "On buying",
            Occasion::Trade => "On trading",
            Occasion::Clock => "By the clock",
            Occasion::Now if is_invoked => "At any time",
            Occasion::Now => "At once",
        };
        self.field(occasion, &["on"]);
        self.object(on);
        self.fixed(",");
        let is_by_territory = matches!(on, Occasion::Clock | Occasion::Now);
        self.somebody(if is_by_territory && !is_invoked { "each player" } else { "a player" });
        let (game, effect) = (self.game, self.effect);
        let is_of_payer =
            |it: &Condition| it.test != Test::Invoked {} && !(is_by_territory && it.test.is_of_a_territory());
        while self.one(|it| is_of_payer(it).then(|| game.qualifier(it, effect))) {}

        let (verb, preposition) = if amount < 0 { ("pays", "to") } else { ("takes", "from") };
        let fruit = counted(amount.unsigned_abs(), goods.noun());
        self.field(format!("{verb} {fruit}"), &["amount", "goods"]);
        let other = match with {
            Counterpart::Bank => "the bank",
            Counterpart::Enemy => "the enemy",
            Counterpart::Everybody => "every other player",
            Counterpart::Leader => "the leader",
        };
        self.field(format!("{preposition} {other}"), &["with"]);
        if self.unsaid.iter().any(|(_, it)| it.test.is_of_a_territory())
            && !self.one(|it| (it.test == Test::Anywhere {}).then(|| "for each territory that they hold".into()))
        {
            self.fixed("for each territory that they hold");
        }
    }

    fn ending(&mut self) {
        let (game, effect) = (self.game, self.effect);
        while self.one(|it| Some(game.qualifier(it, effect))) {}
        let every = effect.every.map(|minutes| match (effect.moment(), minutes) {
            (Moment::Clock, 1) => ", every minute".into(),
            (Moment::Clock, _) => format!(", every {minutes} minutes"),
            (_, 1) => ", once a minute for each player".into(),
            _ => format!(", once in {minutes} minutes for each player"),
        });
        self.field(every.unwrap_or_default(), &["every"]);
        let until = effect.until.map(|until| match until {
            Until::Minutes(minutes) => format!(", for {}", counted(minutes, "minute")),
            Until::Uses(1) => ", one time only".into(),
            Until::Uses(uses) => format!(", {uses} times in all"),
            Until::Veto => ", until the next veto".into(),
        });
        self.field(until.unwrap_or_default(), &["until"]);
    }
}
