//! The one object that shells hold, driven as a phone would drive it.

#![allow(clippy::unwrap_used)]

mod agent;
mod approval;
mod phone;
mod shipped;
mod subscriptions;
mod tools;
