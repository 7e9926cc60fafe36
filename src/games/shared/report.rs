//! What `ufo sim` prints of either shooter.

#[derive(serde::Serialize)]
pub struct Report<Position> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shields: Option<u32>,
    pub player: Position,
    pub enemies: Vec<Position>,
    pub missiles: Vec<Position>,
}
