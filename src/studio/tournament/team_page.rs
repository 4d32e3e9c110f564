//! One entrant's page after a tournament, and the way from there to a game that it lost.

use std::sync::Arc;

use super::played::PlayedTournament;
use crate::arena::analysis::lost_game::LostGame;
use crate::arena::analysis::team_record::{self, TeamRecord, ToldGame};
use crate::base::text::text;
use crate::studio::reply::Reply;
use crate::studio::request::{FromGame, Intent, Request};
use crate::studio::running::Running;
use crate::studio::view::Mood;

#[derive(Clone, Debug)]
pub enum Message {
    /// The page of this entrant.
    Open(usize),
    Told(usize, Arc<TeamRecord>),
    /// The game at this place on the page, in the replay.
    Watch(usize),
    /// The game at this place on the page, in Build.
    Mend(usize),
    /// Whichever of this entrant's lost games has most to teach, in Build.
    FindLost(usize),
    Found(usize, Option<Arc<LostGame>>),
}

#[derive(Default)]
pub struct TeamPage {
    pub entrant: Option<usize>,
    /// `None` while it is being worked out.
    pub record: Option<Arc<TeamRecord>>,
    telling: Option<Running>,
    finding: Option<Running>,
}

impl TeamPage {
    pub fn game(&self, place: usize) -> Option<&ToldGame> {
        self.record.as_ref()?.games.get(place)
    }

    pub fn update(&mut self, message: Message, played: &Arc<PlayedTournament>) -> Reply<Message> {
        match message {
            Message::Open(entrant) if played.has_page(entrant) => return self.open(entrant, played),
            Message::Told(entrant, record) if self.entrant == Some(entrant) => self.record = Some(record),
            Message::Mend(place) => {
                if let (Some(entrant), Some(told)) = (self.entrant, self.game(place)) {
                    return self.find(entrant, Some(told.clone()), played);
                }
            }
            Message::FindLost(entrant) => return self.find(entrant, None, played),
            Message::Found(entrant, lost) if self.finding.take().is_some() => return to_build(entrant, lost, played),
            _ => {}
        }
        Reply::none()
    }

    fn open(&mut self, entrant: usize, played: &PlayedTournament) -> Reply<Message> {
        if self.entrant == Some(entrant) && self.record.is_some() {
            return Reply::none();
        }
        *self = Self { entrant: Some(entrant), ..Self::default() };
        let results = played.results.clone();
        Reply::work(&self.telling.insert(Running::default()).job, move |job| async move {
            Some(Message::Told(entrant, Arc::new(TeamRecord::of(&results, entrant, &job).await?)))
        })
    }

    fn find(&mut self, entrant: usize, told: Option<ToldGame>, played: &PlayedTournament) -> Reply<Message> {
        if played.strategy_to_mend(entrant).is_none() {
            return Reply::none();
        }
        let (results, effort) = (played.results.clone(), played.effort());
        Reply::work(&self.finding.insert(Running::default()).job, move |job| async move {
            let game = &results.setup.game;
            let lost = match told {
                Some(told) => {
                    LostGame::of(game, told.game.duel(&results, entrant), told.story, told.takeaway, effort, &job).await
                }
                None => {
                    let duels =
                        team_record::games(&results, entrant).iter().map(|it| it.duel(&results, entrant)).collect();
                    LostGame::most_telling(game, duels, None, effort, &job).await
                }
            };
            (!job.is_cancelled()).then(|| Message::Found(entrant, lost.map(Arc::new)))
        })
    }
}

fn to_build(entrant: usize, lost: Option<Arc<LostGame>>, played: &PlayedTournament) -> Reply<Message> {
    let Some(strategy) = played.strategy_to_mend(entrant) else { return Reply::none() };
    let Some(lost) = lost else {
        return Reply::tell(Mood::Good, text!("lost-none-in-tournament", name = played.results.name(entrant)));
    };
    let is_luck_unknown =
        lost.chance.is_none() && lost.chosen().is_some() && played.results.lineup.entrants[entrant].spec.uses_chance();
    let inspect = Reply::from(Request::Do(Intent::Inspect {
        source: Some(strategy.clone()),
        game: played.results.setup.game.clone(),
        moves: Vec::new(),
        explain: None,
        from: Some(FromGame::Lost(lost)),
    }));
    if is_luck_unknown { inspect.and(Reply::tell(Mood::Tip, text!("chance-differs"))) } else { inspect }
}
