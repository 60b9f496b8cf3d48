// The output of fragments that are blended into the lit target, whose alpha stores glow. The
// coverage is therefore the second source of dual-source blending. WebGL lacks that, and draws each
// primitive twice: colour and coverage first, then glow.

#ifdef WEBGL
uniform bool u_is_glow_pass;
out vec4 o_colour;
#else
layout(location = 0, index = 0) out vec4 o_colour;
layout(location = 0, index = 1) out vec4 o_coverage;
#endif

// `colour` is premultiplied. `coverage` is the fraction of the background that is occluded.
void write_blended_colour(vec4 colour, float coverage) {
#ifdef WEBGL
    o_colour = u_is_glow_pass ? vec4(0.0, 0.0, 0.0, colour.a) : vec4(colour.rgb, coverage);
#else
    o_colour = colour;
    o_coverage = vec4(coverage);
#endif
}
