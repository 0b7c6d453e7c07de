//! What a column's heading means, in English, German, French and Spanish. The lists are written as `words` gives them.

use std::cmp::Reverse;

use adjudicator_types::PrizeKind;

use super::sheet::{Row, is_among, words};
use super::{cells, prize};

/// A heading is looked for under this many rows of title.
pub const TITLE_ROWS_LIMIT: usize = 20;

const NAME: &str = "name names nom noms nombre nombres prenom prenoms apellido apellidos heisst heißt heissen heißen \
    appelez appelles llamas llama";
const PERSON: &str = "player players participant participants entrant entrants attendee attendees guest guests holder \
    member members spieler spielerin teilnehmer teilnehmerin teilnehmende joueur joueurs joueuse participante \
    participantes jugador jugadora jugadores asistente asistentes";
const BADGE: &str = "badge namensschild credencial acreditacion gafete";
/// Headings that mean a nickname without the word "name".
const NICKNAME: &str = "alias handle pseudo pseudonym pseudonyme surnom apodo seudonimo";
const PREFERRED: &str = "preferred chosen display nick screen stage public fan spitz ruf anzeige wunsch kunstler \
    bevorzugter prefere usuel affiche affichage preferido artistico";
const FIRST: &str = "first given fore christian vor prenom prenoms pila";
const LAST: &str = "last family sur nach familien zu famille apellido apellidos";
const AND: &str = "and und et y";
const FILLER: &str = "what is your the please enter of s full legal real complete ticket wie ist lautet dein ihr du sie \
    der des in innen vollstandiger voller quel est votre ton comment vous t tu de d la le l e complet cual es como te se \
    su el del a completo primer";
/// The name of somebody or something else, or a part of a name that is not wanted.
const ANOTHERS: &str = "order buyer purchaser billing invoice company team event product item emergency parent guardian \
    character game middle prefix suffix title besteller kaufer rechnungs firmen acheteur commande societe equipe \
    comprador pedido empresa equipo";
const ATTENDING: &str = "attending attendance rsvp coming going playing teilnahme zusage presence participe asistencia \
    asiste";
