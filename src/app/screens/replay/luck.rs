//! What follows a race: who wins how many of a thousand, and where this one stands among them.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::stadium::Stadium;
use super::{places, words};
use crate::app::gameplay::luck::Luck;
use crate::app::gameplay::playback::ReplayIntent;
use crate::app::gameplay::watch::Watch;
use crate::app::platform::Platform;
use crate::app::screens::lab::spread;
use crate::app::ui::gui::Display;
use crate::app::ui::layout::{self, Cut, GAP};
use crate::app::ui::{caption, theme, widgets};
use crate::arena::RaceWins;
use crate::bots::BotSpec;
use crate::play::{Caveat, Seek, Standing};
use crate::words::{listed, say};

/// Draws the verdict and the charts, and returns them in words.
pub fn show(
    ui: &mut Ui,
    commands: &mut Commands,
    mut room: Rect,
    race: &Stadium,
    luck: &Luck,
) -> String {
    let palette = ui.palette();
    let verdict = verdict(race, luck);
    caption::bold(&verdict, 32.0).centred().paint(ui, room.cut_top(places::headline_height(ui)));
    let method = describe_method(race, luck);
    let foot = room.cut_bottom(if ui.is_portrait() { 56.0 } else { 38.0 });
    caption::plain(&method, 16.0).centred().colour(palette.muted).paint(ui, foot);
    if luck.tally.races == 0 {
        return verdict;
    }
    let wins = wins_bar(ui, room.cut_top(if ui.is_portrait() { 84.0 } else { 64.0 }), race, luck);
    room.gap_top();
    let size = if ui.is_portrait() { 16.0 } else { 24.0 };
    let chart = widgets::card(ui, room);
    if let Some(axes) =
        spread::distribution(ui, commands, chart, &luck.run.plan, &luck.run.report, size)
    {
        for (row, game) in race.playback().tracks().enumerate() {
            let shots = game.shots().len();
            let [top, bottom] = [0.46, -0.42]
                .map(|edge| axes.position_from_point(&[shots as f64, edge - row as f64].into()));
            let x = top.x.clamp(axes.frame().left(), axes.frame().right());
            ui.painter().vline(x, top.y..=bottom.y, (4.0, palette.focus));
            let text = say!("luck-this-race", count = shots);
            let label = ui.painter().layout_no_wrap(text, theme::bold(size), theme::INK);
            let size = label.size() + vec2(14.0, 4.0);
            // The flag flies away from the tallest bars, unless that would take it off the chart.
            let is_below_median = (shots as f64) < luck.run.report.bots[row].median;
            let flies_left =
                x + size.x > chart.right() || is_below_median && x - size.x > chart.left();
            let corner = if flies_left { Align2::RIGHT_TOP } else { Align2::LEFT_TOP };
            let flag = corner.anchor_size([x, top.y].into(), size);
            ui.painter().rect_filled(flag, 4.0, theme::YELLOW);
            ui.painter().galley(flag.min + vec2(7.0, 2.0), label, theme::INK);
        }
    }
    format!("{verdict} {} {method}", words::sentence(wins))
}

fn verdict(race: &Stadium, luck: &Luck) -> String {
    let RaceWins { races, ref wins, .. } = luck.tally;
    if luck.run.is_running() {
        return say!("luck-running", done = races, count = luck.run.target);
    }
    let (track, has_won) = match &race.standing {
        Standing::Won { games, .. } if games.len() == 1 => (games[0], true),
        _ => ((0..wins.len()).max_by_key(|&bot| wins[bot]).unwrap_or(0), false),
    };
    let name = &race.names[track];
    let won = wins[track];
    // The share of the races that it would win if all the bots were equally good.
    let fair_share = 1.0 / wins.len() as f64;
    match won as f64 / races as f64 {
        _ if !has_won => say!("luck-after-tie", name = name, wins = won, races = races),
        0.9.. => say!("luck-no", name = name, wins = won, races = races),
        share if share > 1.2 * fair_share => {
            say!("luck-partly", name = name, wins = won, races = races)
        }
        _ => say!("luck-yes", name = name, wins = won, races = races),
    }
}

