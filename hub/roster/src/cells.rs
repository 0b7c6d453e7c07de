//! What a cell holds besides a name, or in place of one.

use std::ops::Range;

use super::sheet::{is_among, words};

/// The fewest that a telephone number has.
const PHONE_DIGITS: usize = 7;
const CANCELLED: &str = "cancelled canceled refunded expired void voided declined withdrawn withdrew rejected deleted \
    notattending notcoming notgoing noshow droppedout waitlist waitlisted waitinglist storniert abgesagt abgemeldet \
    erstattet abgelaufen warteliste annule annulee rembourse remboursee expire expiree listedattente cancelado cancelada \
    anulado anulada reembolsado reembolsada caducado listadeespera";
const LABELS: &str = "tel phone mob mobile cell email mail mailto";

pub fn says_cancelled(cell: &str) -> bool {
    let words = words(cell);
    // As in "Cancelled by buyer".
    is_among(&words.concat(), CANCELLED) || words.first().is_some_and(|it| is_among(it, "cancelled canceled refunded"))
}

pub fn says_yes(cell: &str) -> bool {
    is_among(&words(cell).concat(), "yes y x true 1 ja wahr oui vrai si verdadero")
}

pub fn says_no(cell: &str) -> bool {
    words(cell).first().is_some_and(|word| is_among(word, "no n false 0 nein falsch non faux falso"))
}

/// Whether it is a spreadsheet's formula error, such as #N/A, #¡REF! or Err:502.
pub fn is_error(cell: &str) -> bool {
    let is_code = |code: &str| code.ends_with(['!', '?']) || code.contains('/') || code == "NV";
    cell.strip_prefix('#').is_some_and(|code| is_code(code) && !code.contains(char::is_lowercase))
        || cell.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok())
}

/// What is typed, or computed, where there is no name to give.
pub fn is_placeholder(cell: &str) -> bool {
    let is_figures = cell.chars().all(|letter| letter.is_ascii_digit() || " .,:/?-–—_".contains(letter));
    is_figures || is_error(cell) || is_among(&cell.to_lowercase(), "n/a none null tbd tba tbc (blank)")
}

pub fn is_contact(cell: &str) -> bool {
    !cell.is_empty() && without_contacts(cell).is_empty()
}

/// Removes e-mail addresses and telephone numbers, which must never reach a screen.
pub fn without_contacts(cell: &str) -> String {
    let mut rest = cell.to_owned();
    while let Some(contact) = address_in(&rest).or_else(|| number_in(&rest)) {
        let before = rest[..contact.start].trim_end_matches([' ', ':', '.']);
        let label = before.rsplit([' ', '(', '<', '[', ',']).next().filter(|it| is_among(&words(it).concat(), LABELS));
        rest.replace_range(label.map_or(contact.start, |label| before.len() - label.len())..contact.end, "");
    }
    if rest == cell {
        return rest;
    }
    let rest = ["<>", "()", "[]"].iter().fold(rest, |rest, brackets| rest.replace(brackets, ""));
    rest.trim_matches(|letter| " -–—,;:|/\"'".contains(letter)).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn address_in(text: &str) -> Option<Range<usize>> {
    let is_in_one = |letter: char| letter.is_alphanumeric() || "._%+-'".contains(letter);
    text.match_indices('@').find_map(|(at, _)| {
        let start = text[..at].trim_end_matches(is_in_one).len();
        let end = text.len() - text[at + 1..].trim_start_matches(is_in_one).len();
        (start < at && text[at..end].trim_end_matches('.').contains('.')).then_some(start..end)
    })
}

fn number_in(text: &str) -> Option<Range<usize>> {
    let is_in_one = |letter: char| letter.is_numeric() || " +()-–./".contains(letter);
    text.match_indices(|letter: char| letter.is_numeric() || "+(".contains(letter)).find_map(|(start, _)| {
        let run = &text[start..text.len() - text[start..].trim_start_matches(is_in_one).len()];
        let run = run.trim_end_matches(|letter: char| !letter.is_numeric() && letter != ')');
        let is_closed = run.matches('(').count() >= run.matches(')').count();
        let run = if is_closed { run } else { run.trim_end_matches(')') };
        (run.matches(char::is_numeric).count() >= PHONE_DIGITS).then_some(start..start + run.len())
    })
}
