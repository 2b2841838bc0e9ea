//! Reading a code, on its own or inside a link.

use super::*;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("this is not a fumen: a code starts with v115@")]
    NotFumen,
    #[error("this fumen is of the older version {0}; only v115 can be read")]
    Older(String),
    #[error("this fumen is of the unknown version {0}; only v115 can be read")]
    Newer(String),
    #[error("this fumen is damaged on page {page}: {reason}")]
    Damaged { page: usize, reason: String },
    #[error("this fumen is over the limit of {0}")]
    TooLarge(&'static str),
}

/// The version, such as `v115`, and the text after its `@`.
fn split(text: &str) -> Option<(&str, &str)> {
    text.match_indices('@').find_map(|(at, _)| {
        let version = text.get(at.checked_sub(4)?..at)?;
        let is_version = version.starts_with(['v', 'm', 'd', 'V', 'M', 'D'])
            && version.bytes().skip(1).all(|digit| digit.is_ascii_digit());
        is_version.then(|| (version, &text[at + 1..]))
    })
}

/// Undoes what a browser's address bar and a chat program do to a code.
fn tidied(text: &str) -> String {
    unescape(text).chars().filter(|&mark| !mark.is_whitespace() && mark != '?').collect()
}

/// Whether the text claims to hold a fumen of any version.
pub fn is_mentioned_in(text: &str) -> bool {
    split(&tidied(&text.chars().take(2000).collect::<String>())).is_some()
}

pub fn decode(text: &str) -> Result<Vec<Page>, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::TooLarge("1 MiB"));
    }
    // A space may have been put into the code, or may have words after it.
    let up_to_a_space = text.find("115").and_then(|at| Some(&text[..at + text[at..].find(' ')?]));
    decode_all(text).or_else(|error| up_to_a_space.and_then(|text| decode_all(text).ok()).ok_or(error))
}

fn decode_all(text: &str) -> Result<Vec<Page>, Error> {
    let text = tidied(text);
    let (version, data) = split(&text).ok_or(Error::NotFumen)?;
    match version[1..].cmp("115") {
        std::cmp::Ordering::Less => return Err(Error::Older(version.into())),
        std::cmp::Ordering::Greater => return Err(Error::Newer(version.into())),
        std::cmp::Ordering::Equal => {}
    }
    let data =
        data.split(['&', '#']).next().unwrap_or(data).trim_end_matches(['"', '\'', '`', '>', ')', '.', ',', '!', ']']);
    let mut reader = Reader { data: data.chars(), unchanged_pages: 0 };
    let mut pages: Vec<Page> = Vec::new();
    while pages.is_empty() || !reader.data.as_str().is_empty() {
        if pages.len() == MAX_PAGES {
            return Err(Error::TooLarge("20,000 pages"));
        }
        let page = reader.page(pages.last()).map_err(|reason| Error::Damaged { page: pages.len() + 1, reason })?;
        pages.push(page);
    }
    if reader.unchanged_pages > 0 {
        return Err(Error::Damaged { page: pages.len() + 1, reason: CUT_OFF.into() });
    }
    Ok(pages)
}

const CUT_OFF: &str = "it is cut off";

struct Reader<'a> {
    data: std::str::Chars<'a>,
    /// Pages still to come that have no field part.
    unchanged_pages: u32,
}

impl Reader<'_> {
    fn number(&mut self, digits: u32) -> Result<u32, String> {
        (0..digits).try_fold(0, |number, place| {
            let digit = self.data.next().ok_or(CUT_OFF)?;
            let value = DIGITS.iter().position(|&known| char::from(known) == digit);
            Ok(number | (value.ok_or_else(|| format!("{digit:?} is not one of its characters"))? as u32) << (6 * place))
        })
    }

    fn page(&mut self, before: Option<&Page>) -> Result<Page, String> {
        let field = self.field(before.map_or(Field::EMPTY, Page::field_after))?;
        let action = self.number(3)?;
        let (kind, facing) = (action as usize % 8, FACINGS[action as usize / 8 % 4]);
        let (position, flags) = ((action / 32 % CELLS as u32) as i32, action / 32 / CELLS as u32);
        let piece = (kind > 0).then(|| {
            let (letter, (dx, dy)) = (MARKS[kind].into(), correction(MARKS[kind].into(), facing));
            Placed { letter, facing, centre: (position % 10 + dx, ROWS as i32 - 1 - position / 10 + dy) }
        });
        if piece.is_some_and(|piece| !piece.cells().iter().all(is_inside)) {
            return Err("its piece lies outside the field".into());
        }
        let comment = match flags & HAS_COMMENT {
            0 => before.map(|page| page.comment.clone()).unwrap_or_default(),
            _ => self.comment()?.into(),
        };
        let has = |flag: u32| flags & flag != 0;
        Ok(Page { field, piece, comment, locks: !has(DOES_NOT_LOCK), rises: has(RISE), mirrors: has(MIRROR) })
    }

    fn field(&mut self, mut field: Field) -> Result<Field, String> {
        if self.unchanged_pages > 0 {
            self.unchanged_pages -= 1;
            return Ok(field);
        }
        let mut rest = &mut field.0[..];
        while !rest.is_empty() {
            let run = self.number(2)?;
            let cells;
            (cells, rest) = rest.split_at_mut_checked(run as usize % CELLS + 1).ok_or("its field is too long")?;
            for cell in cells {
                let code = (*cell + (run / CELLS as u32) as u8).checked_sub(8).filter(|&code| code <= 8);
                *cell = code.ok_or("a cell of its field has no colour")?;
            }
            if run == UNCHANGED {
                self.unchanged_pages = self.number(1)?;
            }
        }
        Ok(field)
    }

    fn comment(&mut self) -> Result<String, String> {
        let (length, mut escaped) = (self.number(2)? as usize, String::new());
        while escaped.len() < length {
            let group = self.number(5)?;
            escaped.extend((0..4).map(|place| char::from((group / 96u32.pow(place) % 96) as u8 + b' ')));
        }
        Ok(unescape(&escaped[..length]))
    }
}

/// As JavaScript's `unescape`.
fn unescape(mut text: &str) -> String {
    let mut units = Vec::new();
    while let Some(first) = text.chars().next() {
        let hex = |prefix: &str, digits: usize| {
            let number = text
                .strip_prefix(prefix)?
                .get(..digits)
                .filter(|hex| hex.bytes().all(|digit| digit.is_ascii_hexdigit()))?;
            Some((u16::from_str_radix(number, 16).ok()?, prefix.len() + digits))
        };
        let escape = hex("%u", 4).or_else(|| hex("%", 2));
        match escape {
            Some((unit, _)) => units.push(unit),
            None => units.extend_from_slice(first.encode_utf16(&mut [0; 2])),
        }
        text = &text[escape.map_or(first.len_utf8(), |(_, length)| length)..];
    }
    String::from_utf16_lossy(&units)
}
