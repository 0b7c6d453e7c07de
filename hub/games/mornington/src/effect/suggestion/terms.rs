//! A rule's words as a list of terms, from which the parts of an effect are taken one by one.

use std::collections::HashMap;
use std::sync::LazyLock;

use adjudicator_engine::{Name, SeatId};

use crate::Mornington;
use crate::effect::{Goods, Test};
use crate::units::Kind;

const LONGEST_PHRASE: usize = 8;
const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
                       sixteen seventeen eighteen nineteen twenty";

/// Each phrase of `phrases.txt`, and its tags.
pub static PHRASES: LazyLock<HashMap<String, &'static str>> = LazyLock::new(|| {
    let lines = include_str!("phrases.txt").lines().filter(|line| !line.starts_with('#'));
    let lines = lines.filter_map(|line| line.split_once(": "));
    lines
        .flat_map(|(tags, phrases)| phrases.split(", ").flat_map(spelt_out).map(move |phrase| (phrase, tags)))
        .collect()
});

fn spelt_out(pattern: &str) -> Vec<String> {
    let group = pattern.split_once('(').and_then(|(before, rest)| Some((before, rest.split_once(')')?)));
    let Some((before, (options, after))) = group else {
        return vec![Vec::from_iter(pattern.split_whitespace()).join(" ")];
    };
    options.split('|').flat_map(|option| spelt_out(&format!("{before}{option}{after}"))).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(u16),
    Unit(Kind),
    Goods(Goods),
    Who(Test),
    Place(Test),
    Tag(&'static str),
    Unknown(String),
}

impl Term {
    pub fn tag(&self) -> &'static str {
        match self {
            Self::Number(_) => "N",
            Self::Unit(_) => "UNIT",
            Self::Goods(_) => "GOODS",
            Self::Who(_) => "WHO",
            Self::Place(_) => "PLACE",
            Self::Tag(tag) => tag,
            Self::Unknown(_) => "UNKNOWN",
        }
    }

    /// `tags` has bars between them.
    pub fn is(&self, tags: &str) -> bool {
        tags.split('|').any(|tag| tag == self.tag())
    }

    fn of(tag: &'static str, word: &str, speaker: Option<&SeatId>) -> Self {
        match tag {
            "INFANTRY" => Self::Unit(Kind::Infantry),
            "CAVALRY" => Self::Unit(Kind::Cavalry),
            "ARTILLERY" => Self::Unit(Kind::Artillery),
            "GRAPES" => Self::Goods(Goods::Grapes),
            "PEPPERS" => Self::Goods(Goods::Peppers),
            "LEADER" => Self::Who(Test::Leader {}),
            "LAST" => Self::Who(Test::Last {}),
            "ME" => speaker.map_or(Self::Tag("BEYOND"), |player| Self::Who(Test::Player { player: player.clone() })),
            "HOME" => Self::Place(Test::AtHome {}),
            "ANY-HOME" => Self::Place(Test::AnyHome {}),
            "PLANT" => Self::Place(Test::AtPlant {}),
            "TERRAIN" => Self::Place(Test::Terrain { name: Name::known(word) }),
            _ => tag.parse().map_or(Self::Tag(tag), Self::Number),
        }
    }
}

/// In the form that `phrases.txt` has them. A comma stands for any break between clauses.
pub fn words(text: &str) -> Vec<String> {
    let mut text = format!(" {} ", text.to_lowercase().replace('’', "'"));
    let changes =
        [("can't", "cannot"), ("won't", "will not"), ("shan't", "shall not"), ("n't", " not"), ("let's", "let us")];
    let endings = [("'s", " "), ("'re", " are"), ("'m", " am"), ("'ve", " have"), ("'ll", " will"), ("'d", " would")];
    for (from, to) in changes.into_iter().chain(endings).chain([("+", " plus "), (" −", " -")]) {
        text = text.replace(from, to);
    }
    for digit in '0'..='9' {
        text = text.replace(&format!(" -{digit}"), &format!(" minus {digit}"));
    }
    let text = text.replace([',', '.', ';', ':', '!', '?', '—', '–'], " , ");
    let number = |word: &str| {
        let tens = || Some(10 * (3 + ["thirty", "forty", "fifty", "sixty"].iter().position(|it| *it == word)?));
        NUMBERS.split(' ').position(|name| name == word).or_else(tens).map_or(word.into(), |number| number.to_string())
    };
    text.split(|letter: char| !letter.is_alphanumeric() && letter != ',')
        .filter(|it| !it.is_empty())
        .map(number)
        .collect()
}

