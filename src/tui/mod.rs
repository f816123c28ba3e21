//! The full-screen game.
//!
//! A key press goes one way: terminal event → [`action`] → the [`app`]'s `update` → an [`effect`],
//! which [`services`] or the [`runtime`] carry out. Drawing only reads.

mod action;
mod app;
mod canvas;
mod context;
mod controls;
mod effect;
mod events;
mod key;
mod key_queue;
mod overlay;
mod page;
mod runtime;
mod screen;
mod screens;
mod services;
#[cfg(test)]
mod tests;
mod theme;
mod unmarked_paste;
mod wait;
mod widgets;

pub use effect::Route;
pub use runtime::run;
