// Places one copy of a model. `place` and `turn` change once a copy; the rest once a vertex.

attribute vec3 position;
attribute vec3 normal;
attribute vec3 paint;
attribute vec3 glow;
attribute vec4 place;  // x, y, z and scale
attribute vec4 turn;   // a quaternion

uniform mat4 view_projection;
uniform vec4 eye;      // x, y, z, and 1 / the distance at which fog hides everything
uniform float glow_strength;

// For model.frag, which lights each pixel.
varying vec3 surface_normal;
varying vec3 to_eye;
varying vec4 surface;  // its colour, and how much of the light gets through the fog
varying vec3 added;    // its own glow, and the fog
// For flat.frag, which only blends between the vertices.
varying vec4 colour;

vec3 rotate(vec3 v) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

void main() {
    vec3 world = rotate(position) * place.w + place.xyz;
    float away = distance(eye.xyz, world);
    to_eye = (eye.xyz - world) / away;
    float fog = clamp((away * eye.w - 0.6) * 2.5, 0.0, 1.0);
    surface_normal = rotate(normal);
    surface = vec4(paint, 1.0 - fog);
    added = mix(glow * glow_strength, sky(-to_eye.y), fog);
    colour = vec4(lit(paint, normalize(surface_normal), to_eye) * surface.a + added, 1.0);
    gl_Position = view_projection * vec4(world, 1.0);
}
