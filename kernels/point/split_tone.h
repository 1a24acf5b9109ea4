// Tints the shadows and the highlights. Luminance stays, and so do black and white.

struct SplitTint {
    float red, green, blue; // without luminance
};

struct SplitTone {
    struct SplitTint shadows, highlights;
    float middle; // where the two meet, as a root of luminance
};

KERNEL real3 splitTintOf(PARAMS(SplitTint) tint) {
    return make3(tint->red, tint->green, tint->blue);
}

KERNEL real3 applySplitTone(PARAMS(SplitTone) p, real3 in) {
    const real luminance = saturate(luminanceOfLight(in));
    const real high = easedRamp(2.0f * (sqrt(luminance) - p->middle) + 0.5f);
    const real3 tint = splitTintOf(&p->shadows) * (1.0f - high) + splitTintOf(&p->highlights) * high;
    return in + tint * (luminance * (1.0f - luminance));
}
