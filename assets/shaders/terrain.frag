// The ground's picture already holds its light and shadow. A faint grid of lines adds what shows speed.

uniform sampler2D picture;

varying vec4 places;
varying vec4 fog;
varying vec2 sharpness;

void main() {
    vec2 lines = max(1.0 - abs(fract(places.zw) - 0.5) * sharpness, 0.0) * sharpness;
    vec3 ground = texture2D(picture, places.xy).rgb * (1.0 + max(lines.x, lines.y) * vec3(0.008, 0.024, 0.024));
    gl_FragColor = vec4(ground * fog.a + fog.rgb, 1.0);
}
