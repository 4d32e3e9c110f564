use std::time::Duration;

use crate::arena::archive::{self, PAGE};
use crate::base::storage::Location;
use crate::base::text::{Text, say, text};
use crate::games::catalog::HouseRules;
use crate::studio::editor::{Command, Heading};
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;
use crate::testing::{adding, file};

/// A workshop with three hand-ins, who play two games in each pairing.
fn workshop() -> Location {
    let folder = Location::in_memory();
    for (points, name) in [(1, "Ants"), (2, "Bees"), (3, "Cats")] {
        file(&folder, &format!("hand-ins/{name}.yaml"), &format!("name: {name}\n{}", adding(points)));
    }
    file(&folder, "tournament.yaml", "name: Cup\ngames: 2\nplayers: [hand-ins/]");
    folder
}

fn at_setup(folder: &Location) -> Driver {
    let mut driver = Driver::start_in(folder, None);
    lead(&mut driver);
    driver
}

/// Goes to the screen as the leader. A workshop asks who is working, unless it remembers.
fn lead(driver: &mut Driver) {
    if driver.shows(&say!("who-lead")) {
        driver.press(&say!("who-lead"));
    }
    driver.press(&say!("screen-tournament"));
}

fn run(driver: &mut Driver) -> &mut Driver {
    driver.press(&say!("run")).finish_work()
}

fn at_results(folder: &Location) -> Driver {
    let mut driver = at_setup(folder);
    run(&mut driver).see(&say!("start-show"));
    driver
}

fn plan(players: usize, games: u64) -> String {
    say!("plan", players = players, games = text!("count-games", count = games))
}

#[test]
fn the_form_counts_the_games_and_runs_only_what_can_be_played() {
    let mut driver = at_setup(&workshop());
    driver.see(&plan(3, 6)).check_page("tournament-setup");
    driver.type_into(&say!("field-games"), "3").see(&say!("games-odd", games = 3_u64, more = 4_u64));
    assert!(!driver.is_enabled(&say!("run")));
    driver.type_into(&say!("field-games"), "4").press("Ants").see(&plan(2, 4));
    assert!(driver.is_enabled(&say!("run")) && !driver.is_chosen("Ants"));
    driver.press("Bees").see(&say!("tick-two"));
    assert!(!driver.is_enabled(&say!("run")) && !driver.is_enabled(&say!("run-as-show")));
}

#[test]
fn a_late_hand_in_turns_up_by_itself_and_a_broken_one_is_listed_as_left_out() {
    let folder = workshop();
    let mut driver = at_setup(&folder);
    file(&folder, "hand-ins/dogs.yaml", &adding(4));
    file(&folder, "hand-ins/eels.yaml", "nodes: [");
    driver.wait_for(&plan(4, 12));
    run(&mut driver).see("Left out: hand-ins/eels.yaml*");
}

#[test]
fn house_rules_are_saved_for_the_folder_and_leave_out_who_breaks_them() {
    let folder = workshop();
    file(&folder, "hand-ins/seer.yaml", "start: a\nnodes:\n  a: {block: look-ahead}");
    let mut driver = at_setup(&folder);
    driver.see(&plan(4, 12)).press(&say!("change")).check_page("house-rules");
    driver.press(&say!("forbid-search")).press(&say!("cancel")).see(&plan(4, 12));

    driver.press(&say!("change")).press(&say!("forbid-search")).type_into(&say!("max-steps"), "many");
    assert!(!driver.is_enabled(&say!("rules-apply")));
    driver.press(&say!("rules-of-tournament"));
    assert!(!driver.is_enabled(&say!("rules-apply")) && !driver.is_chosen(&say!("forbid-search")));
    driver.press(&say!("rules-of-folder")).type_into(&say!("max-steps"), "900").press(&say!("rules-apply"));
    driver.see(&plan(3, 6));
    assert_eq!(HouseRules::of_folder(&folder).unwrap(), HouseRules { forbid: vec!["search".into()], max_steps: 900 });
}

