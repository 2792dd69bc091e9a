//! A race as it stands once its shells have landed: the tracks, the key and the graph.

use bevy_egui::egui::{Color32, Rect, Ui};

use super::places::{self, Controls, Places};
use super::{captions, graph, track, words};
use crate::app::board::Boards;
use crate::app::board::legend::{self, Mark, Scale};
use crate::app::gameplay::playback::Replay;
use crate::app::services::preferences::Preferences;
use crate::app::slides::{Heading, Slides};
use crate::app::ui::caption;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::Cut;
use crate::app::ui::theme::Palette;
use crate::app::ui::words::terms;
use crate::play::{Playback, Standing, Switch};
use crate::words::say;

pub struct Stadium<'a> {
    pub replay: &'a Replay,
    pub preferences: &'a Preferences,
    /// How many shots have landed on each track.
    pub shots: usize,
    /// Each track's name.
    pub names: Vec<String>,
    pub standing: Standing,
}

impl<'a> Stadium<'a> {
    pub fn new(replay: &'a Replay, preferences: &'a Preferences, shots: usize) -> Self {
        let playback = &replay.playback;
        let names = words::names(playback);
        Self { replay, preferences, shots, names, standing: playback.standing(shots) }
    }

    pub fn playback(&self) -> &'a Playback {
        &self.replay.playback
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.replay.is_on(switch, self.preferences)
    }

    /// Whether the viewer sees the ships that are still hidden. A room that is guessing does not.
    pub fn shows_fleet(&self) -> bool {
        self.is_on(Switch::Reveal) && !self.is_on(Switch::Predict)
    }

    /// A colour for each track. A bot keeps its own, and any other player gets one that is free.
    pub fn inks(&self, palette: &Palette) -> Vec<Color32> {
        let own: Vec<_> =
            self.playback().tracks().map(|game| palette.player(&game.player)).collect();
        let mut free = palette.series.into_iter().rev().filter(|ink| !own.contains(ink));
        let inks = own.iter().enumerate().map(|(track, &ink)| {
            let is_unique = ink != palette.muted && !own[..track].contains(&ink);
            if is_unique { ink } else { free.next().unwrap_or(ink) }
        });
        inks.collect()
    }

    /// The heading of a picture of the race.
    pub fn heading(&self) -> Heading {
        let record = self.playback().record();
        // A file's name is worded in English, so the names are worded again.
        let title = match &words::names(self.playback())[..] {
            [alone] => alone.clone(),
            [first, second] => say!("replay-title-two", first = first, second = second),
            names => say!("replay-title-many", count = names.len()),
        };
        Heading { title, terms: terms(&record.rules, record.seed) }
    }

    /// The caption of a turning point, or else how the race stands.
    pub fn headline(&self) -> String {
        captions::turning_point(self).unwrap_or_else(|| words::standing(self))
    }

    pub fn paint_headline(&self, ui: &Ui, rect: Rect) {
        let palette = ui.palette();
        let moment = self.playback().moment(self.shots);
        let ink = match (&self.standing, moment) {
            (Standing::Won { .. }, _) => palette.good,
            (_, Some(moment)) if moment.point.is_lesson() => palette.focus,
            _ => palette.text,
        };
        caption::bold(&self.headline(), 28.0).centred().colour(ink).paint(ui, rect);
    }

    /// Draws everything but the headline and the controls. Returns each track in words.
    pub fn show(
        &self,
        ui: &Ui,
        boards: &mut Boards,
        slides: &mut Slides,
        places: &Places,
    ) -> String {
        let inks = self.inks(ui.palette());
        let heading = || Heading { title: say!("replay-chart-title").into(), ..self.heading() };
        slides.offer(ui, places.graph, heading, |ui, _, room| graph::show(ui, room, self, &inks));
        graph::show(ui, places.graph, self, &inks);
        self.key(ui, places.key);
        let mut sentences = Vec::new();
        for (track, &place) in places.tracks.iter().enumerate() {
            sentences.push(track::show(ui, boards, slides, place, self, track, inks[track]));
        }
        sentences.join(" ")
    }

    /// The whole race with its headline, for a picture or a frame of a film.
    pub fn show_on_slide(&self, ui: &Ui, boards: &mut Boards, mut room: Rect) {
        self.paint_headline(ui, room.cut_top(places::headline_height(ui) - 6.0));
        let places = places::arrange(ui, room, self.names.len(), Controls::None);
        self.show(ui, boards, &mut Slides::default(), &places);
    }

    fn key(&self, ui: &Ui, rect: Rect) {
        // The first map stands for them all, so that the key holds still while maps come and go.
        let games = self.playback().tracks();
        let maps =
            games.filter_map(|game| game.thinking().iter().find_map(|shot| shot.heat.as_ref()));
        let scale = maps.map(Scale::of).reduce(|a, b| if a == b { a } else { Scale::Score });
        let scale = scale.filter(|_| self.is_on(Switch::Heat) || self.is_on(Switch::Predict));
        let mut marks = vec![Mark::Next, Mark::Hit, Mark::Miss];
        marks.extend(self.shows_fleet().then_some(Mark::HiddenShip));
        legend::key(ui, rect, scale, &marks, if ui.is_portrait() { 16.0 } else { 24.0 });
    }
}
