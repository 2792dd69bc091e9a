//! The screen that is showing, and the order of a frame.

use crate::words::say;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

pub fn plugin(app: &mut App) {
    use Step::*;
    app.init_state::<Screen>().add_observer(go);
    app.configure_sets(Update, (Receive, Layout, Input, Apply, Sync, Animate, Publish).chain());
    let parts = (Draw::Begin, Draw::Bar, Draw::Screen, Draw::Overlays, Draw::End);
    app.configure_sets(Update, parts.chain().in_set(Layout));
}

/// The order of `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Files and the answers of jobs come in.
    Receive,
    /// The screen draws its panels, and says where its boards are and what they show.
    Layout,
    /// What the player or the opponent did becomes an intent.
    Input,
    /// Intents and clocks change the game, which announces the outcomes.
    Apply,
    /// Board entities catch up with what they should show.
    Sync,
    /// Whatever moves, moves.
    Animate,
    /// The status, the address and the jobs that were asked for go out.
    Publish,
}

/// The order of [`Step::Layout`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    /// Style, scale and the keys that work everywhere.
    Begin,
    /// The top bar, which takes its room from the screen.
    Bar,
    Screen,
    /// Dialogs, notices and the focus ring.
    Overlays,
    /// The boards, and the input that no control has taken, are handed on.
    End,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    Help,
    Voyage,
    FreePlay,
    Teach,
    Placement,
    Battle,
    Replay,
    Odds,
    Lab,
    Lesson,
    Practice,
    Class,
    Tour,
}

impl Screen {
    pub fn title(self) -> &'static str {
        match self {
            Self::Menu => "",
            Self::Help => say!("screen-help"),
            Self::Voyage => say!("screen-voyage"),
            Self::FreePlay => say!("screen-free-play"),
            Self::Teach => say!("screen-teach"),
            Self::Placement => say!("screen-placement"),
            Self::Battle => say!("screen-battle"),
            Self::Replay => say!("screen-replay"),
            Self::Odds => say!("screen-odds"),
            Self::Lab => say!("screen-lab"),
            Self::Lesson => say!("screen-lesson"),
            Self::Practice => say!("screen-practice"),
            Self::Class => say!("screen-class"),
            Self::Tour => say!("teach-tour"),
        }
    }

    /// Makes `view` the system that draws this screen.
    pub fn draw_with<M>(
        self,
        app: &mut App,
        view: impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, M>,
    ) {
        app.add_systems(Update, view.in_set(Draw::Screen).run_if(in_state(self)));
    }
}

/// Changes the screen. Its resource must be in place.
#[derive(Event)]
pub struct Go(pub Screen);

/// What is under the pointer and the keys has been replaced, so the second half of a double press is dropped.
#[derive(Event)]
pub struct ViewChanged;

fn go(
    go: On<Go>,
    mut commands: Commands,
    mut next: ResMut<NextState<Screen>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    next.set(go.0);
    commands.trigger(ViewChanged);
    redraw.write(RequestRedraw);
}