/// Such as "d6" or "2d6", as the number of dice and of sides.
fn dice(word: &str) -> Option<(Option<u16>, u16)> {
    let (count, sides) = word.split_once('d')?;
    Some((if count.is_empty() { None } else { Some(count.parse().ok()?) }, sides.parse().ok()?))
}

impl Mornington {
    /// What this game's own players, territories and terrain are called. A name that two share is left out.
    fn names(&self, text: &str) -> HashMap<String, Option<Term>> {
        let mut names: HashMap<String, Option<Term>> = HashMap::new();
        let mut add = |name: &[String], term: &Term| {
            let name = name.strip_prefix(&["the".to_owned()]).unwrap_or(name).join(" ");
            names.entry(name).and_modify(|it| *it = it.take().filter(|it| it == term)).or_insert(Some(term.clone()));
        };
        for (id, player) in &self.players {
            let (name, term) = (words(player.name.as_str()), Term::Who(Test::Player { player: id.clone() }));
            let parts = (1..=name.len().min(3)).flat_map(|length| name.windows(length));
            // "Count" and "Will" are verbs too, so alone they need their capitals.
            let is_common = |word: &String| {
                let is_capitalised =
                    text.split(|it: char| !it.is_alphabetic()).any(|it| it != word && it.to_lowercase() == *word);
                word == "the" || word.parse::<u16>().is_ok() || (PHRASES.contains_key(word) && !is_capitalised)
            };
            let whole = Some(&name[..]).filter(|name| name.len() > 1);
            parts.filter(|part| !part.iter().all(is_common)).chain(whole).for_each(|part| add(part, &term));
        }
        for region in &self.chart.floor.territories {
            let (label, term) = (words(region.label.as_str()), Term::Place(Test::In { territory: region.id.clone() }));
            if !PHRASES.contains_key(&label.join(" ")) && label.join(" ").parse::<u16>().is_err() {
                add(&label, &term);
            }
            // A microphone may hear C4 as "C four".
            let whole = label.concat();
            let parts = whole.find(|letter: char| letter.is_ascii_digit()).map(|at| whole.split_at(at));
            if let Some((letter, number)) = parts.filter(|(letter, _)| !["", "a", "i"].contains(letter)) {
                add(&[letter.into(), number.into()], &term);
            }
            add(&[vec!["territory".into()], label].concat(), &term);
            region.name.iter().for_each(|name| add(&words(name.as_str()), &term));
        }
        for terrain in self.territories.values().filter_map(|territory| territory.terrain.as_ref()) {
            let name = words(terrain.name.as_str());
            let known = |word: &String| PHRASES.get(word) == Some(&"TERRAIN");
            if name.iter().filter(|word| *word != "the").any(|word| !known(word)) {
                let term = Term::Place(Test::Terrain { name: terrain.name.clone() });
                add(&name, &term);
                name.last()
                    .filter(|word| !PHRASES.contains_key(*word))
                    .into_iter()
                    .for_each(|it| add(std::slice::from_ref(it), &term));
            }
        }
        names
    }

