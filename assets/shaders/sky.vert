// The gradient and the sun's halo, worked out at the corners of a coarse grid over the picture.

attribute vec2 corner;
uniform mat4 screen_to_world;
uniform vec3 sun;
varying vec4 colour;

void main() {
    vec3 ray = normalize((screen_to_world * vec4(corner, -1.0, 0.0)).xyz);
    float halo = max(1.0 - distance(ray, sun) * 2.8, 0.0) * clamp(ray.y * 20.0, 0.0, 1.0);
    colour = vec4(mix(sky(ray.y), EMBER, halo * halo * clamp(sun.y * 7.0, 0.0, 0.7)), 1.0);
    gl_Position = vec4(corner, 0.0, 1.0);
}
