// Contrast, whites and blacks, as a gain that depends on the light alone.

// With o the light, or its odds if `ceiling` is 1, contrast multiplies o by (a o + grey) / (o + a grey).
struct ToneCurve {
    float a, grey, ceiling;
    float whites, whitesKnee; // the gain that is added far above the knee
    float blacks;             // the gain that is added at black
};

KERNEL real toneGain(PARAMS(ToneCurve) p, real value) {
    const real light = clamp(value, 0.0f, 1e6f);
    real gain = 1.0f;
    if (p->a != 1.0f) {
        // The odds are n / d, which holds at white too.
        const real n = p->ceiling > 0.0f ? min(light, 1.0f) : light;
        const real d = 1.0f - n * p->ceiling;
        const real above = n * p->a + d * p->grey;
        gain = above / (d * (n + d * (p->a * p->grey)) + n * above * p->ceiling);
    }
    const real toned = light * gain;
    if (p->whites != 0.0f) {
        const real share = toned / (toned + p->whitesKnee);
        gain *= 1.0f + share * share * p->whites;
    }
    if (p->blacks != 0.0f) {
        const real share = 0.05f / (toned + 0.05f);
        gain *= max(1.0f + share * share * p->blacks, 0.0f);
    }
    return gain;
}

// The middle channel keeps its place between the others, and that place is the hue. The smallest goes only
// half its own way: colours should follow the contrast, but not turn garish or grey with it.
KERNEL real3 applyToneCurve(PARAMS(ToneCurve) p, real3 in) {
    const real high = largest(in);
    const real low = smallest(in);
    const real gain = toneGain(p, high);
    const real3 lowness = (all3(high) - in) * (1.0f / max(high - low, 1e-20f));
    return clamp(in * gain + lowness * (low * (toneGain(p, low) - gain) * 0.5f), -largestValue, largestValue);
}
