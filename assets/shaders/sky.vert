// Covers the picture, and gives each pixel the direction in which it looks.

attribute vec2 corner;
uniform mat4 screen_to_world;
varying vec3 direction;

void main() {
    direction = (screen_to_world * vec4(corner, -1.0, 0.0)).xyz;
    gl_Position = vec4(corner, 0.0, 1.0);
}
