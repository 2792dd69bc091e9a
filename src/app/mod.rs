//! The game in a window: Bevy plugins over the Bevy-free `play` module.
//!
//! Each folder imports only from those after it:
//! `launch → screens → gameplay → slides → board, sound → ui → services → platform → outcomes, frame`.

mod board;
mod frame;
mod gameplay;
mod launch;
mod outcomes;
mod platform;
mod reader;
mod screens;
mod services;
mod slides;
mod sound;
#[cfg(test)]
mod tests;
mod ui;

pub use launch::*;
