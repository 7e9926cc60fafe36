// Places a terrain chunk around the eye. With distance each vertex slides to where the next coarser chunk has it,
// so that detail changes without a pop and neighbours of different detail meet without a crack.

attribute vec3 fine;    // x and z in grid steps from the chunk's corner, y in world units
attribute vec3 coarse;

uniform mat4 view_projection;  // with the eye at the origin
uniform vec4 chunk;     // its corner in grid steps from the anchor; where sliding starts; 1 / how long it takes
uniform vec4 anchor;    // a grid point near the eye, from the eye; the length of a grid step
uniform vec4 on_map;    // the anchor's place in the picture; a grid step's size in the picture
uniform vec4 on_lines;  // the eye's place between the lines; 1 / their spacing; the eye's height over the ground
uniform vec4 haze;      // 1 / the distance at which fog hides everything; a pixel's angle; whether lines show
uniform vec4 tint;      // a colour, and how much of it

varying vec4 places;    // in the picture, and between the lines
varying vec4 fog;       // the light that fog adds, and how much of the ground's gets through
varying vec2 sharpness; // 1 / the half width of the lines, in their spacings

void main() {
    vec2 from_eye = abs((chunk.xy + fine.xz) * anchor.w + anchor.xz);
    float reach = max(max(from_eye.x, from_eye.y), on_lines.w);
    float slide = clamp((reach - chunk.z) * chunk.w, 0.0, 1.0);
    vec3 point = fine * (1.0 - slide) + coarse * slide;
    vec2 steps = chunk.xy + point.xz;
    vec2 level = steps * anchor.w + anchor.xz;

    // Ridges rise gently over the horizon, in place of appearing at the far plane.
    float far = length(level) * haze.x;
    vec3 world = vec3(level.x, point.y * (1.0 - smoothstep(0.7, 0.95, far)) + anchor.y, level.y);
    float thickness = min(far * far * 1.15, 1.0);
    vec3 air = mix(PLUM, sky(world.y / (length(world) + 0.01)), thickness);

    places = vec4(on_map.xy + steps * on_map.zw, on_lines.xy + level * on_lines.z);
    // A line grows wider and fainter where it would be thinner than a pixel, so that it cannot flicker.
    vec2 pixel = length(world) * haze.y * on_lines.z * (1.0 + abs(level) / (abs(world.y) + 40.0));
    sharpness = haze.z / max(vec2(0.016), pixel);
    fog = mix(vec4(air * thickness, 1.0 - thickness), vec4(tint.rgb, 0.0), tint.a);
    gl_Position = view_projection * vec4(world, 1.0);
}
