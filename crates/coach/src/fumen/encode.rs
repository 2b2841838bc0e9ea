//! Writing a code, character for character as the reference library does.

use super::*;

const MAX_COMMENT_CHARS: usize = 4095;

pub fn encode(pages: &[Page]) -> String {
    let mut digits: Vec<u8> = Vec::new();
    // Where the count of further unchanged pages is, while it can still grow.
    let mut repeats: Option<usize> = None;
    let (mut field, mut comment) = (Field::EMPTY, "");
    for (number, page) in pages.iter().enumerate() {
        match repeats.filter(|&at| digits[at] < 63) {
            Some(at) if page.field == field => digits[at] += 1,
            _ => {
                write_field(&mut digits, &field, &page.field);
                repeats = (page.field == field).then_some(digits.len());
                digits.extend(repeats.map(|_| 0));
            }
        }
        let has_comment = *page.comment != *comment;
        let flags = [
            (RISE, page.rises),
            (MIRROR, page.mirrors),
            (USUAL_COLOURS, number == 0),
            (HAS_COMMENT, has_comment),
            (DOES_NOT_LOCK, !page.locks),
        ];
        let flags: u32 = flags.into_iter().filter(|&(_, is_set)| is_set).map(|(flag, _)| flag).sum();
        write(&mut digits, page.piece.map_or(0, piece_number) + 32 * CELLS as u32 * flags, 3);
        if has_comment {
            write_comment(&mut digits, &page.comment);
        }
        (field, comment) = (page.field_after(), &page.comment);
    }
    let mut code = String::from("v115@");
    for (count, digit) in digits.into_iter().enumerate() {
        code.extend((count % 47 == 42).then_some('?'));
        code.push(DIGITS[usize::from(digit)].into());
    }
    code
}

fn write(digits: &mut Vec<u8>, number: u32, count: u32) {
    digits.extend((0..count).map(|place| (number >> (6 * place) & 63) as u8));
}

fn write_field(digits: &mut Vec<u8>, old: &Field, new: &Field) {
    let changes: Vec<u8> = old.0.iter().zip(new.0).map(|(old, new)| new + 8 - old).collect();
    for run in changes.chunk_by(PartialEq::eq) {
        write(digits, (usize::from(run[0]) * CELLS + run.len() - 1) as u32, 2);
    }
}

fn piece_number(Placed { letter, facing, centre: (x, y) }: Placed) -> u32 {
    let (dx, dy) = correction(letter, facing);
    let rotation = FACINGS.iter().position(|&known| known == facing).unwrap_or(0);
    (usize::from(code_of(letter)) + 8 * (rotation + 4 * index((x - dx, y - dy)))) as u32
}

fn write_comment(digits: &mut Vec<u8>, comment: &str) {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => char::from(byte).into(),
        Ok(byte) => format!("%{byte:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    let escaped: Vec<u8> =
        comment.encode_utf16().map(escape).flat_map(String::into_bytes).take(MAX_COMMENT_CHARS).collect();
    write(digits, escaped.len() as u32, 2);
    for group in escaped.chunks(4) {
        write(digits, group.iter().rev().fold(0, |number, &mark| number * 96 + u32::from(mark - b' ')), 5);
    }
}
