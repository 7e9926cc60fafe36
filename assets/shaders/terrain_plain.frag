// The vertices' colours, layers of rock, and the grid. It reads no texture, because that is slow without a GPU.

varying vec3 in_tiles;
varying vec4 painted;
varying vec2 sharpness;

void main() {
    // Steps of the golden ratio never repeat, so each layer gets a shade of its own.
    float layer = fract(floor(in_tiles.y * 7.0) * 0.618) - 0.5;
    vec3 shade = 1.0 + 0.4 * layer * painted.a + grid(in_tiles.xz, sharpness) * (1.0 - painted.a);
    gl_FragColor = vec4(painted.rgb * shade, 1.0);
}
