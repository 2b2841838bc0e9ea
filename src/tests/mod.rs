//! The whole app with no display and no GPU, worked through real key, pointer, touch and pad events.

mod conveyor;
mod frames;
mod gamepad;
mod languages;
mod looks;
mod menus;
mod monkey;
mod pausing;
mod practice;
mod review;
mod rig;
mod settings;
mod shape;
mod timeline;
mod touch;
mod versus;
