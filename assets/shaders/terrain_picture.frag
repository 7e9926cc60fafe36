// The ground's picture and nothing more.

uniform sampler2D picture;

varying vec2 in_picture;
varying vec4 fog;

void main() {
    gl_FragColor = vec4(texture2D(picture, reflected(in_picture)).rgb * fog.a + fog.rgb, 1.0);
}
