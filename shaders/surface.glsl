// Samples a texture of a mesh. The strip is seen at a grazing angle, where unbiased mipmap selection
// blurs it. OpenGL has the bias in the sampler object, which WebGL does not support.
vec4 sample_surface(sampler2D image, vec2 uv) {
#ifdef WEBGL
    const float SURFACE_MIPMAP_BIAS = -1.0;
    return texture(image, uv, SURFACE_MIPMAP_BIAS);
#else
    return texture(image, uv);
#endif
}
