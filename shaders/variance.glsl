// Returns Chebyshev's upper bound on the fraction of light that reaches `depth`. `moments` holds
// the mean depth and the mean squared depth from the shadow map.
float compute_variance_shadow(vec2 moments, float depth) {
    const float MIN_VARIANCE = 0.00001;
    float variance = max(moments.y - moments.x * moments.x, MIN_VARIANCE);
    float depth_excess = max(depth - moments.x, 0.0);
    return variance / (variance + depth_excess * depth_excess);
}
