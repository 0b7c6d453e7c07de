//! The XML parts of a zipped workbook.

use std::io::{BufReader, Cursor};

use quick_xml::events::{BytesStart, Event};

pub type Zip<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

/// Calls `visit` with each element's name and its opening tag, in order.
pub fn each_element(zip: &mut Zip, part: &str, mut visit: impl FnMut(&str, &BytesStart)) -> anyhow::Result<()> {
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(zip.by_name(part)?)), vec![]);
    loop {
        match reader.read_event_into(&mut buffer)? {
            Event::Start(tag) | Event::Empty(tag) => visit(tag.local_name().into_inner(), &tag),
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

/// By its name without a prefix.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|attribute| attribute.key.local_name().into_inner() == name);
    found.map(|attribute| attribute.value.into_owned())
}
