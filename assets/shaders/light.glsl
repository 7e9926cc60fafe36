// Ambient light, plus diffuse and specular from three lights. Stands before both of a model's shaders.

uniform vec3 ambient;
uniform vec3 directions[3];
uniform vec3 diffuses[3];
uniform vec3 speculars[3];

const float GLOSS = 0.55;

vec3 lit(vec3 paint, vec3 normal, vec3 to_eye) {
    vec3 diffuse = ambient;
    vec3 specular = vec3(0.0);
    for (int i = 0; i < 3; i++) {
        // A surface is brightest where it faces the light...
        float facing = max(dot(normal, -directions[i]), 0.0);
        diffuse += diffuses[i] * facing;
        // ...and shines where it faces halfway between the light and the eye.
        float shine = max(dot(normal, normalize(to_eye - directions[i])), 0.0);
        shine *= shine; shine *= shine; shine *= shine; shine *= shine;  // to the power 16
        specular += speculars[i] * shine * min(facing * 8.0, 1.0);
    }
    return paint * diffuse + GLOSS * specular;
}
