#!/usr/bin/env python3
"""Cut the game's fonts down to the characters it shows.

Writes into assets/fonts/:

  text.otf     Inter Medium: Latin with Vietnamese, Greek, Cyrillic and a few symbols
  heading.otf  Inter Bold: the same without Greek
  <tag>.otf    the characters of assets/locales/<tag>.ftl that text.otf lacks
  names.otf    the characters of every `language-name` message that text.otf lacks

A locale that needs a font of its own names the source family in a comment:

  # font: Noto Sans CJK JP

Needs `pip install fonttools` and, on Debian, `apt install fonts-inter fonts-noto-cjk`.
The same sources and fontTools version give the same bytes.
"""

import argparse
import io
import re
import string
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTCollection, TTFont, TTLibError


def span(first: int, last: int) -> set[str]:
    """The assigned characters from `first` to `last`, inclusive."""
    return {chr(code) for code in range(first, last + 1) if unicodedata.category(chr(code)) != "Cn"}


ROOT = Path(__file__).resolve().parent.parent
SOURCE_DIRS = [Path("/usr/share/fonts/opentype/inter"), Path("/usr/share/fonts/opentype/noto")]

BOX = "\N{WHITE SQUARE}"
# Inter has neither of these, so they borrow the box. egui draws the second for any missing character.
REPLACEMENTS = "\N{REPLACEMENT CHARACTER}\N{WHITE MEDIUM SQUARE}"
SYMBOLS = set("–—‘’“”„…×·•←→↑↓∞★☆−≈€" + BOX + REPLACEMENTS)
LATIN_1 = span(0x20, 0x7E) | span(0xA0, 0xFF)
# U+0149 is deprecated, and Inter leaves it out.
LATIN_EXTENDED_A = span(0x100, 0x17F) - {"\u0149"}
GREEK = span(0x384, 0x3CE)
CYRILLIC = span(0x400, 0x45F) | set("Ґґ")
VIETNAMESE = span(0x1EA0, 0x1EF9) | set("ƠơƯư")
HEADING_CHARS = LATIN_1 | LATIN_EXTENDED_A | VIETNAMESE | CYRILLIC | SYMBOLS
TEXT_CHARS = HEADING_CHARS | GREEK

REGULAR, MEDIUM, BOLD = 400, 500, 700
COPYRIGHT, LICENSE_URL = 0, 14  # IDs in the `name` table
EXTENSION_POSITIONING = 9  # GPOS lookup type
# Regional and vertical forms would multiply the glyphs of a CJK subset; its family already picks the region.
UNUSED_FEATURES = {"calt", "locl", "valt", "vert", "vkrn", "vpal", "vrt2"}


class FontError(Exception):
    """A problem with the inputs that the user can fix."""


class Sources:
    """The upright faces in the source folders, by family name and weight."""

    def __init__(self, folders: list[Path]) -> None:
        self.folders = folders
        self.faces: dict[str, list[tuple[int, Path, int]]] = {}
        for folder in folders:
            for path in sorted(folder.rglob("*")):
                if path.suffix.lower() in {".otf", ".ttf", ".otc", ".ttc"}:
                    try:
                        self._index(path)
                    except (TTLibError, KeyError) as error:
                        print(f"warning: skipping {path}: {error}", file=sys.stderr)

    def _index(self, path: Path) -> None:
        with path.open("rb") as file:
            is_collection = file.read(4) == b"ttcf"
            file.seek(0)
            fonts = TTCollection(file, lazy=True).fonts if is_collection else [TTFont(file, lazy=True)]
            for number, font in enumerate(fonts):
                if font["post"].italicAngle == 0:
                    family = font["name"].getBestFamilyName().casefold()
                    self.faces.setdefault(family, []).append((font["OS/2"].usWeightClass, path, number))

    def open(self, family: str, weight: int, chars: set[str]) -> TTFont:
        """Open a face, and check that it has all of `chars`."""
        for face_weight, path, number in self.faces.get(family.casefold(), []):
            if face_weight == weight:
                font = TTFont(path, fontNumber=number, recalcTimestamp=False)
                cmap = font.getBestCmap()
                if missing := sorted(char for char in chars if ord(char) not in cmap):
                    raise FontError(f"{family} lacks " + ", ".join(f"{c} (U+{ord(c):04X})" for c in missing))
                return font
        raise FontError(
            f'no font of family "{family}" and weight {weight} in {", ".join(map(str, self.folders))}; '
            "install it (Debian: fonts-inter, fonts-noto-cjk) or name its folder with --source-dir"
        )


