//! Tide: a waltz for flute and harp, in F major with a raised fourth.

use crate::instruments::*;
use crate::notation::{Part, Score, Section, layer, part};

pub static SCORE: Score = Score {
    calm_bpm: 96.0,
    frantic_bpm: 150.0,
    beats_per_bar: 3,
    swing: 0.0,
    chords: &[
        "F    f2  f3  a3  c4  e4",
        "G/F  f2  g3  b3  d4  g4",
        "Am   a2  e3  a3  c4  g4",
        "Dm   d2  f3  a3  c4  e4",
        "Bb   bb1 f3  bb3 d4  a4",
        "Bbm  bb1 f3  bb3 db4 g4",
        "Gm   g2  g3  bb3 d4  f4",
        "Cs   c2  f3  g3  c4  g4",
        "C    c2  e3  g3  c4  g4",
        "Db   db2 f3  ab3 c4  f4",
        "Eb   eb2 g3  bb3 eb4 f4",
    ],
    form: &[&OPENING, &FLOW, &EBB, &SWELL, &CREST, &FLOW_ON_BELLS, &EBB_IN_DUET, &DEPTHS, &SWELL_IN_DUET, &CREST, &EBB],
};

const FLOW_CHORDS: &str = "F G/F F G/F Am Dm Bb Cs";
const FLOW_TUNE: &str = "
    c5 . . . a4 c5 | d5 . . b4 g4 . | a4 c5 e5 | d5 . . . . - |
    e5 . . . c5 e5 | f5 . . e5 d5 . | a4 d5 f5 | g5 . . . . -";
const EBB_CHORDS: &str = "F G/F Am Dm Gm Bbm F F";
const EBB_TUNE: &str = "
    a5 . . . e5  a5 | g5  . . d5 b4  . | c5 e5 g5 | f5 . . . . - |
    d5 . . . bb4 d5 | db5 . . c5 bb4 . | a4       | . - -";
const SWELL_CHORDS: &str = "Dm Am Bb F Gm Dm Bb C";
const SWELL_TUNE: &str = "
    - d5  e5 f5 a5 . | g5 e5 c5 | -  d5 e5 f5 bb5 .  | a5 . . . . - |
    - bb5 a5 g5 d5 . | f5 e5 a4 | d5 .  .  f5 .   a5 | g5 . e5";

const OPENING: Section = Section { chords: "F G/F F G/F", parts: &[RIPPLE, MIST, DRIFT, HURRY] };
const FLOW: Section = Section { chords: FLOW_CHORDS, parts: &[&[part(&FLUTE, 0.09, FLOW_TUNE)], RIPPLE, DRIFT, HURRY] };
const EBB: Section =
    Section { chords: EBB_CHORDS, parts: &[&[part(&FLUTE, 0.09, EBB_TUNE)], RIPPLE, MIST, SWAY, HURRY] };
const SWELL: Section = Section { chords: SWELL_CHORDS, parts: &[&[part(&KEYS, 0.13, SWELL_TUNE)], STRUM, SWAY, HURRY] };
const CREST: Section = Section {
    chords: "Bb C Am Dm Gm Am Bb Cs",
    parts: &[
        &[
            part(
                &FLUTE,
                0.09,
                "f5 . . g5 a5 . | g5 . c6 | e5 . . f5 g5 . | f5 . a5 |
                 d5 . . e5 f5 . | e5 g5 c5 | d5 . . c5 bb4 . | c5 . -",
            ),
            part(&BELL, 0.05, "d5 | e5 | c5 | d5 | bb4 | c5 | f5 | - g5 c6"),
        ],
        RIPPLE,
        MIST,
        SWAY,
        HURRY,
    ],
};
const FLOW_ON_BELLS: Section =
    Section { chords: FLOW_CHORDS, parts: &[&[part(&BELL, 0.11, FLOW_TUNE)], STRUM, MIST, DRIFT, HURRY] };
const EBB_IN_DUET: Section = Section {
    chords: EBB_CHORDS,
    parts: &[
        &[
            part(&BELL, 0.11, EBB_TUNE),
            part(&FLUTE, 0.06, "c5 | b4 . g4 | a4 . c5 | d5 c5 a4 | bb4 . g4 | f4 . g4 | f4 . . g4 a4 c5 | e5 . c5"),
        ],
        RIPPLE,
        SWAY,
        HURRY,
    ],
};
const DEPTHS: Section = Section {
    chords: "Db Eb F F Db Eb Cs C",
    parts: &[
        &[
            part(&KEYS, 0.12, "f5 . ab5 | g5 . bb4 | c5 | - a4 c5 | f5 . c6 | bb5 g5 eb5 | f5 | e5 . -"),
            part(&HARP, 0.055, "0' 2 4 | 0' 3 2"),
        ],
        MIST,
        DRIFT,
        HURRY,
    ],
};
const SWELL_IN_DUET: Section = Section {
    chords: SWELL_CHORDS,
    parts: &[
        &[
            part(&FLUTE, 0.09, SWELL_TUNE),
            part(&KEYS, 0.07, "a4 | c5 . a4 | bb4 . d5 | - c5 d5 e5 f5 . | d5 . bb4 | a4 . f4 | bb4 . d5 | e5 d5 c5"),
        ],
        STRUM,
        MIST,
        SWAY,
        HURRY,
    ],
};

const RIPPLE: &[Part] = &[part(&HARP, 0.06, "1 2 3 4 3 2 | 1 3 4 2' 4 3")];
const STRUM: &[Part] = &[part(&HARP, 0.035, "- * * | - - * . - *")];
const MIST: &[Part] = &[part(&PAD, 0.02, "*")];
const DRIFT: &[Part] = &[part(&BASS, 0.11, "0"), part(&SHAKER, 0.025, "- x o")];
const SWAY: &[Part] = &[
    part(&BASS, 0.11, "0 . . . - 0 | 0 . 0'"),
    part(&KICK, 0.12, "x | o"),
    part(&TOM, 0.06, "- | - - o | - | - - - o x o"),
    part(&SHAKER, 0.03, "o - x o x o"),
];
const HURRY: &[Part] = &[
    layer(0.2, &BRUSH, 0.055, "- - - x - - | - - - x - o"),
    layer(0.4, &MARIMBA, 0.045, "- 4 2' - 3' 2' - 4 2' - 1' 4"),
    layer(0.6, &KICK, 0.11, "- o x"),
    layer(0.75, &WOOD, 0.055, "x - o x - o x - o x o o"),
];
