//! Which files of a folder take part, and what is said about the others.

use super::*;
use crate::base::storage::{Location, Memory};
use crate::engine::strategy::to_yaml;
use crate::testing::{adding, bundled, file, mutation::mutated, user_of};

fn lineup(path: &Location) -> Lineup {
    let (setup, candidates) = load(path).unwrap();
    Lineup::new(&setup, candidates)
}

fn files(lineup: &Lineup) -> Vec<&str> {
    let mut files: Vec<&str> = lineup.entrants.iter().map(|entrant| entrant.file.as_str()).collect();
    files.sort_unstable();
    files
}

fn warnings(lineup: &Lineup) -> String {
    lineup.warnings.iter().map(|warning| format!("{warning}\n")).collect()
}

fn folder_of(files: &[(&str, &str)]) -> Location {
    let folder = Location::in_memory();
    for (name, content) in files {
        file(&folder, name, content);
    }
    folder
}

#[test]
fn a_workshops_folder_means_its_tournament_whatever_drafts_lie_in_it() {
    let one = &adding(1);
    let club =
        folder_of(&[("a.yaml", one), ("b.yaml", one), ("hand-ins/c.yaml", one), ("hand-ins/tournament.yaml", one)]);
    assert_eq!(files(&lineup(&club)), ["c.yaml", "tournament.yaml"]);
    assert_eq!(files(&lineup(&club.join(HAND_INS))), ["c.yaml", "tournament.yaml"]);
    file(&club, WORKSHOP_FILE, "players: [hand-ins/, random]");
    assert_eq!(files(&lineup(&club)), ["hand-ins/c.yaml", "hand-ins/tournament.yaml", "random"]);
    assert!(!is_collection(&club) && is_collection(&club.join(HAND_INS)));
}

#[test]
fn hand_ins_inside_folders_play_and_whatever_is_skipped_is_listed() {
    let one = &adding(1);
    let folder = folder_of(&[
        ("Ants/ours.yaml", &user_of("helper")),
        ("Ants/helper.yaml.txt", one),
        ("Ants/versions/old.yaml", one),
        ("7b/Bees/ours.yaml", "start: a\nnodes: {a: {block: mine}}"),
        ("7b/Bees/blocks/mine.yaml", "script: score += 1;"),
        ("7b/cats.yaml", one),
        ("7b/dogs.yaml", &user_of("cats")),
        ("7b/eels.yaml", one),
        ("Flies/ours.yaml", "nodes: ["),
        ("Gnus.zip", ""),
        ("Hens/ours.docx", ""),
        ("~ibises~.yaml", one),
        ("__MACOSX/Ants/ours.yaml", ""),
        ("._ours.yaml", ""),
        ("out/results.json", ""),
    ]);
    folder.join("Jays").make_folder().unwrap();
    let lineup = lineup(&folder);
    assert_eq!(files(&lineup), ["7b/Bees/ours.yaml", "7b/cats.yaml", "7b/dogs.yaml", "7b/eels.yaml", "Ants/ours.yaml"]);
    assert_eq!(lineup.rejected.iter().map(|one| &one.file).collect::<Vec<_>>(), ["Flies/ours.yaml"]);
    let said = warnings(&lineup);
    let skipped: Vec<&str> =
        said.lines().filter_map(|line| line.strip_prefix("Skipped: ")?.split(". ").next()).collect();
    assert_eq!(
        skipped,
        ["Ants/versions", "Gnus.zip", "Hens/ours.docx", "Jays", "~ibises~.yaml", "Ants/helper.yaml.txt"]
    );
    assert!(is_collection(&folder));
}

#[test]
fn naming_a_folder_and_what_is_inside_it_enters_nobody_twice() {
    let one = &adding(1);
    let cup = ("cup.yaml", "players: [., in, in/7b/b.yaml, examples]");
    let folder =
        folder_of(&[cup, ("in/a.yaml", one), ("in/7b/b.yaml", one), ("in/7b/c.yaml", one), ("examples/d.yaml", one)]);
    let lineup = lineup(&folder.join("cup.yaml"));
    assert_eq!(files(&lineup), ["examples/d.yaml", "in/7b/b.yaml", "in/7b/c.yaml", "in/a.yaml"]);
    assert!(!warnings(&lineup).contains("Skipped"));
}