@dataclass(frozen=True)
class Locale:
    """What one Fluent file needs beyond text.otf."""

    tag: str
    family: str
    chars: set[str]
    name_chars: set[str]


def extra_chars(fluent: str) -> set[str]:
    """The characters of some Fluent source, escapes included, that text.otf lacks."""
    escapes = re.findall(r"\\\\|\\u([0-9a-fA-F]{4})|\\U([0-9a-fA-F]{6})", fluent)
    chars = set(fluent) | {chr(int(short or long, 16)) for short, long in escapes if short or long}
    return {char for char in chars - TEXT_CHARS if unicodedata.category(char) not in {"Cc", "Cf"}}


def read_locale(path: Path) -> Locale:
    try:
        source = path.read_text(encoding="utf-8-sig")
        messages = re.sub(r"^#.*", "", source, flags=re.MULTILINE)
        chars = extra_chars(messages)
    except ValueError as error:
        raise FontError(f"{path}: {error}") from error
    family = re.search(r"^#+ *font: *(\S.*)", source, re.MULTILINE)
    if chars and not family:
        sample = " ".join(sorted(chars)[:10])
        raise FontError(f"{path} uses characters that text.otf lacks ({sample}) but has no `# font: <family>` line")
    if path.stem in {"text", "heading", "names"}:
        raise FontError(f"{path}: the name {path.stem}.otf is taken")
    name = re.search(r"^language-name *=(.*(?:\n+ .*)*)", messages, re.MULTILINE)
    return Locale(path.stem, family[1].strip() if family else "", chars, extra_chars(name[1]) if name else set())


def cut(font: TTFont, chars: set[str], features: Iterable[str]) -> None:
    options = subset.Options()
    options.layout_features = list(features)
    options.hinting = False
    options.drop_tables += ["BASE", "VORG", "vhea", "vmtx"]
    options.name_IDs += [LICENSE_URL]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=map(ord, chars))
    subsetter.subset(font)


def remap(font: TTFont, glyphs: dict[str, str]) -> None:
    """Point characters at other glyphs."""
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap.update({ord(char): glyph for char, glyph in glyphs.items()})


def tabular_digits(font: TTFont) -> dict[str, str]:
    """The glyph that the `tnum` feature gives each digit."""
    gsub = font["GSUB"].table
    substitutes: dict[str, str] = {}
    for record in gsub.FeatureList.FeatureRecord:
        if record.FeatureTag == "tnum":
            for index in record.Feature.LookupListIndex:
                for table in gsub.LookupList.Lookup[index].SubTable:
                    substitutes.update(getattr(table, "ExtSubTable", table).mapping)
    cmap = font.getBestCmap()
    return {digit: substitutes.get(cmap[ord(digit)], cmap[ord(digit)]) for digit in string.digits}


def unkern(font: TTFont, glyphs: set[str]) -> None:
    """Remove every kerning pair with one of `glyphs` on either side. GPOS must hold only pair lookups."""
    for lookup in font["GPOS"].table.LookupList.Lookup:
        for table in lookup.SubTable:
            pairs = table.ExtSubTable if lookup.LookupType == EXTENSION_POSITIONING else table
            firsts = pairs.Coverage.glyphs
            if pairs.Format == 1:
                pairs.PairSet = [row for first, row in zip(firsts, pairs.PairSet, strict=True) if first not in glyphs]
                for row in pairs.PairSet:
                    row.PairValueRecord = [pair for pair in row.PairValueRecord if pair.SecondGlyph not in glyphs]
            else:
                for glyph in glyphs:
                    pairs.ClassDef2.classDefs.pop(glyph, None)
            pairs.Coverage.glyphs = [first for first in firsts if first not in glyphs]


def inter(sources: Sources, weight: int, chars: set[str]) -> TTFont:
    """Inter with tabular figures baked in, because egui cannot switch OpenType features on."""
    font = sources.open("Inter", weight, chars - set(REPLACEMENTS))
    remap(font, tabular_digits(font) | dict.fromkeys(REPLACEMENTS, font.getBestCmap()[ord(BOX)]))
    cut(font, chars, ["kern"])
    digits = {font.getBestCmap()[ord(digit)] for digit in string.digits}
    # Pairs such as ":1" go too, or a running clock would still jitter.
    unkern(font, digits)
    advances = {font["hmtx"][glyph][0] for glyph in digits}
    # Inter's own tabular widths are a rounding error apart (1854 and 1856 in Medium). Level that, and no more.
    if max(advances) - min(advances) > font["head"].unitsPerEm / 500:
        raise FontError(f"the tabular digits of Inter {weight} differ in width: {sorted(advances)}")
    for glyph in digits:
        font["hmtx"][glyph] = (max(advances), font["hmtx"][glyph][1])
    return font