#[test]
fn results_are_saved_and_open_again_after_the_hand_ins_are_gone() {
    let folder = workshop();
    let mut driver = at_results(&folder);
    let standings = driver.words();
    for tab in ["cross-table", "course", "by-seat", "endings", "pairings-and-games", "standings"] {
        let title = Text::new(tab.to_owned()).to_string();
        driver.press(&title).check_page(&format!("results-{tab}"));
    }
    for hand_in in folder.join("hand-ins").entries().unwrap() {
        hand_in.remove_file().unwrap();
    }
    let mut later = at_setup(&folder);
    later.check_page("earlier-tournaments").press("Cup").finish_work();
    assert_eq!(later.words(), standings);
    later.press(&say!("pairings-and-games")).finish_work().press(&say!("why-that-move"));
    assert!(later.is_chosen(&say!("screen-build")));
}

#[test]
fn an_earlier_tournament_says_how_long_ago_it_was_played() {
    let folder = workshop();
    at_results(&folder);
    // The memory's clock moves on by a second with each file that is written.
    for _ in 0..130 {
        file(&folder, "notes.txt", "");
    }
    let words = at_setup(&folder).words();
    assert!(words.iter().any(|words| words == "2 min ago"), "{words:?}");
}

#[test]
fn a_pairing_in_the_cross_table_leads_to_its_games_move_by_move() {
    let mut driver = at_results(&workshop());
    driver.press(&say!("cross-table")).press(&say!("pairing-number", number = 2_usize)).finish_work();
    assert!(driver.is_chosen(&say!("pairings-and-games")) && !driver.is_enabled(&say!("replay-forward")));
    driver.press(&say!("replay-first"));
    assert!(!driver.is_enabled(&say!("replay-back")) && !driver.is_enabled(&say!("why-that-move")));
    driver.press(&say!("replay-forward")).see("Move 1 of*");
    driver.key(Shortcut::Edit(Command::Walk { heading: Heading::Right, extend: false })).see("Move 2 of*");
}

#[test]
fn a_cancelled_run_shows_what_there_is_and_the_rest_gives_the_same_games() {
    let games = |folder: &Location| folder.join("results/001-cup/games.jsonl").read_text().unwrap();
    let whole = workshop();
    at_results(&whole);
    let folder = workshop();
    let mut driver = at_setup(&folder);
    driver.press(&say!("run")).wait(Duration::from_millis(1)).see(&say!("games-done", done = 2_u64, total = 6_u64));
    driver.check_page("tournament-running").press(&say!("cancel")).finish_work().see(&say!("note-incomplete"));
    driver.key(Shortcut::Present).finish_work();
    assert!(!driver.fills_screen && games(&folder).lines().count() == 2);
    let is_listed_as_unfinished = || at_setup(&folder).words().iter().any(|words| words.starts_with("Not finished"));
    assert!(is_listed_as_unfinished());
    driver.press(&say!("play-the-rest")).finish_work().see(&say!("start-show"));
    assert!(!is_listed_as_unfinished());
    assert_eq!(games(&folder), games(&whole));
    assert_eq!(archive::results_in(&folder).len(), 1);
}

#[test]
fn a_show_hides_the_standings_plays_a_game_by_itself_pauses_and_goes_back() {
    let mut driver = at_setup(&workshop());
    driver.press(&say!("run-as-show")).finish_work().see("Ants").see_no(&say!("standings")).check_page("show");
    assert!(driver.fills_screen && !driver.is_enabled(&say!("show-back")));
    driver.key(Shortcut::Onward).see(&say!("show-hands-up")).key(Shortcut::Onward).see_no("Move 1:*");
    driver.wait(Duration::from_millis(2600)).see("Move 1:*");
    // The timer from before the pause must not hurry the game on.
    driver.press(&say!("show-pause")).wait(Duration::from_millis(300)).press(&say!("show-play"));
    let second = driver.words();
    assert_eq!(driver.wait(Duration::from_millis(300)).words(), second);
    let paused = driver.key(Shortcut::Onward).words();
    assert_eq!(driver.wait(Duration::from_secs(5)).words(), paused);
    driver.press(&say!("show-skip")).see("Both games together*");
    driver.key(Shortcut::Backward).see(&say!("show-play")).key(Shortcut::Backward).see(&say!("show-hands-up"));
    driver.key(Shortcut::Edit(Command::Escape)).see(&say!("standings"));
    assert!(!driver.fills_screen);
}

