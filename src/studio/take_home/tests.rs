use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::TakeHome;
use crate::arena::archive::{self, SaveOptions, Saved};
use crate::arena::tournament::{self, Lineup, Tally};
use crate::base::job::{self, Job};
use crate::base::scene::{Ink, Rect, Scene, pdf};
use crate::base::storage::Location;
use crate::base::text::{Language, say};
use crate::engine::strategy::{Document, to_yaml};
use crate::studio::testing::Driver;
use crate::testing::{adding, bundled, file, user_of};

const SITE: &str = "https://example.org/playgraph/";
/// Noon on 14 May 2027.
const PLAYED: Duration = Duration::from_secs(1_810_296_000);

fn like(stem: &str, name: &str) -> String {
    to_yaml(&Document { name: name.to_owned(), ..Document::clone(bundled(stem).document()) })
}

fn chain(name: &str, blocks: usize) -> String {
    let node = |number| {
        format!(
            "  n{number}: {{block: change-score, with: {{value: {}}}, exits: {{next: n{}}}}}\n",
            number * 7919 % 10007,
            number + 1
        )
    };
    let nodes: String = (1..blocks).map(node).collect();
    format!("name: {name}\nstart: n1\nnodes:\n{nodes}  n{blocks}: {{block: prefer-center}}")
}

fn workshop(settings: &str, entries: &[String]) -> Location {
    let folder = Location::in_memory();
    for (number, entry) in entries.iter().enumerate() {
        file(&folder, &format!("hand-ins/team-{number}.yaml"), entry);
    }
    file(&folder, "tournament.yaml", &format!("name: Cup\n{settings}"));
    folder
}

fn played(settings: &str, entries: &[String]) -> TakeHome {
    let (setup, candidates) = tournament::load(&workshop(settings, entries)).unwrap();
    let lineup = Lineup::new(&setup, candidates);
    let results = job::finish(tournament::run(&setup, &lineup, &Job::default(), &mut ())).unwrap();
    let time = SystemTime::UNIX_EPOCH + PLAYED;
    TakeHome {
        results: Arc::new(results.for_screens()),
        only: None,
        without: Vec::new(),
        time,
        site: Some(SITE.to_owned()),
    }
}

#[test]
fn a_firm_at_tables_takes_home_its_markets_and_no_duels() {
    let settings = "game: price-war:firms=3,rounds=3\ngames: 6\nplayers: [hand-ins/, matcher, undercutter, cost-plus]";
    let pages = pages(&played(settings, &[like("premium", "Ants")]));
    let words: Vec<String> = pages.iter().flat_map(Scene::labels).map(|label| label.text.clone()).collect();
    for wanted in [say!("tables-sheet-markets"), say!("tables-sheet-market"), "Matcher".to_owned()] {
        assert!(words.contains(&wanted), "{wanted} is not among {words:?}");
    }
    assert!(!words.contains(&say!("take-home-lost")));
}

fn pages(take_home: &TakeHome) -> Vec<Scene> {
    job::finish(take_home.pages(&Job::default())).unwrap()
}

