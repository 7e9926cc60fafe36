pub mod effects;
pub mod sim;
pub mod view;