def match_line_metrics(font: TTFont, text: TTFont) -> None:
    """Copy the line metrics of `text`. egui centres a fallback font's line box, which otherwise shifts its baseline."""
    scale = font["head"].unitsPerEm / text["head"].unitsPerEm
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent = os2.sTypoAscender = round(text["hhea"].ascent * scale)
    hhea.descent = os2.sTypoDescender = round(text["hhea"].descent * scale)
    hhea.lineGap = os2.sTypoLineGap = round(text["hhea"].lineGap * scale)


def names_font(parts: list[tuple[TTFont, set[str]]]) -> TTFont:
    """Gather characters from several fonts in a new one. The first font to offer a character supplies it."""
    em = 1000
    outlines = {".notdef": T2CharStringPen(em, None).getCharString()}
    advances = {".notdef": em}
    cmap: dict[int, str] = {}
    for font, chars in parts:
        glyphs, source_cmap = font.getGlyphSet(), font.getBestCmap()
        scale = em / font["head"].unitsPerEm
        for code in sorted(set(map(ord, chars)) - cmap.keys()):
            glyph = glyphs[source_cmap[code]]
            name = cmap[code] = f"u{code:04X}"
            advances[name] = round(glyph.width * scale)
            pen = T2CharStringPen(advances[name], glyphs)
            glyph.draw(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
            outlines[name] = pen.getCharString()

    def notices(name_id: int) -> str:
        return " ".join(sorted({font["name"].getDebugName(name_id) or "" for font, _ in parts}))

    builder = FontBuilder(em, isTTF=False)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=parts[0][0]["head"].created, modified=parts[0][0]["head"].modified)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap(cmap)
    builder.setupCFF("StackwellNames", {}, outlines, {})
    builder.setupHorizontalMetrics(
        {name: (advances[name], round((outline.calcBounds(None) or [0])[0])) for name, outline in outlines.items()}
    )
    builder.setupHorizontalHeader()
    builder.setupNameTable(
        {
            "copyright": notices(COPYRIGHT),
            "familyName": "Stackwell Names",
            "styleName": "Regular",
            "psName": "StackwellNames",
            "licenseInfoURL": notices(LICENSE_URL),
        },
        mac=False,
    )
    builder.setupOS2(fsType=0, usWinAscent=em, usWinDescent=em // 4)
    builder.setupPost()
    return builder.font


def build(sources: Sources, locales: list[Locale]) -> Iterator[tuple[str, TTFont]]:
    """Every font to write, with its file stem."""
    text = inter(sources, MEDIUM, TEXT_CHARS)
    yield "text", text
    yield "heading", inter(sources, BOLD, HEADING_CHARS)

    name_parts = []
    for locale in locales:
        if not locale.chars:
            continue
        try:
            font = sources.open(locale.family, REGULAR, locale.chars)
        except FontError as error:
            raise FontError(f"{locale.tag}.ftl: {error}") from error
        cut(font, locale.chars, sorted(set(subset.Options().layout_features) - UNUSED_FEATURES))
        match_line_metrics(font, text)
        yield locale.tag, font
        if locale.name_chars:
            name_parts.append((font, locale.name_chars))

    if name_parts:
        names = names_font(name_parts)
        match_line_metrics(names, text)
        yield "names", names


def serialize(font: TTFont) -> bytes:
    buffer = io.BytesIO()
    font.save(buffer)
    return buffer.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "--source-dir",
        type=Path,
        action="append",
        help=f"folder of source fonts; repeat for several (default: {', '.join(map(str, SOURCE_DIRS))})",
    )
    parser.add_argument("--locales-dir", type=Path, default=ROOT / "assets/locales", help="folder of .ftl files")
    parser.add_argument("--output-dir", type=Path, default=ROOT / "assets/fonts", help="folder to write fonts into")
    args = parser.parse_args()

    try:
        locales = [read_locale(path) for path in sorted(args.locales_dir.glob("*.ftl"))]
        if not locales:
            raise FontError(f"no .ftl files in {args.locales_dir}")
        # Build everything first, so that an error leaves the output folder as it was.
        files = {stem: serialize(font) for stem, font in build(Sources(args.source_dir or SOURCE_DIRS), locales)}
        args.output_dir.mkdir(parents=True, exist_ok=True)
        for stem, data in files.items():
            (args.output_dir / f"{stem}.otf").write_bytes(data)
            print(f"{stem + '.otf':<12} {len(data):>8,} bytes")
    except (FontError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
