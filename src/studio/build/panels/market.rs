//! What Build adds in a market: who plays the rivals, a turn at one press, and "Why?" among many options and decisions.

use std::sync::Arc;

use crate::base::text::say;
use crate::engine::game::{MarketDecision, Move};
use crate::engine::interpreter::best_moves;
use crate::engine::strategy::Source;
use crate::games::catalog;
use crate::studio::board::{BoardEvent, option_slider};
use crate::studio::build::market::{self, Rivals};
use crate::studio::build::message::Message;
use crate::studio::build::state::Build;
use crate::studio::view::{
    Button, Dialog, Gap, Group, Icon, Length, View, body, button, column, list_item, name_and_about, quiet, row,
    scrolling, shortened, strong, tool,
};

impl Build {
    /// Nothing is due in another game, or once a market is over.
    pub(super) fn open_decision(&self) -> Option<MarketDecision> {
        let rules = &self.editor.game.rules;
        let decision = rules.market_decisions().into_iter().nth(self.due_decision())?;
        rules.position(&self.probe.moves).outcome.is_none().then_some(decision)
    }

    /// The first of the strategy's best moves.
    pub(super) fn favourite(&self) -> Option<Move> {
        best_moves(self.probe.evaluation.as_ref()?.ratings.as_ref().ok()?).next()
    }

    /// Below the board.
    pub(super) fn market_bar(&self) -> Option<Group<'_, Message>> {
        self.editor.game.market()?;
        let rivals = say!("rivals-are", rivals = self.rivals_title(&self.rivals()));
        let label = row![body(shortened(&rivals, 170.0)).one_line(), Icon::Down].gap(Gap::Tight);
        let rivals = Button::new(label, Message::Market(market::Message::ChooseRivals)).quiet().small();
        let play = self.open_decision().map(|_| Message::Market(market::Message::PlayTurn));
        let play = button(say!("let-it-choose"), play).small().hint(say!("let-it-choose-about"));
        Some(row![rivals, View::Spacer, play].gap(Gap::Tight))
    }

    fn rivals_title(&self, rivals: &Rivals) -> String {
        match rivals {
            Rivals::ByHand => say!("rivals-by-hand"),
            Rivals::Mixed => say!("rivals-mixed"),
            Rivals::LikeMine => say!("rivals-like-mine"),
            Rivals::Bundled(stem) => {
                let source = catalog::bundled(&self.editor.game).find(|source| source.label() == *stem);
                source.map_or_else(|| stem.clone(), |source| bundled_title_and_about(source).0)
            }
        }
    }

    pub(super) fn rivals_dialog(&self) -> Dialog<'_, Message> {
        let mut options = vec![
            (Rivals::Mixed, say!("rivals-mixed-about")),
            (Rivals::LikeMine, say!("rivals-like-mine-about")),
            (Rivals::ByHand, say!("rivals-by-hand-about")),
        ];
        let bundled = catalog::bundled(&self.editor.game);
        options.extend(bundled.map(|source| (Rivals::Bundled(source.label()), bundled_title_and_about(source).1)));
        let item = |(rivals, about): (Rivals, String)| {
            let words = name_and_about(&self.rivals_title(&rivals), &about);
            list_item(words, rivals == self.rivals(), Message::Market(market::Message::Rivals(rivals)))
        };
        let list = Group::column(options.into_iter().map(item)).gap(Gap::Zero);
        Dialog::new(say!("rivals-choose"), scrolling(list), Message::CloseDialog)
    }

    /// Above "Why?": the way to the turn's other decisions, and a slider if the one that is due has many options.
    pub(super) fn option_picker(&self) -> Option<Group<'_, Message>> {
        let decision = self.open_decision()?;
        let stepper = self.decision_stepper(&decision);
        if decision.has_few_options() {
            return stepper;
        }
        let shown = self.probe.explained.or_else(|| self.favourite());
        let place = decision.options.iter().position(|option| Some(option.stands_for) == shown).unwrap_or(0);
        let moves: Vec<Move> = decision.options.iter().map(|option| option.stands_for).collect();
        let play = button(say!("choose-option"), Message::Board(BoardEvent::Play(moves[place]))).small();
        let explain = move |place: usize| Message::Market(market::Message::Explain(moves[place]));
        let slider = option_slider(&decision.title.to_string(), &decision, place, explain);
        Some(column![stepper, row![slider, play].width(Length::Fill)].gap(Gap::Zero))
    }

    fn decision_stepper(&self, decision: &MarketDecision) -> Option<Group<'_, Message>> {
        let (due, count) = (self.due_decision(), self.editor.game.rules.market_decisions().len());
        let go_to = |place: usize| Message::Market(market::Message::Decision(place));
        let stepper = row![
            strong(&decision.title).one_line(),
            quiet(say!("decision-of", number = due + 1, count = count)).width(Length::Fill),
            tool(Icon::Back, say!("decision-before"), due.checked_sub(1).map(go_to)),
            tool(Icon::Forward, say!("decision-next"), (due + 1 < count).then(|| go_to(due + 1))),
        ];
        (count > 1).then_some(stepper)
    }

    /// The moves to offer as buttons, with their labels. Of many options, they are the best, the outermost, and those next to `near`.
    pub(super) fn moves_on_offer(&self, near: Option<Move>) -> Vec<(Move, String)> {
        let game = &self.editor.game;
        let Some(decision) = self.open_decision() else {
            return self.board_moves_on_offer().into_iter().map(|legal| (legal, game.move_in_brief(legal))).collect();
        };
        let place_of = |wanted: Option<Move>| decision.options.iter().position(|one| Some(one.stands_for) == wanted);
        let (near, marked) = (place_of(near), [place_of(self.favourite()), place_of(self.probe.compared)]);
        let is_offered = |place: usize| {
            decision.has_few_options()
                || marked.contains(&Some(place))
                || near
                    .is_some_and(|near| near.abs_diff(place) == 1 || [0, decision.options.len() - 1].contains(&place))
        };
        let offered = decision.options.iter().enumerate().filter(|(place, _)| is_offered(*place));
        offered.map(|(_, option)| (option.stands_for, option.label.clone())).collect()
    }

    /// Of a game file's many moves, the best few. The others are pressed on the board.
    fn board_moves_on_offer(&self) -> Vec<Move> {
        const MANY: usize = 24;
        const FEW: usize = 12;
        let mut legal = self.editor.game.rules.position(&self.probe.moves).legal;
        if legal.len() <= MANY || self.editor.game.drawn_definition().is_none() {
            return legal;
        }
        if let Some(Ok(ratings)) = self.probe.evaluation.as_ref().map(|evaluation| &evaluation.ratings) {
            let mut ratings = ratings.to_vec();
            ratings.sort_by(|a, b| b.score.unwrap_or(f64::MIN).total_cmp(&a.score.unwrap_or(f64::MIN)));
            legal = ratings.iter().map(|rating| rating.candidate).collect();
        }
        legal.truncate(FEW);
        legal.extend(self.probe.compared.filter(|compared| !legal.contains(compared)));
        legal
    }
}

fn bundled_title_and_about(source: &Arc<Source>) -> (String, String) {
    match catalog::Named::Bundled(source.clone()).spec() {
        Ok(spec) => (spec.title(), spec.about()),
        Err(_) => (source.label(), String::new()),
    }
}
