//! The automatic commentator's phrase book. `docs/audience.md` gives the format.

use std::collections::{BTreeMap, BTreeSet};

use super::{Topic, background};
use crate::{Prose, Ruleset};

pub const GRAMMAR_LIMIT: usize = 256 << 10;
const LINE_LIMIT: usize = 300;
/// With the limit on a line, this bounds the work of saying one.
const LISTS_IN_A_LINE: usize = 6;
const DEPTH_LIMIT: usize = 4;

const HUBS_LINES: &str = include_str!("grammar.txt");

/// The lists that the hub itself draws on, with the facts that it gives them.
const HUBS_LISTS: [(&str, &[&str]); 3] =
    [("aside", &[]), ("premise", &["player", "character", "premise"]), ("rule-name", &["player"])];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Piece {
    Words(String),
    Fact(Reference),
    List(Reference),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Reference {
    pub name: String,
    pub is_capitalised: bool,
}

pub(super) type Template = Vec<Piece>;

#[derive(Clone, Debug, Default)]
pub struct Grammar {
    sections: BTreeMap<String, Vec<Template>>,
    /// Each heading that the hub speaks from, with its facts.
    pub headings: BTreeMap<&'static str, BTreeSet<String>>,
    /// The lines that come with the hub and its games.
    pub built_in_source: String,
}

impl Grammar {
    pub fn built_in(rulesets: &[&Ruleset]) -> Self {
        let named = |facts: &[&str]| facts.iter().map(ToString::to_string).collect::<BTreeSet<_>>();
        let of_topic = |topic: &Topic| {
            let note = template(topic.note).unwrap_or_default();
            (topic.name, facts_in(&note).map(str::to_owned).chain(named(topic.also)).collect())
        };
        let topics = rulesets.iter().flat_map(|ruleset| ruleset.topics).chain(background::TOPICS).map(of_topic);
        let headings = HUBS_LISTS.iter().map(|(name, facts)| (*name, named(facts))).chain(topics).collect();
        let games = rulesets.iter().map(|ruleset| ruleset.grammar).filter(|lines| !lines.is_empty());
        let source = [HUBS_LINES].into_iter().chain(games).collect::<Vec<_>>().join("\n");
        let empty = Self { sections: BTreeMap::new(), headings, built_in_source: source.clone() };
        empty.extended(&source).expect("a test reads the grammar")
    }

    /// This, with an organiser's lines added. An error names the line.
    pub fn extended(&self, source: &str) -> Result<Self, String> {
        if source.len() > GRAMMAR_LIMIT {
            return Err(format!("it is over the limit of {} KB", GRAMMAR_LIMIT >> 10));
        }
        let (mut grammar, mut section, mut added) = (self.clone(), None, vec![]);
        let source = source.replace("\r\n", "\n").replace('\r', "\n");
        for (number, line) in (1..).zip(source.lines()) {
            let at = |fault: String| format!("in line {number}, {fault}");
            let line: Prose = line.trim_start_matches('\u{feff}').parse().map_err(at)?;
            let line = line.as_str();
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            if let Some(heading) = line.strip_prefix('[') {
                let heading = heading.strip_suffix(']').ok_or_else(|| at("a heading does not end with ]".into()))?;
                section = Some(heading.trim().to_lowercase());
                continue;
            }
            let section = section.clone().ok_or_else(|| at("there is no [heading] above it".into()))?;
            let template = template(line).map_err(at)?;
            let lines = grammar.sections.entry(section.clone()).or_default();
            if !lines.contains(&template) {
                lines.push(template.clone());
                added.push((number, section, template));
            }
        }
        let mut depths = BTreeMap::new();
        let used: BTreeSet<_> = grammar.sections.values().flatten().flat_map(|line| lists_in(line)).collect();
        for (number, section, template) in &added {
            let at = |fault| format!("in line {number}, {fault}");
            grammar.check(section, template, &used, &mut depths).map_err(at)?;
        }
        Ok(grammar)
    }

    pub(super) fn lines(&self, section: &str) -> &[Template] {
        self.sections.get(section).map_or(&[], Vec::as_slice)
    }

    fn check<'a>(
        &'a self,
        section: &'a str,
        template: &Template,
        used: &BTreeSet<&str>,
        depths: &mut BTreeMap<&'a str, usize>,
    ) -> Result<(), String> {
        let own = self.headings.get(section);
        // The hub's own lists are there for any game, and may be used by none of these.
        if own.is_none() && !used.contains(section) && !HUBS_LINES.contains(&format!("\n[{section}]\n")) {
            return Err(format!("[{section}] is not a heading that the hub knows, and no line has <{section}>"));
        }
        for fact in facts_in(template) {
            match own {
                Some(own) if !own.contains(fact) => {
                    let known = crate::line::listed(own.iter().map(|fact| format!("{{{fact}}}")), "no facts");
                    return Err(format!("[{section}] has no {{{fact}}}: it has {known}"));
                }
                None if self.headings.values().all(|facts| !facts.contains(fact)) => {
                    return Err(format!("there is no fact {{{fact}}}"));
                }
                _ => {}
            }
        }
        if let Some(list) = lists_in(template).find(|list| self.lines(list).is_empty()) {
            return Err(format!("<{list}> has no lines under a heading [{list}]"));
        }
        match self.depth_of(section, depths, 0) {
            ..=DEPTH_LIMIT => Ok(()),
            _ => Err(format!("[{section}] leads to lists that hold themselves, or go more than {DEPTH_LIMIT} deep")),
        }
    }

    fn depth_of<'a>(&'a self, section: &'a str, depths: &mut BTreeMap<&'a str, usize>, above: usize) -> usize {
        if let Some(depth) = depths.get(section) {
            return *depth;
        }
        // Whatever meets this while it is still being measured is in a loop.
        depths.insert(section, DEPTH_LIMIT + 1);
        if above > DEPTH_LIMIT {
            return DEPTH_LIMIT + 1;
        }
        let lists = self.lines(section).iter().flat_map(|line| lists_in(line));
        let depth = lists.map(|list| 1 + self.depth_of(list, depths, above + 1)).max().unwrap_or(0);
        depths.insert(section, depth);
        depth
    }
}

