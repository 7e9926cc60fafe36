// As macroquad's own, but in full precision. On a phone's GPU its `lowp` cannot tell a sheet's pixels apart.

uniform sampler2D Texture;
varying vec2 place;
varying vec4 colour;

void main() {
    gl_FragColor = colour * texture2D(Texture, place);
}
