// The ground's picture already holds its light and shadow. A small repeating tile adds what shows speed.

uniform sampler2D picture;
uniform sampler2D detail;
uniform vec4 haze;

varying vec4 places;
varying vec4 fog;

void main() {
    vec3 ground = texture2D(picture, places.xy).rgb;
    ground *= 1.0 + (texture2D(detail, places.zw).rgb - 0.25) * haze.y;
    gl_FragColor = vec4(ground * fog.a + fog.rgb, 1.0);
}
