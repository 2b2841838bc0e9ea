//! One reader under libFuzzer. `scripts/fuzz` builds and runs it.

#![no_main]

use std::{env, fs, sync::LazyLock};

use stackwell_trials::{READERS, Reader};

static READER: LazyLock<&Reader> = LazyLock::new(|| {
    let name = env::var("READER").unwrap_or_default();
    let names = READERS.map(|reader| reader.name);
    READERS.iter().find(|reader| reader.name == name).unwrap_or_else(|| panic!("READER must be one of {names:?}"))
});

libfuzzer_sys::fuzz_target!(
    init: {
        for (number, seed) in (READER.seeds)().iter().enumerate() {
            fs::write(format!("corpus/seed-{number}"), seed).expect("it runs beside its corpus");
        }
    },
    |bytes: &[u8]| {
        (READER.read)(bytes);
    }
);
