// Stands before every shader, after the palette's colours.

// The sky's colour at a height over the horizon, from -1 (straight down) to 1 (straight up).
// Fog uses it too, so that far things fade into just what is behind them.
vec3 sky(float height) {
    vec3 colour = mix(mix(ROSE, EMBER, 0.55), ROSE, min(abs(height) * 11.0, 1.0));
    colour = mix(colour, PLUM, clamp((abs(height) - 0.05) * 5.5, 0.0, 1.0));
    colour = mix(colour, INDIGO, clamp((height - 0.19) * 4.5, 0.0, 1.0));
    return mix(colour, NIGHT, clamp((height - 0.38) * 3.0, 0.0, 1.0));
}
