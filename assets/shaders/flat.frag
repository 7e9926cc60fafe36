// Just the corners' colours. Without a GPU that is several times as fast as a texture and blending, which matters
// for a sky.

varying vec4 colour;

void main() {
    gl_FragColor = colour;
}