fn facts_in(template: &[Piece]) -> impl Iterator<Item = &str> {
    template.iter().filter_map(|piece| if let Piece::Fact(fact) = piece { Some(&*fact.name) } else { None })
}

fn lists_in(template: &[Piece]) -> impl Iterator<Item = &str> {
    template.iter().filter_map(|piece| if let Piece::List(list) = piece { Some(&*list.name) } else { None })
}

pub(super) fn template(mut line: &str) -> Result<Template, String> {
    if line.chars().count() > LINE_LIMIT {
        return Err(format!("there are over {LINE_LIMIT} characters"));
    }
    let mut pieces = vec![];
    while let Some(start) = line.find(['{', '<', '}', '>']) {
        let (opener, rest) = line[start..].split_at(1);
        let closer = match opener {
            "{" => '}',
            "<" => '>',
            _ => return Err(format!("a {opener} closes nothing")),
        };
        let (name, after) = rest.split_once(closer).ok_or_else(|| format!("a {opener} has no {closer}"))?;
        let name = name.trim();
        let reference = Reference { name: name.to_lowercase(), is_capitalised: name.starts_with(char::is_uppercase) };
        pieces.push(Piece::Words(line[..start].into()));
        pieces.push(if opener == "{" { Piece::Fact(reference) } else { Piece::List(reference) });
        line = after;
    }
    pieces.push(Piece::Words(line.into()));
    match lists_in(&pieces).count() {
        ..=LISTS_IN_A_LINE => Ok(pieces),
        _ => Err(format!("there are over {LISTS_IN_A_LINE} lists")),
    }
}