#[test]
fn one_key_leads_through_the_whole_show() {
    let mut driver = at_setup(&workshop());
    driver.press(&say!("run-as-show")).finish_work();
    let mut seen = Vec::new();
    while driver.shows(&say!("show-next")) {
        driver.key(Shortcut::Onward);
        while driver.shows(&say!("show-pause")) {
            driver.wait(Duration::from_secs(4));
        }
        seen.extend(driver.words());
    }
    let first = |key: &str| seen.iter().position(|words| *words == Text::new(key.to_owned()).to_string());
    let order = ["show-table-so-far", "top-match", "show-podium", "show-secret"].map(|key| first(key).unwrap());
    assert!(order.is_sorted() && first("show-best-guessers").is_none());
    assert!(!driver.press(&say!("show-finish")).see("Certificates").fills_screen);
}

#[test]
fn a_first_tournament_with_the_defaults_needs_no_warning() {
    let folder = Location::in_memory();
    // These two never meet a tie, so chance has no part in their play.
    for (name, sign) in [("Ants", '+'), ("Bees", '-')] {
        let block = format!("blocks: {{side: {{exits: [next], script: 'score {sign}= column;'}}}}");
        file(
            &folder,
            &format!("hand-ins/{name}.yaml"),
            &format!("name: {name}\n{block}\nstart: a\nnodes: {{a: {{block: side}}}}"),
        );
    }
    let has_warning =
        |driver: &mut Driver| run(driver).see("Ants").words().iter().any(|words| words.contains("repeats"));
    assert!(!has_warning(&mut at_setup(&folder)));
    assert!(has_warning(at_setup(&folder).type_into(&say!("field-opening"), "0")));
}

#[test]
fn the_report_goes_beside_the_results_and_says_so_if_no_browser_starts() {
    let folder = workshop();
    let page = folder.join("results/001-cup").join(PAGE);
    let mut driver = at_results(&folder);
    assert!(!page.exists());
    driver.press(&say!("open-report")).finish_work().see(&say!("saved-as", file = page.to_string()));
    assert_eq!(driver.opened, [page.path().to_string_lossy()]);
    assert!(page.read_text().unwrap().contains("Ants"));
    driver.can_open = false;
    driver.press(&say!("open-report")).finish_work();
    assert!(driver.words().iter().any(|words| words.ends_with(&say!("no-browser"))));
}

#[test]
fn a_folder_that_takes_no_results_costs_neither_them_nor_the_report() {
    let folder = workshop();
    file(&folder, "results", "A file is in the way.");
    let mut driver = at_results(&folder);
    driver.see("The results could not all be saved.*").see("Ants");
    driver.press(&say!("open-report")).finish_work().see("Saved as*");
    assert!(driver.opened.len() == 1 && !driver.opened[0].contains("results"));
}

#[test]
fn damaged_results_say_why_and_their_report_is_not_replaced() {
    let folder = workshop();
    at_results(&folder);
    file(&folder, "results/001-cup/games.jsonl", "{}\n");
    let page = file(&folder, "results/001-cup/report.html", "All that is left");
    file(&folder, "results/002-cup/tournament.json", "{");
    let mut driver = at_setup(&folder);
    driver.press(&say!("earlier-damaged")).finish_work().see(&say!("who-plays"));
    assert!(driver.words().iter().any(|words| words.contains("002-cup/tournament.json")));
    driver.press("Cup").finish_work().see(&say!("play-the-rest")).press(&say!("open-report")).finish_work();
    assert_eq!(driver.opened.len(), 1);
    assert_eq!(page.read_text().unwrap(), "All that is left");
}

#[test]
fn too_many_games_to_keep_are_refused_before_any_is_played() {
    let folder = workshop();
    let mut driver = at_setup(&folder);
    driver.type_into(&say!("field-games"), "1000000");
    run(&mut driver).see("The window plays*").see(&say!("who-plays"));
    assert!(!folder.join("results").exists());
}

#[test]
fn two_ticked_tournaments_show_each_teams_progress() {
    let folder = Location::in_memory();
    for name in ["Ants", "Bees"] {
        file(&folder, &format!("hand-ins/{name}.yaml"), &format!("name: {name}\ngame: tic-tac-toe\n{}", adding(1)));
    }
    let cup = file(&folder, "tournament.yaml", "name: Cup\ngame: tic-tac-toe\ngames: 2\nplayers: [hand-ins/]");
    let mut driver = Driver::start_in(&folder, Some(cup));
    lead(&mut driver);
    for seed in ["1", "2"] {
        run(driver.type_into(&say!("field-seed"), seed)).press(&say!("to-setup"));
    }
    driver.press(&say!("earlier-tick", folder = "001-cup"));
    assert!(!driver.is_enabled(&say!("show-progress")));
    driver.press(&say!("earlier-tick", folder = "002-cup")).press(&say!("show-progress")).finish_work();
    driver.see(&say!("progress")).see("Bees").check_page("tournament-progress");
}

