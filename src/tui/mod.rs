//! The full-screen game.
//!
//! A key press goes one way: terminal event → [`action`] → the [`app`]'s `update` → effects, which
//! [`services`] and the [`runtime`] carry out. Slow work is one of the [`jobs`]. Drawing only reads.

mod action;
mod app;
mod canvas;
mod context;
mod events;
mod jobs;
mod overlay;
mod page;
mod runtime;
mod screens;
mod services;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use runtime::{Start, run};
