//! The fuzzers start from inputs that get through, and every input that once broke a reader no longer does.

use std::{fs, path::Path};

use stackwell_trials::READERS;

#[test]
fn every_seed_is_read() {
    for reader in READERS {
        for (number, seed) in (reader.seeds)().iter().enumerate() {
            assert!((reader.read)(seed).is_some(), "{} {number}", reader.name);
        }
    }
}

/// A file is named `READER.FAULT.read` or `READER.FAULT.refused`.
#[test]
fn what_a_fuzzer_found_is_read_or_refused() {
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/found")).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        let reader = READERS.iter().find(|reader| name.starts_with(reader.name)).unwrap();
        assert_eq!((reader.read)(&fs::read(file.path()).unwrap()).is_some(), name.ends_with(".read"), "{name}");
    }
}
