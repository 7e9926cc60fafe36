// Places a terrain chunk around the eye. With distance each vertex slides to where the next coarser chunk has it,
// so that detail changes without a pop and neighbours of different detail meet without a crack.

attribute vec3 fine;    // x and z in grid steps from the chunk's corner, y in world units
attribute vec3 coarse;
attribute vec4 fine_paint;  // the ground's picture there, from 0 to 255. Its alpha says how level the ground is.
attribute vec4 coarse_paint;

uniform mat4 view_projection;  // with the eye at the origin
uniform vec4 chunk;     // its corner in grid steps from the anchor; where sliding starts; 1 / how long it takes
uniform vec4 anchor;    // a grid point near the eye, from the eye; the length of a grid step
uniform vec4 on_map;    // the anchor's place in the picture; a grid step's size in the picture
uniform vec4 on_tiles;  // the eye's place on the tiles; 1 / their size; the eye's height over the ground
uniform vec4 haze;      // 1 / the distance that fog hides; a pixel's angle; 0 for a player's picture; 1 / the peak
uniform vec4 tint;      // a colour, and how much of it
uniform float brightness;

// Each of the three fragment shaders takes some of these.
varying vec2 in_picture;
varying vec3 in_tiles;
varying vec4 fog;       // the light that fog adds, and how much of the ground's gets through
varying vec4 painted;   // the vertex's colour through the fog, and how strongly layers of rock show
varying vec2 sharpness; // 1 / the half width of the lines, in tiles
varying float height;   // from 0 to 1

void main() {
    vec2 from_eye = abs((chunk.xy + fine.xz) * anchor.w + anchor.xz);
    float reach = max(max(from_eye.x, from_eye.y), on_tiles.w);
    float slide = clamp((reach - chunk.z) * chunk.w, 0.0, 1.0);
    vec3 point = fine * (1.0 - slide) + coarse * slide;
    vec2 steps = chunk.xy + point.xz;
    vec2 level = steps * anchor.w + anchor.xz;

    // Ridges rise gently over the horizon, in place of appearing at the far plane.
    float far = length(level) * haze.x;
    vec3 world = vec3(level.x, point.y * (1.0 - smoothstep(0.7, 0.95, far)) + anchor.y, level.y);
    gl_Position = view_projection * vec4(world, 1.0);

    float thickness = min(far * far * 1.15, 1.0);
    vec3 air = mix(sky_colours[2].rgb, sky(world.y / (length(world) + 0.01)), thickness);
    // In the dark, the sky's own colour lights the ground.
    vec3 skylight = sky_colours[2].rgb * 0.35 * (1.0 - brightness);
    vec4 through_air = mix(vec4(skylight, brightness), vec4(air, 0.0), thickness);
    fog = mix(through_air, vec4(tint.rgb, 0.0), tint.a);

    in_picture = on_map.xy + steps * on_map.zw;
    in_tiles = vec3(on_tiles.x, 0.0, on_tiles.y) + vec3(level.x, point.y, level.y) * on_tiles.z;
    // Layers of rock that rise and fall show speed, as level ones would not.
    in_tiles.y += 0.1 * sin(in_tiles.z * 1.5708);
    height = point.y * haze.w;

    vec4 paint = mix(fine_paint, coarse_paint, slide) / 255.0;
    float rock = steepness(paint.a);
    float pixel = length(world) * haze.y * on_tiles.z;
    painted = vec4(paint.rgb * fog.a + fog.rgb, rock * fog.a * min(0.015 / pixel, 1.0));
    // A line grows wider and fainter where it would be thinner than a pixel, so that it cannot flicker.
    vec2 width = max(vec2(0.012), pixel * (1.0 + abs(level) / (abs(world.y) + 40.0)));
    sharpness = haze.z * fog.a / width;
}
