//! What every game must pass, and the known counts.

use proptest::prelude::any;
use proptest::sample::Index;

use super::achi::Achi;
use super::breakthrough::Breakthrough;
use super::chess::Chess;
use super::connect_four::ConnectFour;
use super::dots_and_boxes::{BoardSize, DotsAndBoxes};
use super::tic_tac_toe::TicTacToe;
use crate::base::chance::Seed;
use crate::base::job::{Job, finish, run_slice};
use crate::base::scene::{Palette, Rect};
use crate::base::text::{Language, Text};
use crate::engine::coach::{Coached, Stance};
use crate::engine::game::property_tests::check;
use crate::engine::game::toys::InARow;
use crate::engine::game::{Game, HasGrid, Marks, Move, OpenGame, Outcome, Playthrough, Rules, Seat, Tactics};
use crate::engine::player::{Fixture, PlayerSpec};

fn keeps_the_interfaces_promises<G: OpenGame + Tactics + Rules>(game: &G) {
    let codes = || (0..200).map(Move);
    // A game that outlasts its choices goes on at random.
    check(200, (proptest::collection::vec(any::<Index>(), 0..60), any::<u64>()), |(choices, seed)| {
        let mut choices = choices.into_iter();
        let mut chance = Seed(seed).chance();
        let mut playthrough = Playthrough::new(game);
        let mut made = [0, 0];
        while playthrough.outcome().is_none() {
            let state = *playthrough.state();
            let legal = playthrough.legal_moves(game);
            let next = choices.next().map_or_else(|| chance.pick(&legal).unwrap(), |choice| *choice.get(&legal));
            let mover = game.mover(&state);
            assert_eq!(codes().filter(|any| game.is_legal(&state, *any)).collect::<Vec<_>>(), legal);
            if game.abilities().numbered_moves.is_some() {
                let batches = game.abilities().legal_batches(&state);
                assert!(
                    batches.flat_map(|batch| batch.places.map(move |place| batch.move_at(place))).eq(legal.clone())
                );
            }
            assert_eq!(Seat::BOTH.map(|seat| game.moves_made(&state, seat)), made);
            playthrough.play(game, next);
            made[mover.index()] += 1;
            assert_eq!(game.would_win(&state, mover, next), playthrough.outcome() == Some(Outcome::Won(mover)));
            if let Some(grid) = game.abilities().grid
                && let Some(cell) = grid.landing(&state, next)
            {
                assert_eq!(grid.column_of(next), Some(cell.column));
                assert_eq!((grid.owner(&state, cell), grid.owner(playthrough.state(), cell)), (None, Some(mover)));
            }
        }
        let end = playthrough.state();
        let moves = playthrough.moves();
        assert!(moves.len() as u32 <= Game::most_plies(game));
        if let Some(outcome) = game.outcome(end) {
            assert!(!codes().any(|any| game.is_legal(end, any)));
            assert_eq!(game.playout(*end, &mut chance, &mut Vec::new()), outcome);
        }
        for mirror in 0..game.abilities().mirrors() {
            let mirrored: Vec<Move> = moves.iter().map(|played| game.abilities().mirrored(mirror, *played)).collect();
            assert_eq!(game.position(&mirrored), game.position(moves));
        }
        assert_eq!(game.read_moves(&game.names(moves).join(" ")).unwrap(), moves);
    });
}

fn perft(game: &dyn Rules, depth: usize) -> Vec<u64> {
    finish(game.count_continuations(&[], depth, &Job::default()))
}

/// This one needs no line for a new game.
#[test]
fn every_game_in_the_list_can_be_played_drawn_and_spoken_of() {
    for game in &crate::games::catalog::usual_games() {
        let ready = game.players.prepare(&[PlayerSpec::Random], 1).unwrap();
        for seed in 0..20 {
            let moves =
                ready.referee().play(&Fixture::in_rotation(&[0, 0], 0, Seed(seed), 0), &Job::default()).unwrap().moves;
            assert!(moves.len() as u32 <= game.rules.most_plies() && game.rules.position(&moves).legal.is_empty());
            assert_eq!(game.rules.read_moves(&game.rules.names(&moves).join(" ")).unwrap(), moves);
            let picture = game.artist.board(&moves[..moves.len() / 2], Marks::default(), &Palette::LIGHT);
            let inside = |area: Rect| picture.area.union(area) == picture.area;
            assert!(picture.spots.iter().all(|spot| inside(spot.target) && inside(spot.label)), "{game:?}");
        }
        let outlines = |seat| {
            let token = game.artist.token(seat, Rect::new(0.0, 0.0, 20.0, 20.0), &Palette::LIGHT);
            token.shapes.into_iter().map(|shape| shape.outline)
        };
        // A chess piece's sides are white and black, which differ in more than hue.
        assert!(game.name == "chess" || outlines(Seat::First).ne(outlines(Seat::Second)), "{game:?} has only colours");
        let kinds = game.pieces.iter().flat_map(|pieces| pieces.kinds()).map(|kind| Text::new(format!("piece-{kind}")));
        let abouts = crate::games::catalog::bundled(game).map(|source| Text::new(format!("about-{}", source.label())));
        let first = game.move_in_words(game.rules.position(&[]).legal[0]);
        for message in [game.title(), game.about(), first].into_iter().chain(kinds).chain(abouts) {
            assert_ne!(message.to_string(), message.key());
        }
    }
}

