// Places one copy of a model. `place` and `turn` change once a copy; the rest once a vertex.

attribute vec3 position;
attribute vec3 normal;
attribute vec3 colour;
attribute vec3 glow;
attribute vec4 place;  // x, y, z and scale
attribute vec4 turn;   // a quaternion

uniform mat4 view_projection;
uniform vec4 eye;      // x, y, z, and 1 / the distance at which fog hides everything
uniform float glow_strength;

varying vec3 surface_normal;
varying vec3 to_eye;
varying vec4 surface;  // its colour, and how much of the light gets through the fog
varying vec3 added;    // its own glow, and the fog

vec3 rotate(vec3 v) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

void main() {
    vec3 world = rotate(position) * place.w + place.xyz;
    float away = distance(eye.xyz, world);
    to_eye = (eye.xyz - world) / away;
    float fog = clamp((away * eye.w - 0.6) * 2.5, 0.0, 1.0);
    surface_normal = rotate(normal);
    surface = vec4(colour, 1.0 - fog);
    added = mix(glow * glow_strength, sky(-to_eye.y), fog);
    gl_Position = view_projection * vec4(world, 1.0);
}
