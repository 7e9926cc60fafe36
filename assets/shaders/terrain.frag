// The ground's picture already holds its light and shadow. A faint grid of lines adds what shows speed.

uniform sampler2D picture;

varying vec4 places;
varying vec4 fog;
varying vec2 sharpness;

void main() {
    vec2 lines = max(1.0 - abs(fract(places.zw) - 0.5) * sharpness, 0.0) * sharpness;
    // Every other copy is a reflection. Without a GPU, working that out here is faster than a mirrored texture.
    vec2 reflected = 1.0 - abs(fract(places.xy * 0.5) * 2.0 - 1.0);
    vec3 ground = texture2D(picture, reflected).rgb * (1.0 + max(lines.x, lines.y) * vec3(0.008, 0.024, 0.024));
    gl_FragColor = vec4(ground * fog.a + fog.rgb, 1.0);
}
