// Stands before every shader, after the palette's colours.

// The sky's colour at a height over the horizon, from -1 (straight down) to 1 (straight up).
// Fog uses it too, so that far things fade into just what is behind them.
vec3 sky(float height) {
    vec3 colour = mix(mix(ROSE, EMBER, 0.55), ROSE, min(abs(height) * 11.0, 1.0));
    colour = mix(colour, PLUM, clamp((abs(height) - 0.05) * 5.5, 0.0, 1.0));
    colour = mix(colour, INDIGO, clamp((height - 0.19) * 4.5, 0.0, 1.0));
    return mix(colour, NIGHT, clamp((height - 0.38) * 3.0, 0.0, 1.0));
}

// From 0 on a meadow to 1 on a cliff, given the y of the ground's normal.
float steepness(float levelness) {
    return clamp((0.85 - levelness) * 4.0, 0.0, 1.0);
}

// Every other copy of the map is a reflection. Without a GPU, this is faster than a mirrored texture.
vec2 reflected(vec2 place) {
    return 1.0 - abs(fract(place * 0.5) * 2.0 - 1.0);
}

// The light of the lines that cross the ground to show speed, one each way on every tile.
vec3 grid(vec2 in_tiles, vec2 sharpness) {
    vec2 lines = max(1.0 - abs(fract(in_tiles) - 0.5) * sharpness, 0.0) * sharpness;
    return max(lines.x, lines.y) * vec3(0.008, 0.024, 0.024);
}
