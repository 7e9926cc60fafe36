// Lights each pixel.

varying vec3 surface_normal;
varying vec3 to_eye;
varying vec4 surface;
varying vec3 added;

void main() {
    gl_FragColor = vec4(lit(surface.rgb, normalize(surface_normal), to_eye) * surface.a + added, 1.0);
}
