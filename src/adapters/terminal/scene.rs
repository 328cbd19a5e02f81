//! What the events of a match have left to be seen.

use crate::adapters::wording::{self, Voice};
use crate::boundaries::Event;
use crate::entities::{Game, Mark, PerMark, Player, Position, Rules, Score};

/// All that the playing screen shows. It follows the events, and decides nothing.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The manner in which the game speaks.
    pub voice: Voice,
    /// Who holds each mark.
    pub players: PerMark<Player>,
    /// The game as it stands.
    pub game: Game,
    /// The score of the match.
    pub score: Score,
    /// The cell that Enter would play.
    pub cursor: Position,
    /// The latest news, in words.
    pub notice: String,
}

impl Scene {
    /// The first game of a match.
    pub fn new(voice: Voice, players: PerMark<Player>, game: Game) -> Option<Self> {
        Some(Self {
            voice,
            notice: voice.start(&players, &game),
            cursor: centre(game.rules())?,
            players,
            game,
            score: Score::default(),
        })
    }

    /// Takes in one event.
    pub fn follow(&mut self, event: Event) {
        let voice = self.voice;
        match event {
            Event::Started { players, game } => {
                // The players have swapped marks, and their wins go with them.
                self.score.wins.swap();
                self.notice = voice.start(&players, &game);
                self.cursor = centre(game.rules()).unwrap_or(self.cursor);
                (self.players, self.game) = (players, game);
            }
            Event::Moved {
                player,
                mark,
                position,
                game,
            } => (self.notice, self.game) = (voice.moved(&player, mark, position), game),
            Event::Hinted(advice) => {
                (self.notice, self.cursor) = (wording::hint(advice), advice.position);
            }
            Event::Undone(game) => (self.notice, self.game) = (wording::UNDONE.to_owned(), game),
            Event::Rejected(refusal) => self.notice = wording::refusal(refusal, None),
            Event::Ended { game, .. } => self.game = game,
            Event::Scored { score, .. } => self.score = score,
            Event::Reviewed { player, mistake } => {
                self.notice = wording::review(&player, mistake, voice);
            }
            _ => {}
        }
    }

    /// Whether a person is to move.
    pub fn is_a_persons_turn(&self) -> bool {
        let to_move = self.game.to_move();
        to_move.is_some_and(|mark| self.players[mark].is_person())
    }

    /// The moves so far, each with the mark that made it.
    pub fn moves(&self) -> impl Iterator<Item = (Mark, Position)> + '_ {
        let with_mark = |&position| Some((self.game.board().mark_at(position)?, position));
        self.game.moves().iter().filter_map(with_mark)
    }
}

fn centre(rules: Rules) -> Option<Position> {
    let size = rules.size();
    Position::at(size.height().div_ceil(2), size.width().div_ceil(2), size)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundaries::{Advice, Why};
    use crate::entities::examples::{cell, game_after, red_and_blue};

    fn scene() -> Scene {
        Scene::new(Voice::Plain, red_and_blue(), game_after(&[])).unwrap()
    }

    #[test]
    fn a_hint_takes_the_cursor_from_the_centre_to_its_cell() {
        let mut scene = scene();
        assert_eq!(scene.cursor, cell(5));
        let (position, why) = (cell(3), Why::Block);
        scene.follow(Event::Hinted(Advice { position, why }));
        assert_eq!(scene.cursor, cell(3));
    }

    #[test]
    fn the_wins_follow_the_players_into_the_next_game() {
        let (mut scene, mut players, game) = (scene(), red_and_blue(), game_after(&[]));
        scene.score.wins.x = 2;
        players.swap();
        scene.follow(Event::Started { players, game });
        assert_eq!(scene.score.wins, PerMark { x: 0, o: 2 });
    }
}