/// Which bots played the races, and on which fleets.
fn describe_method(race: &Stadium, luck: &Luck) -> String {
    let ours = say!("luck-whose", names = listed(luck.run.plan.bots.iter().map(BotSpec::title)));
    // Our own records spell a bot exactly as the command line does.
    let mut players = race.playback().tracks().zip(&luck.run.plan.bots);
    let is_our_record = players.all(|(game, bot)| game.player == bot.to_string());
    let origin = (!is_our_record).then(|| say!("luck-other-program"));
    let fleets = match race.playback().tracks().next().and_then(Caveat::of) {
        Some(Caveat::Hiding) => Some(say!("luck-hiding-fleets")),
        Some(Caveat::PlacedByPerson) => Some(say!("luck-random-fleets")),
        Some(Caveat::Clues) | None => None,
    };
    [Some(ours.as_str()), fleets, origin].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// One bar, shared out by wins, under each bot's count. Returns the counts in words.
fn wins_bar(ui: &Ui, mut rect: Rect, race: &Stadium, luck: &Luck) -> String {
    let palette = ui.palette();
    let tally = &luck.tally;
    let mut parts: Vec<_> = (race.names.iter().zip(&tally.wins).zip(&luck.run.report.bots))
        .map(|((name, &wins), bot)| {
            (say!("luck-wins", name = name, count = wins), wins, palette.player(&bot.label))
        })
        .collect();
    if tally.ties() > 0 {
        let ties = (say!("luck-ties", count = tally.ties()), tally.ties(), palette.muted);
        parts.insert(parts.len() / 2, ties);
    }
    let bar = rect.cut_bottom(22.0);
    let mut left = bar.left();
    for (place, (text, wins, ink)) in layout::tiles(rect, parts.len(), parts.len()).zip(&parts) {
        let width = bar.width() * *wins as f32 / tally.races as f32;
        ui.painter().rect_filled(bar.with_min_x(left).with_max_x(left + width), 0.0, *ink);
        left += width;
        caption::bold(text, 28.0).centred().colour(*ink).paint(ui, place);
    }
    listed(parts.into_iter().map(|(text, ..)| text))
}

/// Takes room at the bottom for what can be watched next.
pub fn buttons(
    ui: &mut Ui,
    commands: &mut Commands,
    room: &mut Rect,
    race: &Stadium,
    luck: &Luck,
    platform: &Platform,
) {
    let seed = luck.run.plan.seed;
    let offered =
        [(say!("luck-closest"), luck.tally.closest), (say!("luck-upset"), luck.tally.upset)];
    let mut others: Vec<_> =
        offered.into_iter().filter_map(|(label, game)| Some((label, game?))).collect();
    others.dedup_by_key(|&mut (_, game)| game);
    others.retain(|&(_, game)| race.replay.race_number() != Some(game));

    // The row keeps four places, so that no button moves when an upset turns up.
    let columns = if ui.is_portrait() { 2 } else { 4 };
    let height = (ui.spacing().interact_size.y.max(44.0) + GAP) * (4 / columns) as f32 - GAP;
    let row = layout::centred(room.cut_bottom(height), vec2(1000.0, height));
    let places: Vec<_> = layout::tiles(row, columns, 4).collect();
    if widgets::fitted(ui, places[0], false, say!("luck-back")).clicked() {
        commands.trigger(ReplayIntent::Seek(Seek::By(-1)));
    }
    if widgets::fitted(ui, places[1], true, say!("luck-again")).clicked() {
        commands.trigger(Watch::Rematch(luck.race(platform.fresh_seed(), 0)));
    }
    for (&place, (label, game)) in places[2..].iter().zip(others) {
        if widgets::fitted(ui, place, false, label).clicked() {
            commands.trigger(Watch::Rematch(luck.race(seed, game)));
        }
    }
}
