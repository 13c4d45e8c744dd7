//! The cabinet, driven as a player would drive it.

mod challenges;
mod controls;
mod daily;
mod damage_model;
mod figures;
mod flow;
mod idling;
mod links;
mod maps;
mod menus;
mod picture;
mod races;
mod records;
mod records_model;
mod released;
mod results;
mod rig;
mod screens_model;
mod settings;
mod time;
mod tour;
mod understanding;
