// Focus peaking.

struct MarkFocus {
    float gain;
};

KERNEL real3 applyRootOfLight(real3 in) {
    return rootsOfShown(in);
}

// A soft edge is as steep after a slight blur as before, however strong it is. A sharp one is not.
KERNEL real3 applySharpness(real3 slope, real3 blurredSlope) {
    return all3(saturate((slope.x - blurredSlope.x * 1.3f - 0.12f) * 8.0f));
}

KERNEL real3 applyMarkFocus(PARAMS(MarkFocus) p, real3 in, real3 sharpness) {
    return mix(in, make3(0.1f, 1.0f, 0.2f), saturate(sharpness.x * p->gain));
}