fn words(page: &Scene) -> String {
    page.labels().map(|label| label.text.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_team_gets_a_dated_certificate_and_a_sheet_and_the_last_is_praised_too() {
    let gives_up = "name: Last\nno-move: forfeit\nstart: a\nnodes: {a: {block: veto}}";
    let entries = [like("fox", "First"), like("watchdog", "Second"), like("average-joe", "Third"), gives_up.into()];
    let pages = pages(&played("games: 4\nplayers: [hand-ins/, random]", &entries));
    let words: Vec<String> = pages.iter().map(words).collect();
    assert_eq!(words.len(), 8);
    assert!(words.iter().all(|page| page.contains("14 May 2027")));
    assert!(words[0].contains("First First place"), "{}", words[0]);
    assert!(words[6].contains("Last You taught a computer to play! You had the courage"), "{}", words[6]);
    assert!(
        ["0 won", "Best game", "Play against it", "Never play this move"].iter().all(|one| words[7].contains(one)),
        "{}",
        words[7]
    );
}

#[test]
fn level_teams_share_their_place() {
    let wall = |name| format!("name: {name}\ngame: any\nstart: a\nnodes: {{a: {{block: veto}}}}\nno-move: forfeit");
    let pages = pages(&played("games: 2\nplayers: [hand-ins/]", &[wall("Ants"), wall("Bees")]));
    assert!([&pages[0], &pages[2]].into_iter().all(|page| words(page).contains("Joint first place")));
}

#[test]
fn nobody_is_called_the_winner_when_the_first_place_is_shared() {
    let mut take_home = played("games: 2\nplayers: [hand-ins/]", &["Ants", "Bees", "Cats"].map(|name| chain(name, 1)));
    let mut thirds_certificate = |ranks: [usize; 3]| {
        let results = Arc::make_mut(&mut take_home.results);
        for pairing in &mut results.pairings {
            pairing.tally = Tally { won: 1, drawn: 0, lost: 1 };
        }
        for (standing, rank) in results.standings.iter_mut().zip(ranks) {
            (standing.rank, standing.tally) = (Some(rank), Tally { won: 2, drawn: 0, lost: 2 });
        }
        words(&pages(&take_home)[4])
    };
    assert!(thirds_certificate([1, 2, 3]).contains("the winner"));
    assert!(thirds_certificate([1, 1, 3]).contains("Your strategy won 2 games"));
}

#[test]
fn a_sheet_has_a_code_only_if_the_site_is_known_and_the_strategy_fits() {
    let mut take_home = played("games: 2\nplayers: [hand-ins/]", &[chain("Small", 2), chain("Huge", 300)]);
    let codes = |take_home: &TakeHome| pages(take_home).iter().filter(|page| words(page).contains("Scan")).count();
    assert_eq!(codes(&take_home), 1);
    assert!(pages(&take_home).iter().any(|page| words(page).contains("of its 300 blocks")));
    take_home.site = None;
    assert_eq!(codes(&take_home), 0);
}

#[test]
fn a_sheet_has_no_code_if_its_entry_uses_another_file_also_once_the_results_are_saved() {
    let unwired = "start: a\nnodes: {a: {block: prefer-center}, b: {block: use-strategy, with: {strategy: team-0}}}";
    let named = |name: &str, yaml: &str| format!("name: {name}\n{yaml}");
    let entries = [
        chain("Rival", 2),
        named("Borrower", &user_of("team-0")),
        named("Unwired", unwired),
        named("Honest", &user_of("starter")),
    ];
    let with_code = |results: tournament::Results| {
        let (results, site) = (Arc::new(results), Some(SITE.to_owned()));
        let take_home = TakeHome { results, only: None, without: Vec::new(), time: SystemTime::UNIX_EPOCH, site };
        let sheets = pages(&take_home).into_iter().filter(|page| words(page).contains("Scan"));
        let mut names: Vec<String> = sheets.map(|page| page.labels().next().unwrap().text.clone()).collect();
        names.sort();
        names
    };
    let folder = workshop("games: 2\nplayers: [hand-ins/]", &entries);
    let (setup, candidates) = tournament::load(&folder).unwrap();
    let (lineup, job) = (Lineup::new(&setup, candidates), Job::default());
    let options = SaveOptions { writes_page: false, ..SaveOptions::in_folder(folder.join("cup")) };
    let run = job::finish(archive::run_and_save(&setup, &lineup, options, &mut (), &job)).unwrap();
    assert_eq!(run.results.standings.len(), 4);
    assert_eq!(with_code(run.results), ["Honest", "Rival"]);

    let saved = run.folder.unwrap();
    let reopened = || job::finish(Saved::load(&saved).unwrap().results(&mut (), &job)).unwrap();
    assert_eq!(with_code(reopened()), ["Honest", "Rival"]);
    // Earlier releases did not say where parts came from.
    let json = saved.join("tournament.json");
    json.write(json.read_text().unwrap().replace(r#""own_parts": true"#, r#""unknown": true"#)).unwrap();
    assert_eq!(with_code(reopened()), ["Rival"]);
}

#[test]
fn no_name_or_graph_runs_off_the_paper() {
    let names = ["W".repeat(200), "Die unbesiegbaren Füchse ".repeat(7), "Быстрые лисы".into(), "星のチーム".repeat(9)];
    let mut entries: Vec<String> = names.iter().map(|name| like("average-joe", name.trim())).collect();
    entries.push(chain("Huge", 300));
    let take_home = played("games: 2\nplayers: [hand-ins/]", &entries);
    let paper = Rect::of_size(pdf::A4).grown(-30.0);
    for language in Language::ALL {
        language.make_current();
        for page in pages(&take_home) {
            let is_inside = |area: Rect| paper.contains(area.top_left()) && paper.contains(area.bottom_right());
            assert_eq!(page.labels().find(|label| !is_inside(label.area())), None);
        }
    }
}

#[test]
fn a_firms_pages_are_sober() {
    let entries = [like("cost-plus", "North Ltd"), like("best-reply", "South Ltd")];
    let pages = pages(&played("game: price-war\ngames: 2\nplayers: [hand-ins/]", &entries));
    assert!(words(&pages[0]).contains("The strategy earned") && words(&pages[1]).contains("profit a game"));
    let mut shapes = pages[0].layers.iter().flat_map(|layer| &layer.shapes);
    assert!(shapes.all(|shape| matches!(shape.ink, Ink::Stroke { .. })));
}

#[test]
fn one_press_gives_the_leader_a_pdf_in_the_window_and_on_the_site() {
    let entries = ["Ants", "Bees"].map(|name| format!("name: {name}\n{}", adding(1)));
    for is_on_site in [false, true] {
        let folder = workshop("games: 2\nplayers: [hand-ins/]", &entries);
        let mut leader =
            if is_on_site { Driver::start_in_browser(&folder, "tab") } else { Driver::start_in(&folder, None) };
        if !is_on_site {
            leader.press(&say!("who-lead"));
        }
        leader.press("Tournament").press(&say!("run")).finish_work().press("Certificates").finish_work();
        assert!(folder.join("prints/certificates.pdf").read_whole().unwrap().starts_with(b"%PDF"));
    }
}