const PRONOUNS: &str = "pronoun pronouns pronomen pronom pronoms pronombre pronombres";
const CONTACT: &str = "email mail courriel correo phone telephone tel mobile telefon telefono";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holds {
    BadgeName,
    /// As under "Badge", which may hold the kind of badge instead.
    PerhapsBadgeName,
    PreferredName,
    WholeName,
    FirstName,
    LastName,
    /// As under "Player", with no word for a name.
    Person,
    /// As under "Team name".
    SomeOtherName,
    Attending,
    Cancelled,
    Pronouns,
    /// How many of one thing.
    Count(&'static str),
    /// Such as "2 grapes and a pepper".
    PrizeInWords,
}

impl Holds {
    pub fn is_name(self) -> bool {
        !matches!(self, Self::Attending | Self::Cancelled | Self::Pronouns | Self::Count(_) | Self::PrizeInWords)
    }
}

/// "Vorname" and "FirstName" are two words each.
fn parts(heading: &str) -> Vec<String> {
    let split = |word: String| match ["name", "names", "namen"].iter().find_map(|end| word.strip_suffix(end)) {
        Some("") => vec!["name".into()],
        Some(start) => vec![start.into(), "name".into()],
        None => vec![word],
    };
    words(heading).into_iter().flat_map(split).collect()
}

fn name_under(heading: &str) -> Option<Holds> {
    let all = parts(heading);
    let has = |list| all.iter().any(|word| is_among(word, list));
    let lists = [NAME, PERSON, BADGE, NICKNAME, PREFERRED, FIRST, LAST, AND, FILLER];
    // A remark in brackets may say anything.
    let is_understood = parts(heading.split('(').next().unwrap_or_default())
        .iter()
        .all(|word| lists.iter().any(|list| is_among(word, list)));
    // A ticket shop writes "Attendee name: Given name".
    let part = heading.rsplit_once(':').and_then(|(_, part)| name_under(part));
    let is_called =
        ["call you", "be called", "known as", "go by", "goes by"].iter().any(|it| all.join(" ").contains(it));
    Some(match () {
        () if has(ANOTHERS) || all == ["ticket", "name"] => has(NAME).then_some(Holds::SomeOtherName)?,
        () if is_understood && matches!(part, Some(Holds::FirstName | Holds::LastName)) => part?,
        () if has(BADGE) && has(NAME) && is_understood => Holds::BadgeName,
        () if has(BADGE) && (has(NAME) || is_understood) => Holds::PerhapsBadgeName,
        () if is_called || has(PREFERRED) && has(NAME) && !has(LAST) => Holds::PreferredName,
        () if !is_understood => has(NAME).then_some(Holds::SomeOtherName)?,
        () if has(NICKNAME) => Holds::PreferredName,
        () if has(NAME) && (has(FIRST) && has(LAST) || has(AND) || has("nom") && has("prenom")) => Holds::WholeName,
        () if has(FIRST) && (has(NAME) || all == ["first"]) => Holds::FirstName,
        () if has(LAST) && (has(NAME) || all == ["last"]) => Holds::LastName,
        () if has(NAME) => Holds::WholeName,
        () => has(PERSON).then_some(Holds::Person)?,
    })
}

pub fn meaning(heading: &str, prizes: &[PrizeKind]) -> Option<Holds> {
    // No heading is this long, and a cell can be far longer.
    if heading.len() > 300 {
        return None;
    }
    let words = words(heading);
    name_under(heading).or_else(|| match words.concat().as_str() {
        "prize" | "prizes" | "pregameprize" | "pregameprizes" if !prizes.is_empty() => Some(Holds::PrizeInWords),
        _ if words.iter().any(|word| is_among(word, PRONOUNS)) => Some(Holds::Pronouns),
        _ if cells::says_cancelled(heading) => Some(Holds::Cancelled),
        _ if words.last().is_some_and(|word| is_among(word, ATTENDING)) => Some(Holds::Attending),
        // "Extra grapes" is a heading, and "2 grapes" is not.
        _ if heading.contains(|c: char| c.is_ascii_digit()) => None,
        _ => words.iter().find_map(|word| prize::kind_called(word, prizes)).map(Holds::Count),
    })
}

/// Whether the first row is headings, though none of them is for names.
pub fn begins_with_other_headings(rows: &[Row]) -> bool {
    let [first, body @ ..] = rows else { return false };
    first.filled().any(|(column, cell)| {
        let is_for_contacts = !cell.contains('@') && words(cell).iter().any(|word| is_among(word, CONTACT));
        let mut under = body.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        let is_over_figures =
            !cells::is_placeholder(cell) && under.clone().count() > 1 && under.all(cells::is_placeholder);
        is_for_contacts && first.filled().count() > 1 || is_over_figures
    })
}

/// The index of the row that is most like a heading, and how many of its cells are understood.
pub fn heading_in(rows: &[Row], prizes: &[PrizeKind]) -> Option<(usize, usize)> {
    let understood = |(index, row): (usize, &Row)| {
        let width = row.filled().count();
        let meanings: Vec<_> = row.filled().filter_map(|(at, cell)| Some((at, meaning(cell, prizes)?))).collect();
        let is_for_names = |&(column, holds): &(usize, Holds)| match holds {
            // Alone on a line, these are likelier to be somebody's name, or a title.
            Holds::SomeOtherName | Holds::PerhapsBadgeName => width > 1,
            Holds::LastName => width > 1 || index == 0,
            // A ticket shop has "Player" as the product, row after row.
            Holds::Person => {
                width == 1
                    || rows.iter().filter(|it| it.cell(column) == row.cell(column)).all(|it| it.cells == row.cells)
            }
            holds => holds.is_name(),
        };
        let is_data = row.filled().any(|(_, cell)| cell.contains('@') && cells::is_contact(cell));
        let sure = meanings.iter().filter(|(_, holds)| *holds != Holds::SomeOtherName).count();
        (meanings.iter().any(is_for_names) && !is_data).then_some((index, sure, width))
    };
    let candidates = rows.iter().enumerate().take(TITLE_ROWS_LIMIT).filter_map(understood);
    // A title may be the one word "Players", and a heading may be repeated further down.
    let best = candidates.min_by_key(|&(index, understood, width)| (Reverse((understood, width)), index));
    best.map(|(index, understood, _)| (index, understood))
}
