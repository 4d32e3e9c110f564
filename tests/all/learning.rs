//! The machines that learn, through the command line: what each has learned is a strategy like any other.

use crate::support::{Place, assert_has};

#[test]
fn what_is_learned_is_saved_checked_explained_and_entered_in_a_tournament() {
    let here = Place::new();
    here.stdout("learn cards 6/3,6/1,2,6/1,2,6,5/1,2,5 --out class/deck.yaml --print cards.html");
    assert_eq!(
        here.json("learn evolve --generations 20 --mutate --keep-best --out class/bred.yaml")["generations"],
        20
    );
    assert_eq!(here.json("learn bags --of squares --out class/bags.yaml")["never_loses"], true);
    assert!(here.json("learn hoyle --game tic-tac-toe --out class/taught.yaml")["contests"].as_u64().unwrap() >= 7);
    let standings = here.json("tournament class")["standings"].clone();
    let bags = standings.as_array().unwrap().iter().find(|one| one["name"] == "bags").unwrap();
    assert_eq!((standings.as_array().unwrap().len(), &bags["lost"]), (4, &0.into()));
    assert_has(&here.stdout("score class/taught.yaml --moves 1 --trace"), &["Greedy", "Defense"]);
    assert_eq!(here.json("prove class/deck.yaml --seat 1")["verdict"], "never-loses");
    assert_eq!(here.read("cards.html").matches("Any corner").count(), 4 + 5);
    assert_eq!(here.json("learn cards class/bred.yaml --print bred.html")["deck"].as_array().unwrap().len(), 5);
}

#[test]
fn what_cannot_be_learned_says_why_and_no_file_is_lost() {
    let here = Place::new();
    here.write("mine.yaml", crate::support::fond_of(4, "Mine"));
    for (line, cause) in [
        ("learn cards --print mine.yaml", "exists already"),
        ("learn cards 6 --out new.yaml --print new.yaml", "two files"),
        ("tutorial achi --game chess --out rules", "Leave out --game"),
        ("learn evolve --out mine.yaml", "--overwrite"),
        ("learn cards mine.yaml --print a.html", "not a deck"),
        ("learn cards 6/11 --out a.yaml", "“11”"),
        ("learn bags --game achi", "only tic-tac-toe"),
        ("learn hoyle --game dots-and-boxes", "cannot learn"),
        ("learn hoyle --game price-war", "cannot learn"),
    ] {
        assert_has(&here.refusal(1, line), &[cause]);
    }
    assert!(here.json("learn hoyle --game lose-tic-tac-toe --contests 6")["contests"].is_null());
    assert_eq!(
        here.json("learn hoyle --game connect-four --contests 1 --from hoyle")["results"].as_array().unwrap().len(),
        1
    );
}

#[test]
fn a_tutorial_puzzles_and_a_poster_are_written_with_no_display() {
    let here = Place::new();
    let tutorial = here.json("tutorial tic-tac-toe --out rules --lang de");
    assert_eq!(
        here.read("rules/tic-tac-toe-tutorial.html").matches("<figure>").count(),
        tutorial["pictures"].as_array().unwrap().len()
    );
    assert_has(&here.read("rules/tic-tac-toe-puzzles.html"), &["Gewinn in zwei", "Lösungen"]);
    assert!(std::fs::read(here.path("rules/tic-tac-toe-tutorial.pdf")).unwrap().starts_with(b"%PDF"));
    here.stdout("tutorial watchdog --out rules");
    assert_eq!(here.read("rules/poster-watchdog.html").matches("decides for").count(), 3);
    assert_has(&here.refusal(1, "tutorial price-war --out x"), &["no board"]);
    assert_has(&here.refusal(1, "tutorial ches --out x"), &["chess"]);
}