#[test]
fn neither_its_own_house_rules_nor_depth_frees_a_team_from_the_workshops() {
    let seer = "start: a\nnodes: {a: {block: look-ahead}}";
    let folder = folder_of(&[
        ("tournament.yaml", "players: [in]"),
        ("in/house-rules.yaml", "forbid: [search]"),
        ("in/a/house-rules.yaml", "forbid: []"),
        ("in/a/ours.yaml", seer),
        ("in/b/c/d/e/ours.yaml", seer),
    ]);
    let lineup = lineup(&folder);
    assert_eq!((lineup.entrants.len(), lineup.rejected.len()), (0, 2));
}

#[test]
fn a_near_copy_of_a_forbidden_strategy_plays_and_is_pointed_out() {
    let copy = to_yaml(bundled("fox").document()).replace("name: Fox", "name: Ours").replace("5000", "4999");
    for rules in [("house-rules.yaml", "forbid: [fox]"), ("tournament.yaml", "forbid: [fox]\nplayers: [hand-ins]")] {
        let lineup = lineup(&folder_of(&[rules, ("hand-ins/ours.yaml", &copy)]));
        assert_eq!(lineup.entrants.len(), 1);
        assert!(lineup.likenesses[0].to_string().starts_with("Ours: Much like the forbidden Fox"));
        assert_eq!(warnings(&lineup), "");
    }
}

#[test]
fn a_copy_is_pointed_out_beside_a_use_of_the_original_and_beside_one_that_only_plays_the_same() {
    let copy = to_yaml(bundled("average-joe").document()).replace("Average Joe", "Copy");
    let folder =
        folder_of(&[("a.yaml", &copy), ("user.yaml", &user_of("average-joe")), ("other.yaml", &user_of("starter"))]);
    let likenesses = || lineup(&folder).likenesses.iter().map(|one| format!("{one}\n")).collect::<String>();
    assert_eq!(likenesses(), "These play exactly alike: Copy & user.\n");
    let padded =
        "start: a\nnodes:\n  a: {block: change-score, with: {value: 3}, exits: {next: b}}\n  b: {block: prefer-center}";
    file(&folder, "padded.yaml", padded);
    file(&folder, "padded-more.yaml", &padded.replace('3', "4"));
    let note = "These choose the same moves in 40 test positions, as is common after the same lessons";
    assert_eq!(likenesses().lines().skip(1).collect::<Vec<_>>(), [format!("{note}: other & padded & padded-more.")]);
}

#[test]
fn loading_lists_each_entry_only_a_few_times_and_far_too_many_are_refused_unread() {
    for place in ["#.yaml", "#/ours.yaml"] {
        let memory = std::sync::Arc::new(Memory::new());
        let hand_ins = Location::new(memory.clone(), "/a/b/c/d");
        let listed = |count: usize| {
            for number in 0..count {
                file(&hand_ins, &place.replace('#', &number.to_string()), &user_of("starter"));
            }
            memory.take_entries_listed();
            (load(&hand_ins).map(|(_, candidates)| candidates.len()), memory.take_entries_listed())
        };
        let [(_, few), (loaded, many), (refusal, refused)] = [20, 80, 2049].map(listed);
        assert!(loaded == Ok(80) && few < many && many <= 4 * few, "{place}: {few}, {many}");
        assert!(refusal.unwrap_err().to_string().contains("limit of 512"));
        crate::games::catalog::walk(&hand_ins, |_| false).unwrap();
        assert_eq!(refused, memory.take_entries_listed(), "finding the files is all that a refusal does");
    }
}

#[test]
fn however_a_hand_in_is_damaged_it_is_accounted_for() {
    let (folder, sound) = (Location::in_memory(), to_yaml(bundled("fox").document()));
    file(&folder, "house-rules.yaml", "forbid: [fox]\nmax-steps: 20000");
    for seed in 0..120 {
        let path = file(&folder, &format!("hand-ins/{}/{seed}.yaml", seed % 7), "");
        path.write(mutated(sound.as_bytes(), seed)).unwrap();
    }
    let lineup = lineup(&folder);
    assert!(lineup.entrants.len() > 3 && lineup.entrants.len() + lineup.rejected.len() == 120);
}

#[test]
fn names_that_only_look_equal_are_told_apart_too() {
    let [a, b] = ["Café", "Cafe\u{301}"].map(|name| format!("name: {name}\n{}", adding(1)));
    let lineup = lineup(&folder_of(&[("a.yaml", &a), ("b.yaml", &b)]));
    assert!(lineup.entrants.iter().all(|entrant| entrant.name.ends_with(&format!(" ({})", entrant.file))));
}
