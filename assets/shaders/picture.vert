// Takes macroquad's own vertices to picture.frag.

attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Model, Projection;
varying vec2 place;
varying vec4 colour;

void main() {
    place = texcoord;
    colour = color0 / 255.0;
    gl_Position = Projection * Model * vec4(position, 1.0);
}
