// Stands before the shaders that draw the sky or fog.

uniform vec4 sky_colours[5];  // from the horizon up

// The sky's colour at a height over the horizon, from -1 (straight down) to 1 (straight up).
// Fog uses it too, so that far things fade into just what is behind them.
vec3 sky(float height) {
    vec4 colour = mix(sky_colours[0], sky_colours[1], min(abs(height) * 11.0, 1.0));
    colour = mix(colour, sky_colours[2], clamp((abs(height) - 0.05) * 5.5, 0.0, 1.0));
    colour = mix(colour, sky_colours[3], clamp((height - 0.19) * 4.5, 0.0, 1.0));
    return mix(colour, sky_colours[4], clamp((height - 0.38) * 3.0, 0.0, 1.0)).rgb;
}
