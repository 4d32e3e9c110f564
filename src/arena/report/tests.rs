use super::sections::{self, Part};
use super::show::{Show, Slide};
use super::*;
use crate::arena::tournament::{self, Lineup, Results, System};
use crate::base::job::{Job, finish};
use crate::base::scene::{Label, Palette, Rect, Size};
use crate::base::storage::Location;
use crate::testing::{file, user_of};

pub fn played(system: System, names: &[String], job: &Job) -> Results {
    let folder = Location::in_memory();
    for (index, name) in names.iter().enumerate() {
        let used = ["starter", "average-joe", "empathic-joe"][index % 3];
        file(&folder, &format!("in/{index}.yaml"), &format!("name: '{name}'\n{}", user_of(used)));
    }
    let yaml = format!("system: {}\ngames: 2\nopening: 2\nplayers: [in]", system.name());
    let (setup, candidates) = tournament::load(&file(&folder, "cup.yaml", &yaml)).unwrap();
    finish(tournament::run(&setup, &Lineup::new(&setup, candidates), job, &mut ())).unwrap()
}

pub fn teams(count: usize) -> Vec<String> {
    (0..count).map(|team| format!("{team} {}", "Wide name ".repeat(team % 7))).collect()
}

pub fn assert_legible(labels: Vec<&Label>, size: Size) {
    let labels: Vec<_> = labels.into_iter().filter(|label| !label.text.is_empty()).collect();
    let ink = |label: &Label| Rect::around(label.area().centre(), label.area().width, label.font.size * 0.8);
    for (index, label) in labels.iter().enumerate() {
        let area = ink(label);
        let room = Rect::of_size(size).grown(1.0);
        assert!(room.contains(area.top_left()) && room.contains(area.bottom_right()), "{label:?} is cut off");
        assert!(labels[..index].iter().all(|other| !ink(other).overlaps(area)), "{label:?} covers another");
    }
}

#[test]
fn no_figure_has_words_that_overlap_or_are_cut_off() {
    for (system, count) in System::ALL.into_iter().flat_map(|system| [2, 3, 9, 30, 70].map(|count| (system, count))) {
        let results = played(system, &teams(count), &Job::default());
        for part in sections::of_results(&results).iter().flat_map(|section| &section.parts) {
            if let Part::Figure(figure) = part {
                let size = Size { width: 820.0, height: figure.height() };
                assert_legible(figure.draw(size, &Palette::LIGHT).labels.iter().collect(), size);
            }
        }
    }
}

#[test]
fn names_stay_text_in_the_page_and_a_tournament_with_no_games_has_one_too() {
    let names = ["</script><b>Tim</b>", "\"><img src=x>", "<!--"].map(str::to_owned);
    let folder = Location::in_memory();
    let stopped = Job::default();
    stopped.cancel();
    for (system, job) in
        System::ALL.into_iter().flat_map(|system| [(system, Job::default()), (system, stopped.clone())])
    {
        let results = played(system, &names, &job);
        let path = folder.join("report.html");
        finish(save_page(&results, None, &path, &Job::default())).unwrap();
        let page = path.read_text().unwrap();
        assert!(
            page.contains("&lt;b&gt;Tim") && ["<b>Tim", "<img", "<!--"].iter().all(|markup| !page.contains(markup))
        );
        assert_eq!(page.matches("</script>").count(), if results.is_complete { 2 } else { 0 });
        assert!(finish(Show::of(&results, &[], &job)).slides.iter().any(|slide| matches!(slide, Slide::Podium(_))));
    }
}

#[test]
fn the_cross_table_shows_a_shared_place_as_shared() {
    let mut results = played(System::League, &["A", "B", "C", "D"].map(str::to_owned), &Job::default());
    for ranks in [[1, 2, 2, 4], [1, 2, 3, 4]] {
        for (standing, rank) in results.standings.iter_mut().zip(ranks) {
            standing.rank = Some(rank);
        }
        let size = Size { width: 1600.0, height: 860.0 };
        let cross = figure::Figure::draw(&cross::Cross::of(&results, 4), size, &Palette::LIGHT);
        let rows = cross.labels.iter().filter(|label| label.align == crate::base::scene::Align::Right);
        assert!(rows.map(|label| label.text.parse()).eq(ranks.map(Ok)));
    }
}
