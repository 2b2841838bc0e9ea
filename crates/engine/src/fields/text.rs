//! Undoes what editors and people do to a text file.

/// Reads UTF-8, or UTF-16 with a byte-order mark, or failing those Latin-1. Line ends become `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |body: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&body.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xFF, 0xFE, body @ ..] => utf16(body, u16::from_le_bytes),
        [0xFE, 0xFF, body @ ..] => utf16(body, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(|&byte| char::from(byte)).collect(), String::from),
    };
    text.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\u{1A}']).replace("\r\n", "\n").replace('\r', "\n")
}

/// Mends what TOML would refuse outside strings and comments: `True`, curly quotes and unusual spaces.
pub fn clean(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let token = match first {
            '#' => &rest[..rest.find('\n').unwrap_or(rest.len())],
            '"' | '\'' => &rest[..string_length(rest)],
            '“' | '”' | '‘' | '’' => {
                let closers = if "“”".contains(first) { ['“', '”', '"'] } else { ['‘', '’', '\''] };
                let inside = &rest[first.len_utf8()..];
                if let Some((content, after)) =
                    inside.split_once(closers).filter(|(content, _)| !content.contains('\n'))
                {
                    out += &format!("\"{content}\"");
                    rest = after;
                    continue;
                }
                &rest[..first.len_utf8()]
            }
            _ if first.is_ascii_alphabetic() => {
                &rest[..rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len())]
            }
            _ => &rest[..first.len_utf8()],
        };
        match token {
            _ if token.eq_ignore_ascii_case("true") => out += "true",
            _ if token.eq_ignore_ascii_case("false") => out += "false",
            "\u{A0}" | "\u{3000}" | "\u{202F}" => out.push(' '),
            "\u{200B}" | "\u{FEFF}" => {}
            _ => out += token,
        }
        rest = &rest[token.len()..];
    }
    out
}

/// The length of the TOML string that `text` starts with, quotes included.
fn string_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let quote = if bytes.starts_with(&[bytes[0]; 3]) { &bytes[..3] } else { &bytes[..1] };
    let mut at = quote.len();
    while at < bytes.len() && (quote.len() == 3 || bytes[at] != b'\n') {
        if bytes[at..].starts_with(quote) {
            return at + quote.len();
        }
        at += if bytes[at] == b'\\' && quote[0] == b'"' { 2 } else { 1 };
    }
    at.min(bytes.len())
}
