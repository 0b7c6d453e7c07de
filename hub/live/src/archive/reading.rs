//! Reads an export an entry at a time, so that no file takes more memory than a full log does.

use std::cell::Cell;
use std::fmt;
use std::io::{self, BufReader, Read};

use adjudicator_engine::ledger::{Entry, LogSize};
use adjudicator_types::text_file::NOT_UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::{Archive, FORMAT, Heading, VERSION};

/// For the opening, and for each entry. As JSON values, a part may take forty times its size.
const PART_LIMIT: usize = 2 << 20;
/// An editor may have indented the file, so white space counts for this much less.
const SPACE_DISCOUNT: usize = 8;

impl Archive {
    /// An error completes the sentence "The file cannot be imported: …".
    pub fn read(file: impl Read) -> Result<Self, String> {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
        let spent = Cell::new(0);
        let mut json = serde_json::Deserializer::from_reader(BufReader::new(Metered { text, spent: &spent }));
        let (mut parts, mut track) = (Parts::default(), serde_path_to_error::Track::new());
        let visitor = PartsVisitor { parts: &mut parts, spent: &spent };
        let read = serde_path_to_error::Deserializer::new(&mut json, &mut track).deserialize_map(visitor);
        match (read.and_then(|()| json.end()), parts.fault.take()) {
            (Ok(()), _) => parts.into_archive(),
            (_, Some(fault)) => Err(fault),
            (Err(error), _) if error.is_eof() => Err("it is empty or cut short".into()),
            (Err(error), _) if error.to_string().starts_with("invalid unicode") => Err(NOT_UTF_8.into()),
            (Err(error), _) if error.is_io() || error.is_data() && parts.has_format => {
                Err(format!("at `{}`, {error}", track.path()))
            }
            (Err(error), _) => Err(format!("it is not the JSON of an exported game ({error})")),
        }
    }
}

/// Fails once too much has been read since `spent` was last set to zero.
struct Metered<'a, R> {
    text: R,
    spent: &'a Cell<usize>,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.spent.get() > PART_LIMIT * SPACE_DISCOUNT {
            return Err(io::Error::other(format!("a part of it is larger than {} MB", PART_LIMIT >> 20)));
        }
        let length = self.text.read(buffer)?;
        let cost = |byte: &u8| if byte.is_ascii_whitespace() { 1 } else { SPACE_DISCOUNT };
        self.spent.update(|spent| spent + buffer[..length].iter().map(cost).sum::<usize>());
        Ok(length)
    }
}

#[derive(Default)]
struct Parts {
    has_format: bool,
    has_version: bool,
    game: Option<Heading>,
    opening: Option<Value>,
    entries: Option<Vec<Entry>>,
    unknown: Option<String>,
    /// Why reading stopped, when it was for no fault of the JSON.
    fault: Option<String>,
}

fn not_an_export() -> String {
    "it is not a game exported by Adjudicator".into()
}

fn wrong_version(version: &Value) -> String {
    format!("it is in format version {version}, and this release reads version {VERSION}")
}

impl Parts {
    fn stop<T, E: Error>(&mut self, fault: String) -> Result<T, E> {
        Err(E::custom(self.fault.insert(fault)))
    }

    fn into_archive(self) -> Result<Archive, String> {
        let missing = |field| format!("it has no field `{field}`");
        match self {
            Self { has_format: false, .. } => Err(not_an_export()),
            Self { has_version: false, .. } => Err(wrong_version(&Value::Null)),
            Self { unknown: Some(field), .. } => Err(format!("it has an unknown field `{field}`")),
            Self { game, opening, entries, .. } => Ok(Archive {
                game: game.ok_or_else(|| missing("game"))?,
                opening: opening.ok_or_else(|| missing("opening"))?,
                entries: entries.ok_or_else(|| missing("entries"))?,
            }),
        }
    }
}

struct PartsVisitor<'a> {
    parts: &'a mut Parts,
    spent: &'a Cell<usize>,
}

impl<'de> Visitor<'de> for PartsVisitor<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'de>>(self, mut map: Map) -> Result<(), Map::Error> {
        let Self { parts, spent } = self;
        while let Some(key) = map.next_key::<String>()? {
            spent.set(0);
            match key.as_str() {
                "format" if map.next_value::<Value>()? == FORMAT => parts.has_format = true,
                "format" => return parts.stop(not_an_export()),
                "version" => match map.next_value::<Value>()? {
                    version if version == VERSION => parts.has_version = true,
                    version => {
                        return parts.stop(if parts.has_format { wrong_version(&version) } else { not_an_export() });
                    }
                },
                "game" if parts.game.is_none() => parts.game = Some(map.next_value()?),
                "opening" if parts.opening.is_none() => parts.opening = Some(map.next_value()?),
                "entries" if parts.entries.is_none() => {
                    parts.entries = Some(map.next_value_seed(Entries { parts, spent })?)
                }
                "game" | "opening" | "entries" => return parts.stop(format!("it has two fields `{key}`")),
                _ => (parts.unknown, _) = (Some(key), map.next_value::<IgnoredAny>()?),
            }
        }
        Ok(())
    }
}

struct Entries<'a> {
    parts: &'a mut Parts,
    spent: &'a Cell<usize>,
}

impl<'de> DeserializeSeed<'de> for Entries<'_> {
    type Value = Vec<Entry>;

    fn deserialize<Json: Deserializer<'de>>(self, json: Json) -> Result<Vec<Entry>, Json::Error> {
        json.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Entries<'_> {
    type Value = Vec<Entry>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list")
    }

    fn visit_seq<List: SeqAccess<'de>>(self, mut list: List) -> Result<Vec<Entry>, List::Error> {
        let (mut entries, mut size) = (vec![], LogSize::default());
        while let Some(mut entry) = list.next_element::<Entry>()? {
            self.spent.set(0);
            // An editor may have reformatted the file, which must not change the next export.
            for raw in [&mut entry.command, &mut entry.events] {
                let compact =
                    serde_json::from_str::<Value>(raw.get()).and_then(|it| serde_json::value::to_raw_value(&it));
                *raw = compact.map_err(Error::custom)?;
            }
            size.admit(&entry).or_else(|fault| self.parts.stop(fault))?;
            entries.push(entry);
        }
        Ok(entries)
    }
}
