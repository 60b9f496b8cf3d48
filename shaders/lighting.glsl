// The lighting model of opaque and translucent surfaces. Requires colour.glsl, constants.glsl and
// gbuffer.glsl.

uniform samplerCube u_environment;

const float SPECULAR_STRENGTH = 0.5;

struct Surface {
    vec3 position, normal; // in view space
    vec3 albedo, emission;
    int flags;
};

vec3 sample_environment(vec3 direction) {
    return convert_to_linear(textureLod(u_environment, rotate_to_cube_map(direction), 0.0).rgb);
}

vec3 compute_rim_light(vec3 normal) {
    float edge = 1.0 - abs(normal.z);
    return edge * (edge * edge) * (edge * edge) * sample_environment(normal);
}

vec3 compute_directional_light(int i, vec3 normal) {
    return LIGHT_COLOUR(i) * max(dot(normal, LIGHT_DIRECTION(i)), 0.0);
}

// Phong shading, with Schlick's rational approximation of pow.
vec3 compute_point_light(int i, Surface surface, vec3 reflection) {
    vec3 to_light = POINT_POSITION(i) - surface.position;
    float squared = dot(to_light, to_light) + 1.0;
    float attenuation = max(1.0 - squared * POINT_INVERSE_RADIUS_SQUARED(i), 0.0);
    float inverse = inversesqrt(squared);
    float diffuse = max(dot(surface.normal, to_light) * inverse, 0.0);
    float cosine = clamp(dot(reflection, to_light) * inverse, 0.0, 1.0);
    float specular = cosine / mix(POINT_SPECULAR_POWER(i), 1.0, cosine);
    return POINT_COLOUR(i) * (attenuation * attenuation * (diffuse + SPECULAR_STRENGTH * specular));
}

// `visibility` is the unshadowed fraction of the main light.
vec3 shade_surface(Surface surface, float visibility) {
    float full = (surface.flags & FLAG_FULL_LIGHTING) != 0 ? 1.0 : 0.0;
    float range = length(surface.position);
    vec3 reflection = reflect(surface.position * (1.0 / range), surface.normal);
    vec3 albedo = surface.albedo;
    vec3 light = AMBIENT + visibility * compute_directional_light(0, surface.normal) +
                 full * (compute_directional_light(1, surface.normal) +
                         compute_directional_light(2, surface.normal));
#ifdef POINT_LIGHTS
    for (int i = 0; i < MAX_POINT_LIGHTS; i++) {
        light += compute_point_light(i, surface, reflection);
    }
#endif
#ifdef RIM
    albedo += (surface.flags & FLAG_RIM_LIT) != 0 ? compute_rim_light(surface.normal) : vec3(0.0);
#endif
#ifdef IBL
    light += REFLECTION_STRENGTH * sample_environment(reflection);
#endif
    vec3 colour = (surface.flags & FLAG_LIT) != 0 ? albedo * light : surface.albedo;
    float fog = full * clamp((range - FOG_START) * FOG_PER_UNIT, 0.0, 1.0);
    return mix(colour, FOG_COLOUR, fog) + surface.emission;
}
