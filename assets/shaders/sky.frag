// The dusk gradient, and a low sun with stripes that sink through it.

uniform float time;
varying vec3 direction;

const vec3 SUN = vec3(-0.3, 0.15, -0.942);
const float SUN_RADIUS = 0.105;

void main() {
    vec3 ray = normalize(direction);
    float from_sun = distance(ray, SUN) / SUN_RADIUS;
    float up_sun = (ray.y - SUN.y) / SUN_RADIUS;
    float halo = max(1.0 - from_sun * 0.3, 0.0) * clamp(ray.y * 20.0, 0.0, 1.0);
    float stripes = abs(fract(up_sun * 5.0 + time * 0.3) - 0.5) * 2.0 + up_sun * 0.55 - 0.1;
    float disc = clamp(min((1.0 - from_sun) * 80.0, stripes * 10.0), 0.0, 1.0);
    vec3 sun = mix(EMBER, AMBER, clamp(up_sun * 0.7 + 0.7, 0.0, 1.0));
    gl_FragColor = vec4(mix(mix(sky(ray.y), EMBER, halo * halo * 0.7), sun, disc), 1.0);
}
