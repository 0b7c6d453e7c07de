//! CMUdict, which is embedded in the binary and searched in place.
//!
//! The table is sorted, one word to a line: its spelling, its standing, then its pronunciations, one byte to a phone.

use std::cmp::Ordering;

use super::phone::{Phone, Pronunciation};

static TABLE: &[u8] = include_bytes!("../../data/dictionary.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Everyday and inoffensive. The lower the rank, the commoner the word.
    Offered {
        rank: u8,
    },
    Word,
    /// In no list of English words: mostly surnames.
    Name,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub spelling: &'static [u8],
    pub standing: Standing,
    packed: &'static [u8],
}

impl Entry {
    fn parse(line: &'static [u8]) -> Option<Self> {
        let mut fields = line.trim_ascii_end().splitn(3, |&byte| byte == b' ');
        let spelling = fields.next()?;
        let standing = match fields.next()? {
            b"n" => Standing::Name,
            &[rank @ b'1'..=b'9'] => Standing::Offered { rank: rank - b'0' },
            _ => Standing::Word,
        };
        Some(Self { spelling, standing, packed: fields.next()? })
    }

    pub fn pronunciations(self) -> impl Iterator<Item = Pronunciation> {
        self.packed.split(|&byte| byte == b' ').map(|packed| packed.iter().copied().filter_map(Phone::unpack).collect())
    }
}

pub fn look_up(word: &str) -> Option<Entry> {
    let is_break = |&byte: &u8| byte == b'\n';
    let mut lines = TABLE;
    while !lines.is_empty() {
        let start = lines[..lines.len() / 2].iter().rposition(is_break).map_or(0, |at| at + 1);
        let (before, from) = lines.split_at(start);
        let (line, after) = from.split_at(from.iter().position(is_break).map_or(from.len(), |at| at + 1));
        match line.iter().take_while(|&&byte| byte != b' ').cmp(word.as_bytes()) {
            Ordering::Equal => return Entry::parse(line),
            Ordering::Less => lines = after,
            Ordering::Greater => lines = before,
        }
    }
    None
}

pub fn entries() -> impl Iterator<Item = Entry> {
    TABLE.split(|&byte| byte == b'\n').filter_map(Entry::parse)
}

#[cfg(test)]
mod tests {
    use super::super::phone::parse;
    use super::*;

    #[test]
    fn every_entry_is_found_by_its_spelling() {
        let found = entries().filter_map(|entry| look_up(str::from_utf8(entry.spelling).unwrap())).count();
        assert_eq!(found, TABLE.iter().filter(|&&byte| byte == b'\n').count());
    }

    #[test]
    fn the_table_is_packed_in_the_order_of_the_sounds() {
        let said = |word| look_up(word).unwrap().pronunciations().next().unwrap();
        assert_eq!(said("azure"), parse("AE1 ZH ER0"));
        assert_eq!(said("bamboo"), parse("B AE0 M B UW1"));
    }
}