#[test]
fn where_each_side_has_its_own_moves_the_waiting_sides_win_is_seen() {
    let asking = |game: &str, block: &str| {
        let nodes = format!("a: {{block: {block}, with: {{who: opponent}}, exits: {{yes: b}}}}, b: {{block: veto}}");
        crate::testing::report(&format!("game: {game}\nstart: a\nnodes: {{{nodes}}}"))
    };
    let breakthrough = "a2a3 h7h6 a3a4 h6h5 a4a5 h5h4 a5a6 h4h3 a6b7";
    for (name, before, answer) in
        [("chess", "e2e4 e7e5 f1c4 b8c6 d1h5", "g7g6"), ("breakthrough", breakthrough, "a8b7")]
    {
        let game = crate::games::catalog::game(name).unwrap();
        let strategy = asking(name, "can-win").checked.unwrap();
        let moves = game.rules.read_moves(before).unwrap();
        let is_threatened = |moves: &[Move]| game.players.rate(&strategy, moves, Seed(0)).unwrap()[0].score.is_none();
        assert!(is_threatened(&moves) && !is_threatened(&moves[..3]), "{name}");
        assert_eq!(asking(name, "would-win").problems()[0].message.key(), "never-their-move");
        let defence = *game.rules.read_moves(&format!("{before} {answer}")).unwrap().last().unwrap();
        let remark = match name {
            "chess" => Chess.remark(Playthrough::after(&Chess, &moves).state(), defence, Stance::Recommended),
            _ => Breakthrough.remark(Playthrough::after(&Breakthrough, &moves).state(), defence, Stance::Recommended),
        };
        assert_eq!(remark.unwrap().key(), "remark-blocks");
    }
}

#[test]
fn the_opponents_win_is_seen_while_in_check_and_once_achis_markers_move() {
    let nodes = "a: {block: can-win, with: {who: opponent}, exits: {yes: b}}, b: {block: veto}";
    for (name, moves, expected) in [
        ("chess", "e4 e5 Bc4 a6 Qh5 a5 Nc3 a4 Nd5 a3 Nxc7+", true),
        ("chess", "e4 f6 Qh5+", false),
        ("achi", "1 5 3 2 8 6 7 9", true),
        ("achi", "1 2 3 5 4 6 8 7", false),
    ] {
        let game = crate::games::catalog::game(name).unwrap();
        let strategy = crate::testing::checked(&format!("game: {name}\nstart: a\nnodes: {{{nodes}}}"));
        let ratings = game.players.rate(&strategy, &game.rules.read_moves(moves).unwrap(), Seed(0)).unwrap();
        assert_eq!(ratings[0].score.is_none(), expected, "{moves}");
    }
}

#[test]
fn the_games_of_placing_keep_the_interfaces_promises() {
    keeps_the_interfaces_promises(&ConnectFour);
    keeps_the_interfaces_promises(&TicTacToe::Usual);
    keeps_the_interfaces_promises(&TicTacToe::Lose);
    keeps_the_interfaces_promises(&Achi);
    keeps_the_interfaces_promises(&InARow::new(11, 9, 4));
    for size in ["1x1", "2x3", "5x5"] {
        keeps_the_interfaces_promises(&DotsAndBoxes::new(BoardSize::parse(size).unwrap()));
    }
}

#[test]
fn move_counts_are_the_known_ones() {
    assert_eq!(perft(&ConnectFour, 8), [7, 49, 343, 2401, 16807, 117_649, 823_536, 5_673_234]);
    assert_eq!(perft(&TicTacToe::Usual, 10), [9, 72, 504, 3024, 15120, 54720, 148_176, 200_448, 127_872, 0]);
}

