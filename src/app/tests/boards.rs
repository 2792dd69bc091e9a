//! The boards' entities, and the outcomes that they listen to.

use bevy::mesh::VertexAttributeValues;
use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::driver::{Driver, ENEMY, OWN};
use crate::app::board::effects::{Effect, EffectKind};
use crate::app::board::heatmap::Heatmap;
use crate::app::board::{Geometry, Look};
use crate::app::gameplay::opponent::Opponent;
use crate::app::outcomes::{BoardId, ShellLanded, ShipSunk, Victory};
use crate::app::ui::theme::{Palette, to_bevy};
use crate::rules::Cell;

#[derive(Resource, Default)]
struct Heard(Vec<String>);

fn listening(mut game: Driver) -> Driver {
    game.app.init_resource::<Heard>();
    game.app.add_observer(|shot: On<ShellLanded>, mut heard: ResMut<Heard>| {
        heard.0.push(format!("{:?} {:?}", shot.board, shot.shot))
    });
    game.app.add_observer(|sunk: On<ShipSunk>, mut heard: ResMut<Heard>| {
        heard.0.push(format!("sunk {:?}", sunk.name.map(|name| name.text())))
    });
    game.app.add_observer(|_: On<Victory>, mut heard: ResMut<Heard>| heard.0.push("won".into()));
    game
}

fn heard(game: &mut Driver) -> Vec<String> {
    std::mem::take(&mut game.app.world_mut().resource_mut::<Heard>().0)
}

fn effects(game: &mut Driver) -> Vec<EffectKind> {
    game.app
        .world_mut()
        .query::<&Effect>()
        .iter(game.app.world())
        .map(|effect| effect.kind)
        .collect()
}

/// The colour that the first track's heat mesh has at each cell, if it has a tile there.
fn heat_colours(game: &mut Driver) -> Vec<Option<[u8; 3]>> {
    let world = game.app.world_mut();
    let mut layers = world.query_filtered::<(&ChildOf, &Mesh2d), With<Heatmap>>();
    let (board, mesh) = layers
        .iter(world)
        .find(|(board, _)| world.get(board.parent()) == Some(&BoardId::Attack(0)))
        .unwrap();
    let (geometry, mesh) = (
        world.get::<Geometry>(board.parent()).unwrap(),
        world.resource::<Assets<Mesh>>().get(mesh).unwrap(),
    );
    let positions = mesh.attribute(Mesh::ATTRIBUTE_POSITION).unwrap().as_float3().unwrap();
    let Some(VertexAttributeValues::Float32x4(colours)) = mesh.attribute(Mesh::ATTRIBUTE_COLOR)
    else {
        panic!("no colours")
    };
    let mut found = vec![None; geometry.grid.area()];
    for (&[x, y, _], &colour) in
        positions.iter().zip(colours).filter(|(_, colour)| colour[3] == 1.0)
    {
        let cell = geometry.cell(bevy_egui::egui::pos2(x, -y)).unwrap();
        found[geometry.grid.index(cell)] =
            Some(Srgba::from(LinearRgba::from_f32_array(colour)).to_u8_array_no_alpha());
    }
    found
}

#[test]
fn the_heat_mesh_has_each_open_cells_colour_and_follows_the_replay() {
    let mut game = Driver::open("screen=replay&shot=7");
    for _ in 0..2 {
        game.wait(1.0);
        let (scene, palette) = (game.scene(0).clone(), Palette::of(default()));
        let cells = &scene.heat.as_ref().unwrap().cells;
        let is_open = |index| {
            scene.shots.iter().all(|shot| scene.grid.index(shot.cell) != index)
                && cells[index] > 0.0
        };
        let hottest =
            (0..100).filter(|&index| is_open(index)).map(|index| cells[index]).fold(0.0, f64::max);
        let colour = |index: usize| {
            to_bevy(palette.heat((cells[index] / hottest) as f32)).to_srgba().to_u8_array_no_alpha()
        };
        let expected: Vec<_> =
            (0..100).map(|index| is_open(index).then(|| colour(index))).collect();
        assert!(expected.iter().any(Option::is_some));
        assert_eq!(heat_colours(&mut game), expected);
        game.key(Key::PageDown);
    }
    game.write("h");
    game.wait(1.0);
    assert_eq!(heat_colours(&mut game), [None; 100]);
}

