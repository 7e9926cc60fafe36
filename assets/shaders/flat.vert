// Takes macroquad's own vertices to flat.frag.

attribute vec3 position;
attribute vec4 color0;
uniform mat4 Model, Projection;
varying vec4 colour;

void main() {
    colour = color0 / 255.0;
    gl_Position = Projection * Model * vec4(position, 1.0);
}
