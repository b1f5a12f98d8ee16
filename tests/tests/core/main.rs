//! The whole Core without its views, with a mock server as the model.

#![allow(clippy::unwrap_used)]

mod agent;
mod approval;
mod battery;
mod chat;
mod models;
mod open_apps;
mod questions;
mod review;
mod shipped;
mod steering;
mod tools;
