//! The whole game, headless: real systems and real egui, driven by pointer and key events.

mod battle;
mod boards;
mod classroom;
mod crawl;
mod driver;
mod host;
mod lab;
mod languages;
mod listener;
mod monkey;
mod names;
mod odds;
mod placement;
mod presenting;
mod privacy;
mod reader;
mod replay;
mod rivals;
mod saves;
mod slides;
mod slips;
mod sound;
mod storage;
mod story;
mod tour;
mod truth;
