// Between light and an orthonormal basis of its sRGB codes, 0 to 1: one luma axis and two of chroma. Noise
// that is alike and independent in the three codes is so on these axes too. The curve is mirrored below 0.

struct SplitLuma {
    struct Mat3 srgbFromWorking;
};

struct SplitChroma {
    struct Mat3 srgbFromWorking;
};

struct JoinLumaChroma {
    struct Mat3 workingFromSrgb;
};

KERNEL real signedSrgbCode(real light) {
    const real code = srgbOfLight(fabs(light));
    return pick(light < 0.0f, -code, code);
}

KERNEL real signedSrgbLight(real code) {
    const real light = lightOfSrgb(fabs(code));
    return pick(code < 0.0f, -light, light);
}

KERNEL real3 signedSrgbCodes(real3 light) {
    return make3(signedSrgbCode(light.x), signedSrgbCode(light.y), signedSrgbCode(light.z));
}

KERNEL real applySplitLuma(PARAMS(SplitLuma) p, real3 in) {
    const real3 codes = signedSrgbCodes(transform(&p->srgbFromWorking, in));
    return (codes.x + codes.y + codes.z) * 0.577350269f;
}

KERNEL real2 applySplitChroma(PARAMS(SplitChroma) p, real3 in) {
    const real3 codes = signedSrgbCodes(transform(&p->srgbFromWorking, in));
    return make2((codes.x - codes.z) * 0.707106781f, (codes.x + codes.z - codes.y * 2.0f) * 0.408248290f);
}

KERNEL real3 applyJoinLumaChroma(PARAMS(JoinLumaChroma) p, real luma, real2 chroma) {
    const real grey = luma * 0.577350269f;
    const real warmth = chroma.x * 0.707106781f;
    const real tint = chroma.y * 0.408248290f;
    const real3 light = make3(signedSrgbLight(grey + tint + warmth), signedSrgbLight(grey - tint * 2.0f),
                              signedSrgbLight(grey + tint - warmth));
    return clamp(transform(&p->workingFromSrgb, light), -largestValue, largestValue);
}
