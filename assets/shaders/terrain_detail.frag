// The ground at its best: its picture, which holds light and shadow, with stones tiled over it.

uniform sampler2D picture;
uniform sampler2D stones;
uniform vec4 haze;  // as in terrain.vert

varying vec2 in_picture;
varying vec3 in_tiles;
varying vec4 fog;
varying vec2 sharpness;
varying float height;

void main() {
    // Seen from above, a pattern would smear down a cliff. So a cliff gets its own, seen from the side, in flat slabs.
    vec2 above = texture2D(stones, in_tiles.xz * 0.75).rg;
    vec2 side = texture2D(stones, vec2((in_tiles.x + in_tiles.z) * 0.25, in_tiles.y * 0.7)).rg;
    float rock = steepness(texture2D(picture, reflected(in_picture)).a);
    vec2 stone = mix(above, side, smoothstep(0.4, 0.6, rock + 0.6 * (side.r - 0.5))) - vec2(0.5, 0.0);

    // Each stone takes its light from a little way off, which breaks up the picture's blurred edges. A player's own
    // picture is left in place.
    vec3 ground = texture2D(picture, reflected(in_picture + stone.r * 0.004 * haze.z)).rgb;
    // Cracks are dark, except high up, where snow lies in them.
    float crack = stone.g * mix(-0.2, 0.6, smoothstep(0.5, 0.8, height));
    vec3 shade = 1.0 + stone.r * 0.3 + crack + grid(in_tiles.xz, sharpness) * (1.0 - rock);
    gl_FragColor = vec4(ground * shade * fog.a + fog.rgb, 1.0);
}
