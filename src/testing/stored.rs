//! Every kind of file that is stored, and a way to use it that says what it holds.

use std::sync::Arc;

use crate::arena::archive::{ResultsJson, Saved};
use crate::arena::pins;
use crate::arena::report::{graph_picture, sections};
use crate::arena::tournament::{self, Lineup};
use crate::arena::workshop::{self, Filing, Settings, Unsaved};
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::number;
use crate::base::problem::Result;
use crate::base::scene::{Palette, Size};
use crate::base::storage::Location;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{self, Source};
use crate::games::catalog::{self, HouseRules, Named};
use crate::native::disk;
use crate::studio::editor::Editor;
use crate::teach::lessons::Lesson;
use crate::testing::DiskFolder;

/// Little, so that a damaged file that is still valid is soon done with.
const STEPS: u64 = 20_000;

/// It gets the workshop, and the file in it.
pub type Opener = fn(&Location, &Location) -> Result<String>;

pub fn kinds() -> Vec<(&'static str, Opener)> {
    vec![
        ("team.yaml", strategy_file),
        ("hoyle.yaml", strategy_file),
        ("bags.yaml", strategy_file),
        ("firm.yaml", strategy_file),
        ("blocks/on-top.yaml", block),
        ("lessons/centre.yaml", lesson),
        ("house-rules.yaml", |_, file| Ok(rules_account(&HouseRules::load(file)?))),
        ("tournament.yaml", tournament_file),
        ("market.yaml", tournament_file),
        ("results/league/tournament.json", results),
        ("results/league/games.jsonl", results),
        ("results/knockout/tournament.json", results),
        ("results/market/tournament.json", results),
        ("results/market/games.jsonl", results),
        ("results/tables/tournament.json", results),
        ("results/tables/games.jsonl", results),
        ("nets/small/net.safetensors", net),
        ("book.txt", book),
        (".playgraph/settings.yaml", settings),
        (".playgraph/unsaved-1.yaml", unsaved_work),
        (".playgraph/team.yaml.good", last_good_version),
        #[cfg(feature = "server")]
        (".playgraph/class/class.json", class),
        #[cfg(feature = "gui")]
        ("team.json", membership),
    ]
}

pub fn samples(format: u64) -> Location {
    disk::location(env!("CARGO_MANIFEST_DIR")).join(format!("tests/formats/{format}"))
}

/// Opening some of the files writes others, so no test opens the samples themselves.
pub fn copy_of(samples: &Location) -> DiskFolder {
    fn copy(from: &Location, to: &Location) {
        for entry in from.entries().unwrap() {
            let place = to.join(entry.file_name());
            if entry.is_folder() {
                place.make_folder().unwrap();
                copy(&entry, &place);
            } else {
                std::fs::copy(entry, place).unwrap();
            }
        }
    }
    let folder = DiskFolder::new();
    copy(samples, &folder);
    folder
}

/// As the window takes it, which also opens an unfinished one, and then as a player.
fn strategy_file(folder: &Location, file: &Location) -> Result<String> {
    let source = Filing::open(file)?.1;
    let editor = Editor::open(&source, folder.to_owned(), &catalog::default_game());
    graph_picture(editor.graph(), editor.library());
    strategy::to_yaml(editor.document());
    strategy_account(Source::load(file)?)
}

fn strategy_account(source: Source) -> Result<String> {
    let strategy = catalog::check(Arc::new(source)).into_checked()?;
    catalog::pack(&strategy.source)?;
    let document = strategy.document();
    let pins = finish(pins::check(&strategy, STEPS, &Job::default())).unwrap();
    let game = catalog::game_of(&strategy.source)?;
    let moves = game.rules.read_moves("5 3").unwrap_or_default();
    let scores = game.players.ratings(&strategy, &moves, Seed(0), STEPS).map_err(crate::base::text::Text::from)?;
    let scores: Vec<String> = scores.iter().map(|one| one.score.map_or("veto".to_owned(), number::exact)).collect();
    let marks = document.main.nodes.values().filter(|node| node.label.is_some()).map(|node| (&node.label, node.at));
    Ok(format!(
        "{} by {:?}, {:?}, {:?}, knobs {:?}, labels {:?}, pins {pins:?}, scores {}",
        document.name,
        document.author,
        document.about,
        document.no_move,
        document.knobs.iter().map(|(name, knob)| (name, knob.value, knob.min, knob.max)).collect::<Vec<_>>(),
        marks.collect::<Vec<_>>(),
        scores.join(" ")
    ))
}

fn block(folder: &Location, file: &Location) -> Result<String> {
    BlockLibrary::check_home_made("on-top.yaml", "on-top", &file.read_text()?)?;
    let block = BlockLibrary::of_folder(folder).get("on-top").cloned().unwrap();
    let sentence = block.sentence(&block.node(), Default::default());
    let user = strategy_account(Source::load(&folder.join("team.yaml"))?)?;
    Ok(format!("{}: {sentence}, {:?}, {}", block.title(), block.exits, user.rsplit(", ").next().unwrap()))
}