    pub fn terms(&self, text: &str, speaker: Option<&SeatId>) -> Terms {
        let (words, names, mut terms, mut at) = (words(text), self.names(text), vec![], 0);
        while let Some(word) = words.get(at) {
            // D6 is a territory, unless it is rolled or there is one of it.
            let is_counted = at > 0
                && (words[at - 1].parse::<u16>().is_ok()
                    || ["a", "an", "extra", "roll", "rolls", "add", "adds", "plus", "bonus"]
                        .contains(&words[at - 1].as_str()));
            let spaced = words.get(at + 1).filter(|_| word == "d").and_then(|sides| Some((None, sides.parse().ok()?)));
            let rolled = dice(word)
                .or(spaced)
                .filter(|(count, _)| is_counted || count.is_some() || !names.contains_key(word) && spaced.is_none());
            let known = |length: usize| {
                let phrase = words.get(at..at + length)?.join(" ");
                let singular =
                    phrase.strip_suffix('s').filter(|it| PHRASES.get(*it) == Some(&"TERRAIN")).unwrap_or(&phrase);
                let named = names.get(&phrase).map(|term| vec![term.clone().unwrap_or(Term::Tag("BEYOND"))]);
                let tags = || {
                    Some(
                        PHRASES.get(singular)?.split_whitespace().map(|tag| Term::of(tag, singular, speaker)).collect(),
                    )
                };
                Some((length, named.or_else(tags)?))
            };
            let (length, found) = match rolled {
                Some((count, sides)) => {
                    let die = [Term::Number(sides), Term::Tag("SIDED"), Term::Tag("DIE")];
                    (1 + usize::from(spaced.is_some()), count.map(Term::Number).into_iter().chain(die).collect())
                }
                None if word == "," => (1, vec![Term::Tag("BREAK")]),
                None => (1..=LONGEST_PHRASE).rev().find_map(known).unwrap_or_else(|| {
                    (1, vec![word.parse().map_or_else(|_| Term::Unknown(word.clone()), Term::Number)])
                }),
            };
            terms.extend(found);
            at += length;
        }
        Terms(terms)
    }
}

/// A pattern is tags with spaces between. Each may be several with bars between, and may end in `?` if it is optional.
#[derive(Clone, Debug)]
pub struct Terms(pub Vec<Term>);

impl Terms {
    pub fn find(&self, pattern: &str) -> Option<std::ops::Range<usize>> {
        (0..self.0.len()).find_map(|start| {
            let end = pattern.split(' ').try_fold(start, |at, tags| match self.0.get(at) {
                Some(term) if term.is(tags.trim_end_matches('?')) => Some(at + 1),
                _ => tags.ends_with('?').then_some(at),
            })?;
            (end > start).then_some(start..end)
        })
    }

    pub fn has(&self, pattern: &str) -> bool {
        self.find(pattern).is_some()
    }

    /// Takes out the first match. It leaves a break, so that the terms on either side are not read as one phrase.
    pub fn take(&mut self, pattern: &str) -> Option<Self> {
        let found = self.find(pattern)?;
        Some(Self(self.0.splice(found, [Term::Tag("BREAK")]).collect()))
    }

    /// Takes out every match, and says whether there was any.
    pub fn take_all(&mut self, pattern: &str) -> bool {
        std::iter::from_fn(|| self.take(pattern)).count() > 0
    }

    pub fn replace(&mut self, pattern: &str, with: impl Fn(Self) -> Vec<Term>) {
        if let Some(found) = self.find(pattern) {
            let old = Self(self.0[found.clone()].to_vec());
            self.0.splice(found, with(old));
        }
    }

    pub fn number(&self) -> Option<u16> {
        self.0.iter().find_map(|term| if let Term::Number(number) = term { Some(*number) } else { None })
    }

    pub fn unit(&self) -> Option<Kind> {
        self.0.iter().find_map(|term| if let Term::Unit(kind) = term { Some(*kind) } else { None })
    }

    pub fn goods(&self) -> Option<Goods> {
        self.0.iter().find_map(|term| if let Term::Goods(goods) = term { Some(*goods) } else { None })
    }

    pub fn test(&self) -> Option<Test> {
        self.0
            .iter()
            .find_map(|term| if let Term::Who(test) | Term::Place(test) = term { Some(test.clone()) } else { None })
    }
}
