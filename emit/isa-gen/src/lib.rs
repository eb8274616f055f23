//! Turns `.isa` instruction set descriptions into tables.