#[test]
fn counting_moves_pauses_and_can_be_cancelled() {
    let job = Job::default();
    let mut work = ConnectFour.count_continuations(&[], 20, &job);
    assert_eq!([run_slice(work.as_mut()), run_slice(work.as_mut())], [None, None]);
    job.cancel();
    assert!(run_slice(work.as_mut()).is_some());
}

#[test]
fn moves_are_read_in_every_notation_and_faults_are_named() {
    for typed in ["4 4 5 3", "4,4,5,3", "4453", " 44, 53 "] {
        assert_eq!(ConnectFour.read_moves(typed).unwrap(), [3, 3, 4, 2].map(Move));
    }
    assert_eq!(Breakthrough.read_moves("a2-a3 B7xA6"), Breakthrough.read_moves("a2a3 b7a6"));
    let refusal = |typed| ConnectFour.read_moves(typed).unwrap_err().to_string();
    assert!(refusal("1111111").starts_with("Move number 7, “1”, is not legal"));
    assert!(refusal("4ä").starts_with("Move number 2, “ä”, is not legal"));
    assert!(refusal("12121212").contains("after the game is over"));
}

#[test]
fn achi_and_lose_tic_tac_toe_have_their_known_values() {
    let drawing = |name: &str| {
        let game = crate::games::catalog::game(name).unwrap();
        let is_drawn = |first: &Move| {
            finish(game.solver().unwrap().perfect_outcome(&[*first], &Job::default())) == Some(Outcome::Drawn)
        };
        game.rules.names(&game.rules.position(&[]).legal.into_iter().filter(is_drawn).collect::<Vec<_>>()).concat()
    };
    assert_eq!([drawing("achi"), drawing("lose-tic-tac-toe")], ["123456789", "5"]);
    let mut boards = std::collections::HashSet::new();
    let mut waiting = vec![Achi.start()];
    while let Some(points) = waiting.pop() {
        let is_movers = |cell| Achi.owner(&points, cell).map(|owner| owner == Achi.mover(&points));
        let mut legal = Vec::new();
        if boards.insert((0..9).map(super::nine::cell_of).map(is_movers).collect::<Vec<_>>()) {
            Achi.legal_moves(&points, &mut legal);
            waiting.extend(legal.iter().map(|legal| Achi.play(&points, *legal)));
        }
    }
    assert_eq!(boards.len(), 5400);
}

#[test]
fn achi_is_drawn_when_a_position_comes_for_the_third_time() {
    let game = crate::games::catalog::game("achi").unwrap();
    let perfect = game.players.prepare(&[PlayerSpec::Perfect], 1).unwrap();
    let record = perfect.referee().play(&Fixture::in_rotation(&[0, 0], 0, Seed(1), 0), &Job::default()).unwrap();
    let position = |plies: usize| *Playthrough::after(&Achi, &record.moves[..plies]).state();
    let times = (0..=record.moves.len()).filter(|plies| position(*plies) == position(record.moves.len())).count();
    assert_eq!((record.outcome, times), (Outcome::Drawn, 3));
    assert_eq!(
        Achi.names(&Achi.position(&Achi.read_moves("1 2 3 5 4 6 8 7").unwrap()).legal),
        ["1-9", "3-9", "4-9", "8-9"]
    );
}

#[test]
fn breakthrough_and_chess_have_their_known_move_counts() {
    assert_eq!(perft(&Breakthrough, 5), [22, 484, 11132, 256_036, 6_182_818]);
    assert_eq!(perft(&Chess, 4), [20, 400, 8902, 197_281]);
}

#[test]
fn chess_knows_its_special_moves_and_its_ends() {
    let position = |moves: &str| Chess.position(&Chess.read_moves(moves).unwrap());
    let offers = |moves: &str, wanted: &str| Chess.names(&position(moves).legal).contains(&wanted.to_owned());
    let castling = "e2e4 d7d5 g1f3 b8c6 f1e2 c8e6 a2a3 d8d7";
    assert!(offers(castling, "e1g1") && !offers(castling, "e1h1") && offers(&format!("{castling} e1g1"), "e8c8"));
    assert!(offers("e2e4 a7a6 e4e5 d7d5", "e5d6") && !offers("e2e4 d7d5 e4e5 a7a6", "e5d6"));
    assert!(offers("a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 h7h6", "b7a8n"));
    let stalemate = "e2e3 a7a5 d1h5 a8a6 h5a5 h7h5 h2h4 a6h6 a5c7 f7f6 c7d7 e8f7 d7b7 d8d3 b7b8 d3h7 b8c8 f7g6 c8e6";
    let there_and_back = "g1f3 g8f6 f3g1 f6g8 ";
    assert_eq!(
        ["f2f3 e7e5 g2g4 d8h4", stalemate, there_and_back, &there_and_back.repeat(2)]
            .map(|moves| position(moves).outcome),
        [Some(Outcome::Won(Seat::Second)), Some(Outcome::Drawn), None, Some(Outcome::Drawn)]
    );
}