fn lesson(_: &Location, file: &Location) -> Result<String> {
    let lesson = Lesson::load(file)?;
    let is_solved = |source: &Source| {
        let strategy = catalog::check(Arc::new(source.clone())).checked?;
        Some(finish(lesson.judge(&strategy, &Job::default()))?.is_solved)
    };
    let solved = [Some(&lesson.begin), lesson.solution.as_ref()].map(|source| source.and_then(is_solved));
    Ok(format!("{}: {} {:?}, {:?}, solved {solved:?}", lesson.title(), lesson.task(), lesson.hints(), lesson.palette))
}

fn rules_account(rules: &HouseRules) -> String {
    format!("forbid {:?}, {} steps", rules.forbid, rules.max_steps)
}

fn tournament_file(_: &Location, file: &Location) -> Result<String> {
    let (setup, candidates) = tournament::load(file)?;
    let lineup = Lineup::new(&setup, candidates);
    lineup.check_playable(&setup)?;
    let short = tournament::Setup { games: 2, ..setup.clone() };
    finish(tournament::run(&short, &lineup, &Job::default(), &mut ()))?;
    let names: Vec<_> = lineup.entrants.iter().map(|entrant| &entrant.name).collect();
    let tournament::Setup { name, game, system, games, opening, seed, rules } = setup;
    Ok(format!(
        "{name}: {game:?}, {}, {games} games, opening {opening}, seed {}, {}, {names:?}",
        system.name(),
        seed.0,
        rules_account(&rules)
    ))
}

fn results(_: &Location, file: &Location) -> Result<String> {
    let saved = Saved::load(&file.folder())?;
    let results = finish(saved.results(&mut (), &Job::default()))?;
    for part in sections::of_results(&results).into_iter().flat_map(|section| section.parts) {
        if let sections::Part::Figure(figure) = part {
            figure.draw(Size { width: 600.0, height: figure.height() }, &Palette::LIGHT);
        }
    }
    let line = |one: &serde_json::Value| format!("{} {} {}", one["rank"], one["name"], one["points"]);
    let table: Vec<String> =
        serde_json::json!(ResultsJson(&results))["standings"].as_array().unwrap().iter().map(line).collect();
    let forfeits: u64 = results.forfeits.iter().flatten().map(|forfeits| forfeits.count).sum();
    let (games, left_out) = (results.games_played(), results.lineup.rejected.len());
    Ok(format!(
        "complete {}, {games} games, {forfeits} forfeits, {left_out} left out, {}",
        results.is_complete,
        table.join("; ")
    ))
}

fn net(_: &Location, file: &Location) -> Result<String> {
    let (game, engine) =
        (catalog::game("dots-and-boxes")?, Named::find(&format!("net:70:{file}"), &file.at(""))?.spec()?);
    let moves = game.rules.read_moves("a1-b1 a1-a2 a2-b2")?;
    let choice = finish(game.players.decide(&engine, &moves, Seed(0), STEPS, &Job::default()))?.choice;
    Ok(format!("{:?}", choice.ok().map(|chosen| game.rules.name(chosen))))
}

/// The job is cancelled, so that nothing is added.
fn book(_: &Location, file: &Location) -> Result<String> {
    let job = Job::default();
    job.cancel();
    Ok(format!("{} positions", finish(catalog::default_game().book.as_ref().unwrap().build(file, 0, 2, &job))?))
}

fn settings(folder: &Location, _: &Location) -> Result<String> {
    let Settings { language, is_dark, zoom, game, solved, .. } = Settings::load(folder);
    Settings::save_game(folder, Some(game.clone().unwrap_or(catalog::default_game())))?;
    Ok(format!("{language:?}, dark {is_dark:?}, zoom {zoom:?}, {game:?}, solved {solved:?}"))
}

/// The window passes over what it cannot offer, and it can then be opened as a strategy to learn why.
fn unsaved_work(folder: &Location, file: &Location) -> Result<String> {
    let Some(unsaved) = Unsaved::find(folder) else {
        return Ok(format!("{} is passed over", Source::load(file)?.document.name));
    };
    let belongs_to = crate::base::paths::file_name(unsaved.source.label());
    Ok(format!("{belongs_to}, {:?}, {}", unsaved.lesson, strategy_account(unsaved.source.clone())?))
}

fn last_good_version(folder: &Location, file: &Location) -> Result<String> {
    let Some(rescued) = workshop::last_good_version(&folder.join("team.yaml")) else {
        return Err(Source::load(file).unwrap_err().into());
    };
    strategy_account(rescued)
}

#[cfg(feature = "server")]
fn class(folder: &Location, _: &Location) -> Result<String> {
    let class = crate::server::Store::new(folder).load()?;
    let teams = class.teams.iter().map(|team| (team.id, &team.name, team.versions.len(), team.strategy().is_some()));
    let studies =
        class.studies.iter().map(|study| (&study.game, study.phases, study.all_games().count(), study.next_game(1)));
    Ok(format!(
        "{}, {:?}, {:?}, results {:?}, studies {:?}",
        class.code,
        ["LEADER", "ANTS"].map(|key| class.identify(key)),
        teams.collect::<Vec<_>>(),
        class.results,
        studies.collect::<Vec<_>>()
    ))
}

#[cfg(feature = "gui")]
fn membership(_: &Location, file: &Location) -> Result<String> {
    use crate::server::client::{load_membership, save_membership};
    let (read, other) = (load_membership(file), serde_json::json!({"address": "", "name": "", "token": ""}));
    save_membership(&serde_json::from_value(other).unwrap(), file)?;
    Ok(read?.page())
}
