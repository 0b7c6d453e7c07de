//! A table of text, whatever kind of file it came from.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub const ROW_LIMIT: usize = 2000;
pub const COLUMN_LIMIT: usize = 200;
/// In characters. It is far more than a name may have.
pub const CELL_LENGTH_LIMIT: usize = 1000;

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    /// It holds at most `ROW_LIMIT + 1` rows, so that an overlong sheet can be detected.
    pub rows: Vec<Row>,
    /// Whether cells past the limit were dropped.
    pub is_too_wide: bool,
    /// Whether a stray separator could have pushed cells out of their columns.
    pub is_text: bool,
}

/// A row that is not blank, with its cells trimmed.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// The row's number as a spreadsheet shows it, from 1.
    pub number: usize,
    pub cells: Vec<String>,
    pub is_hidden: bool,
    /// The columns whose text is struck out.
    pub struck: Vec<usize>,
}

impl Sheet {
    pub fn check_length(&self) -> Result<(), String> {
        if self.rows.len() > ROW_LIMIT { Err(format!("it has more than {ROW_LIMIT} rows")) } else { Ok(()) }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().filter_map(|row| row.filled().last()).map(|(column, _)| column + 1).max().unwrap_or(0)
    }
}

impl Row {
    pub fn new(number: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let tidy =
            |cell: &str| cell.replace(['\u{200b}', '\u{feff}'], "").split_whitespace().collect::<Vec<_>>().join(" ");
        let row =
            Self { number, cells: cells.into_iter().map(|cell| tidy(cell.as_ref())).collect(), ..Self::default() };
        Some(row).filter(|row| row.filled().next().is_some())
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> + Clone + use<'_> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// A total or a remark under the table, or a line that has been commented out.
    pub fn is_remark(&self) -> bool {
        let Some((_, first)) = self.filled().next() else { return true };
        let words = words(first);
        let label = words.first().filter(|_| first.contains(':'));
        label.is_some_and(|label| is_among(label, "note notes source exported generated updated total"))
            || first.starts_with("# ")
            || is_among(&words.concat(), "total totals grandtotal sum summe gesamt")
    }
}

/// In lower case and without accents, so that "Player_Name " is "player name".
pub fn words(text: &str) -> Vec<String> {
    let plain = text.nfkd().filter(|&letter| !is_combining_mark(letter)).collect::<String>().to_lowercase();
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// `list` has spaces between its words.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}