#[test]
fn sides_and_promotions_are_named_as_players_name_them() {
    let game = |name| crate::games::catalog::game(name).unwrap();
    let both = |words: Text| Language::ALL.map(|language| words.in_language(language));
    let winner = |name, seat| both(game(name).outcome_in_words(Outcome::Won(seat)));
    assert_eq!(winner("chess", Seat::Second), ["Black wins", "Schwarz gewinnt"]);
    assert_eq!(winner("breakthrough", Seat::First), ["White wins", "Weiß gewinnt"]);
    assert_eq!(winner("achi", Seat::Second), ["Player 2 wins", "Spieler 2 gewinnt"]);
    let last = |name: &str| {
        let moves = Chess.read_moves(&format!("a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 h7h6 {name}")).unwrap();
        both(game("chess").move_in_words(moves[8]))
    };
    assert_eq!(last("b7a8q"), ["Promotion b7a8 to a queen", "Umwandlung b7a8 zur Dame"]);
    assert_eq!(last("b7a8n"), ["Promotion b7a8 to a knight", "Umwandlung b7a8 zum Springer"]);
    assert_eq!(last("e2e4"), ["Move e2e4", "Zug e2e4"]);
}

#[test]
fn moves_of_pieces_are_listed_by_name_and_no_other_is_legal() {
    fn check<G: Game + Rules>(game: &G) {
        for seed in 0..6 {
            let moves = game.random_position(&mut Seed(seed).chance());
            let playthrough = Playthrough::after(game, &moves);
            let legal: Vec<Move> =
                (0..=u16::MAX).map(Move).filter(|any| game.is_legal(playthrough.state(), *any)).collect();
            assert!(legal == playthrough.legal_moves(game) && game.names(&legal).is_sorted());
        }
    }
    check(&Breakthrough);
    check(&Chess);
}

#[test]
fn where_the_search_sees_no_difference_the_chess_coach_opens_in_the_centre() {
    let chess = crate::games::catalog::game("chess").unwrap();
    let coach = chess.coach().unwrap();
    for seed in 0..3 {
        let counsel =
            finish(coach.advise(&PlayerSpec::Mcts(20_000), &[], Seed(seed), &Job::default())).unwrap().unwrap();
        assert!(["d2d4", "e2e4", "g1f3", "b1c3"].contains(&&*Chess.name(counsel.advice.best)), "seed {seed}");
    }
}

#[test]
fn a_chess_position_says_what_a_beginner_would_miss_and_a_square_offers_the_queen_first() {
    let game = crate::games::catalog::game("chess").unwrap();
    let moves = |typed: &str| Chess.read_moves(typed).unwrap();
    let comment = |typed: &str| game.artist.comment_after(&moves(typed)).map(|comment| comment.key().to_owned());
    let stalemate = "e2e3 a7a5 d1h5 a8a6 h5a5 h7h5 h2h4 a6h6 a5c7 f7f6 c7d7 e8f7 d7b7 d8d3 b7b8 d3h7 b8c8 f7g6 c8e6";
    assert_eq!(
        ["e2e4", "e2e4 f7f6 d1h5", "f2f3 e7e5 g2g4 d8h4", stalemate, &"g1f3 g8f6 f3g1 f6g8 ".repeat(2)]
            .map(|typed| comment(typed).unwrap_or_default()),
        ["", "chess-check", "chess-checkmate", "chess-stalemate", "comment-repetition"]
    );
    for is_turned in [false, true] {
        let before = moves("a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 h7h6");
        let spots = game.artist.board(&before, Marks { is_turned, ..Marks::default() }, &Palette::LIGHT).spots;
        let middle = game.pieces.as_ref().unwrap().point(if is_turned { (7, 0) } else { (0, 7) });
        let clicked = spots
            .iter()
            .find(|spot| spot.target.contains(middle) && Chess.name(spot.stands_for).starts_with("b7"))
            .unwrap();
        assert_eq!(Chess.name(clicked.stands_for), "b7a8q");
    }
}
