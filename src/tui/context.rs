//! What every screen can read.

use std::time::Duration;

use crate::settings::Settings;

/// The settings and the passing facts that the app keeps for its screens.
#[derive(Default)]
pub struct Context {
    pub settings: Settings,
    /// Whether `NO_COLOR` is set.
    pub bans_colour: bool,
    /// Time since launch, as of the latest event.
    pub now: Duration,
    /// How far the screen could scroll when it was last drawn.
    pub scroll_limit: usize,
    /// Whether the last use of the saved data failed.
    pub is_unsaved: bool,
    /// Whether the player needs no standing explanations. It changes only as a screen opens.
    pub is_regular: bool,
}
