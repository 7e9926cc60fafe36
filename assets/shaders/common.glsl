// Stands before every shader, after the palette's colours.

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