#[test]
fn a_replay_announces_what_its_battle_did_and_a_jump_announces_nothing() {
    let mut game = listening(Driver::battle_of("rules=quick&seed=2"));
    game.win();
    let battle = heard(&mut game);
    assert_eq!(battle.iter().filter(|line| line.starts_with("Attack(0)")).count(), 9);
    assert_eq!(battle[battle.len() - 2..], ["sunk Some(\"Destroyer\")", "won"]);

    game.clicks(&["More", "Watch the replay"]);
    game.wait(50.0);
    // The replay has the player's own fleet on the left, so its boards are numbered the other way.
    let mut replay: Vec<_> = heard(&mut game)
        .iter()
        .map(|line| line.replace("k(0", "k(2").replace("k(1", "k(0").replace("k(2", "k(1"))
        .collect();
    let mut battle = battle;
    [&mut replay, &mut battle].into_iter().for_each(|lines| lines.sort());
    assert_eq!(replay, battle);
    [Key::Home, Key::End, Key::PageUp].into_iter().for_each(|key| game.key(key));
    assert_eq!(heard(&mut game), Vec::<String>::new());
}

#[test]
fn a_shot_flies_then_bursts_and_its_ship_sinks_when_it_lands() {
    let mut game = Driver::battle_of("size=2x1&fleet=1&seed=1");
    let cell =
        game.battle().yours().fleet().layout()[0].cells(&game.scene(ENEMY).grid).next().unwrap();
    game.watches_shells = true;
    game.tap(game.at(ENEMY, cell));
    assert!(game.battle().is_over(), "the game does not wait for the picture");
    assert!(effects(&mut game).is_empty() && game.ships(ENEMY).is_empty());
    assert!(!game.shows("win") && !game.shows("Play again"), "{:?}", game.texts());
    game.wait(0.8);
    assert!(effects(&mut game).contains(&EffectKind::Confetti) && game.shows("You win"));
    game.wait(0.3);
    assert!(game.ships(ENEMY)[0].look == Look::Sunk && game.shows("Victory!"));
    game.wait(5.0);
    assert!(effects(&mut game).is_empty() && !game.shows("Victory!"));
}

#[test]
fn a_battle_tells_no_result_before_its_shell_lands_and_takes_the_next_shot_meanwhile() {
    let mut game = Driver::battle_of("rules=quick&seed=1&opponent=markov&thinking=1");
    let first_map = game.scene(OWN).heat.clone();
    game.watches_shells = true;
    game.enter("0,0");
    assert_eq!(game.turns(), (1, 1));
    assert!(game.scene(ENEMY).shots.is_empty() && !game.shows("(0,0)") && !game.shows("fired at"));
    game.wait(0.4);
    assert!(game.shows("You fired at (0,0)") && !game.shows("Markov fired at"));
    assert!(game.scene(OWN).shots.is_empty() && game.scene(OWN).heat == first_map);
    game.enter("1,1");
    assert_eq!(game.turns(), (2, 2));
    game.wait(1.5);
    assert_eq!([ENEMY, OWN].map(|board| game.scene(board).shots.len()), [2, 2]);
    assert!(game.shows("Markov fired at") && game.scene(OWN).heat != first_map);
}

#[test]
fn on_a_phone_a_board_stays_large_until_the_shot_at_it_has_been_seen() {
    let mut game = Driver::battle_of("screen=play&rules=quick&plot-it=1");
    game.resize(390.0, 664.0);
    let is_large = |game: &Driver, board| game.boards().nth(board).unwrap().1.paper.width() > 300.0;
    game.watches_shells = true;
    game.enter("0,0");
    game.wait(0.6);
    assert!(is_large(&game, ENEMY) && game.scene(ENEMY).shots.len() == 1);
    game.wait(1.0);
    let crate::play::Phase::Plot(called) = game.battle().phase() else { panic!() };
    game.tap(game.at(OWN, called));
    game.wait(0.6);
    assert!(is_large(&game, OWN) && game.scene(OWN).shots.len() == 1);
    game.wait(1.0);
    assert!(is_large(&game, ENEMY));
}

#[test]
fn with_reduced_motion_nothing_flies() {
    let mut game = Driver::battle_of("rules=classic&seed=1&still=1");
    game.watches_shells = true;
    game.tap(game.at(ENEMY, Cell { row: 0, col: 0 }));
    assert_eq!((game.turns(), effects(&mut game)), ((1, 1), Vec::new()));
    assert_eq!(game.scene(OWN).shots.len(), 1);
}

#[test]
fn the_opponent_resource_fires_the_shot_that_it_had_ready_and_only_a_bot_has_one() {
    let mut game = Driver::battle_of("rules=quick&seed=1&opponent=markov");
    for shot in ["0,0", "1,1", "2,2"] {
        let ready = game.app.world().resource::<Opponent>().decision().unwrap().clone();
        game.enter(shot);
        assert_eq!(game.scene(OWN).shots.last().unwrap().cell, ready.cell);
    }
    game.clicks(&["‹ Menu", "Free play", "Two players", "Start", "Place my fleet", "Start"]);
    assert!(!game.app.world().contains_resource::<Opponent>());
}