#[test]
fn only_a_market_offers_what_if_and_its_answer_gets_a_tab() {
    at_results(&workshop()).see_no(&say!("what-if"));
    let folder = Location::in_memory();
    let cup = file(&folder, "cup.yaml", "game: price-war:rounds=3\ngames: 2\nplayers: [premium, undercutter]");
    let mut driver = Driver::start_in(&folder, Some(cup));
    run(&mut driver).press(&say!("debrief-what-if")).finish_work().check_page("what-if");
    assert!(driver.is_chosen(&say!("what-if")));
}

#[test]
fn both_answers_warn_of_a_strategy_that_forfeits() {
    for (firms, warning) in [(2, "Quitter forfeited games here*"), (3, "Quitter forfeited markets here*")] {
        let folder = Location::in_memory();
        let quitter = "name: Quitter\ngame: price-war\nno-move: forfeit\nstart: a\nnodes: {a: {block: veto}}";
        file(&folder, "quitter.yaml", quitter);
        let yaml =
            format!("game: price-war:firms={firms},rounds=2\ngames: 6\nplayers: [premium, matcher, quitter.yaml]");
        let mut driver = Driver::start_in(&folder, Some(file(&folder, "cup.yaml", &yaml)));
        run(&mut driver);
        for action in [say!("debrief-what-if"), say!("debrief-survival")] {
            driver.press("Debrief").see_no(warning).press(&action).finish_work().see(warning);
            driver.see_no("Premium forfeited*");
        }
    }
}

#[test]
fn a_field_at_tables_breeds_and_meets_again_and_both_answers_are_in_the_report() {
    at_results(&workshop()).see_no(&say!("survival"));
    let folder = Location::in_memory();
    let yaml = "game: price-war:firms=3,rounds=3\ngames: 3\nplayers: [premium, undercutter, matcher, best-reply]";
    let mut driver = Driver::start_in(&folder, Some(file(&folder, "cup.yaml", yaml)));
    run(&mut driver)
        .press(&say!("debrief-survival"))
        .finish_work()
        .see("2 of 4 die out: Premium in generation*")
        .check_page("survival");
    assert!(driver.is_chosen(&say!("survival")));
    driver.press("Debrief").press(&say!("debrief-what-if")).finish_work().see("Tough tables");
    assert!(driver.is_chosen(&say!("what-if")));
    driver.press(&say!("open-report")).finish_work();
    let page = folder.join("results").visible_entries().unwrap().remove(0).join("report.html").read_text().unwrap();
    assert!(page.contains("Premium in generation") && page.contains("4 firms"));
}

#[test]
fn engines_have_plain_titles_on_the_screen_and_their_names_in_the_files() {
    let folder = Location::in_memory();
    file(&folder, "tournament.yaml", "name: Cup\ngames: 2\nplayers: [random, mcts:10, mcts:7]");
    let mut driver = at_results(&folder);
    let words = format!("{:?}", driver.words());
    assert!(["Beep", "Lucky", "Robo 7"].iter().all(|title| words.contains(title)), "{words}");
    assert!(!words.contains("mcts") && !words.contains("seed"), "{words}");

    driver.press(&say!("open-report")).finish_work();
    let saved = folder.join("results").visible_entries().unwrap().remove(0);
    let [file, page] = ["results.json", "report.html"].map(|name| saved.join(name).read_text().unwrap());
    assert!(file.contains("mcts:10") && !file.contains("Beep"));
    assert!(page.contains("Beep") && !page.contains("mcts"));
}

#[test]
fn hand_ins_are_listed_by_their_teams_names_even_with_a_mistake() {
    let folder = workshop();
    file(&folder, "hand-ins/team-9.yaml", "name: Lions\nstart: a\nnodes: {a: {block: wuold-win}}");
    at_setup(&folder).see("Handed in").see("Lions").see("Ants").see_no("hand-ins/*");
}
