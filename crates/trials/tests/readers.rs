//! The fuzzers start from inputs that get through.

use stackwell_trials::READERS;

#[test]
fn every_seed_is_read() {
    for reader in READERS {
        for (number, seed) in (reader.seeds)().iter().enumerate() {
            assert!((reader.read)(seed).is_some(), "{} {number}", reader.name);
        }
    }
}
