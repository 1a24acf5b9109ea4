// Tools that give each pixel a gain of its own, which keeps its hue. A fourth channel says by how many stops
// the pixel's surroundings are brighter than it is.

// Without a tone map there is a ceiling at white, and `closeness` is 1.
struct Ceiling {
    float closeness;
};

// Rises smoothly from 0 to `height`, as level * `slope` + `offset` goes from 0 to 1.
struct Ramp {
    float slope, offset, height;
};

struct HighlightsAndShadows {
    struct Ramp highlights, shadows;
    struct Ceiling ceiling;
};

struct Clarity {
    struct Ramp fromBlack, fromWhite;
    struct Ceiling ceiling;
};

struct Texture {
    float amount;
    struct Ceiling ceiling;
};

KERNEL real rampAt(PARAMS(Ramp) ramp, real level) {
    return easedRamp(level * ramp->slope + ramp->offset) * ramp->height;
}

KERNEL real relightLuminance(real3 rgb) {
    return rgb.x * 0.2627f + rgb.y * 0.678f + rgb.z * 0.0593f;
}

KERNEL real levelOfSurroundings(real4 in) {
    return log2(max(relightLuminance(make3(in.x, in.y, in.z)), 0.0f) + 0x1p-8f) + in.w;
}

// Under a ceiling the gain acts on the odds of the light, as if before a tone map. So no channel is pushed
// past white, and darkening opens up the tones that were squeezed below it, while white stays nearly white.
KERNEL real3 relit(PARAMS(Ceiling) ceiling, real3 rgb, real stops) {
    real gain = exp2(stops);
    if (ceiling->closeness > 0.0f) {
        const real squeezed =
            pick(stops > 0.0f, saturate(largest(rgb)), saturate(relightLuminance(rgb)) * 0.8f);
        gain = gain / (1.0f + (gain - 1.0f) * squeezed * ceiling->closeness);
    }
    return clamp(rgb * gain, -largestValue, largestValue);
}

KERNEL real3 applyHighlightsAndShadows(PARAMS(HighlightsAndShadows) p, real4 in) {
    const real level = levelOfSurroundings(in);
    return relit(&p->ceiling, make3(in.x, in.y, in.z),
                 rampAt(&p->highlights, level) + rampAt(&p->shadows, level));
}

KERNEL real3 applyClarity(PARAMS(Clarity) p, real4 in) {
    const real level = levelOfSurroundings(in);
    return relit(&p->ceiling, make3(in.x, in.y, in.z),
                 -in.w * rampAt(&p->fromBlack, level) * rampAt(&p->fromWhite, level));
}

KERNEL real3 applyTexture(PARAMS(Texture) p, real3 in, real fine, real coarse) {
    return relit(&p->ceiling, in, (fine - coarse) * p->amount);
}
