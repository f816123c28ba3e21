//! Whole posts in many layouts.
