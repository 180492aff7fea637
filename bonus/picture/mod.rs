//! Pictures of a maze. A scene says what is where, and each other file is one way to show it.

pub mod animation;
mod deflate;
pub mod file;
pub mod html;
pub mod numbered;
pub mod pieces;
pub mod png;
pub mod scene;
pub mod svg;
pub mod symbols;
pub mod terminal;
