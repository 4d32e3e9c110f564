use super::*;
use crate::base::storage::Location;
use crate::games::catalog;
use crate::testing::{adding, file};

fn offered(workshop: &Location) -> Form {
    let mut form = Form::following_folder(&catalog::default_game());
    form.offer(workshop, Vec::new());
    form
}

#[test]
fn whatever_is_clicked_every_hand_in_plays_or_is_listed_as_left_out() {
    let workshop = Location::in_memory();
    let chess = format!("game: chess\n{}", adding(1));
    for (name, content) in [("a", "["), ("b", &chess), ("c", &adding(1)), ("d", &adding(2)), ("e", &adding(3))] {
        file(&workshop, &format!("hand-ins/{name}.yaml"), content);
    }
    for has_file in [false, true] {
        if has_file {
            file(&workshop, WORKSHOP_FILE, "players: [hand-ins/]");
        }
        let mut form = offered(&workshop);
        form.update(Message::Tick(0, false));
        form.update(Message::Tick(1, false));
        assert_eq!(form.plan().unwrap().players, [Listing::Path(workshop.join(HAND_INS))]);
        form.update(Message::Tick(2, false));
        let (_, lineup) = form.tournament().unwrap();
        let left_out: Vec<&str> = lineup.rejected.iter().map(|one| one.file.as_str()).collect();
        assert_eq!(left_out, ["hand-ins/a.yaml", "hand-ins/b.yaml", "hand-ins/c.yaml"]);
        assert_eq!(lineup.entrants.len(), 2);
    }
}

#[test]
fn an_opened_folder_is_watched_too() {
    let workshop = Location::in_memory();
    let dropped = workshop.with_file_name("dropped");
    file(&dropped, "ants/ours.yaml", &adding(1));
    let mut form = Form::open(&dropped).unwrap();
    form.offer(&workshop, Vec::new());
    let before = catalog::Snapshot::of(form.watched());
    file(&dropped, "ants/ours.yaml", &format!("name: New\n{}", adding(1)));
    assert_ne!(catalog::Snapshot::of(form.watched()), before);
    form.offer(&workshop, Vec::new());
    assert_eq!(form.players[0].listed.title, "New");
}
