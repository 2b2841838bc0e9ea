//! The map, and how stages open.

use std::collections::BTreeSet;

use stackwell_engine::mode;
use stackwell_journey::{CHAPTERS, Rival, chapter_of, is_open, next_stage, stages};

fn is_stop(stage: &str) -> bool {
    stage.ends_with("-stop")
}

#[test]
fn the_map_lists_each_stage_file_once() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/stages")).unwrap();
    let id_of = |file: std::fs::DirEntry| format!("stage-{}", file.path().file_stem().unwrap().display());
    let mut files: Vec<String> = folder.map(|file| id_of(file.unwrap())).collect();
    let mut listed: Vec<&str> = stages().collect();
    files.sort();
    listed.sort_unstable();
    assert_eq!(listed, files);
}

#[test]
fn a_chapter_has_at_least_five_lessons_and_ends_with_a_rival() {
    for (index, chapter) in CHAPTERS.iter().enumerate() {
        let own = chapter.rows.concat();
        let (rival, others) = own.split_last().unwrap();
        assert!(Rival::of(rival).is_some(), "{rival}");
        assert!(others.iter().filter(|stage| !is_stop(stage)).count() >= 5, "{}", chapter.id);
        assert!(chapter.rows.iter().all(|row| row.len() <= 3), "{}", chapter.id);
        for stage in own {
            assert_eq!(chapter_of(stage), Some(index));
            let is_versus = mode::stage(stage).unwrap().rules().is_some_and(|rules| rules.versus);
            assert_eq!(Rival::of(stage).is_some(), is_versus, "{stage}");
        }
    }
    assert_eq!(chapter_of("sprint"), None);
}

#[test]
fn the_lessons_alone_open_every_stage() {
    let mut cleared = BTreeSet::new();
    for lesson in stages().filter(|stage| Rival::of(stage).is_none() && !is_stop(stage)) {
        assert!(is_open(lesson, |stage| cleared.contains(stage)), "{lesson}");
        cleared.insert(lesson);
    }
    for any in stages() {
        assert!(is_open(any, |stage| cleared.contains(stage)), "{any}");
    }
}

#[test]
fn a_cleared_stage_opens_its_own_row_and_the_next() {
    let open_after =
        |cleared: &str| -> Vec<&str> { stages().filter(|any| is_open(any, |stage| stage == cleared)).collect() };
    let [first, second, ..] = CHAPTERS;
    assert_eq!(open_after("nothing"), first.rows[0]);
    assert_eq!(open_after(first.rows[1][1]), first.rows[..3].concat());
    assert_eq!(open_after(first.rows[3][0]), [first.rows[0], first.rows[3], second.rows[0]].concat());
    assert!(!is_open("sprint", |_| true));
}

#[test]
fn the_next_stage_leads_on_and_then_back_to_those_that_were_passed() {
    let all: Vec<&str> = stages().collect();
    assert_eq!(next_stage(|_| false), Some(all[0]));
    assert_eq!(next_stage(|stage| stage == all[0] || stage == all[2]), Some(all[3]));
    assert_eq!(next_stage(|stage| stage != all[5] && stage != all[9]), Some(all[5]));
    assert_eq!(next_stage(|_| true), None);
    for cleared in &all {
        let is_cleared = |stage: &str| stage == *cleared;
        assert!(is_open(next_stage(is_cleared).unwrap(), is_cleared), "after {cleared}");
    }
}
