// Scales chroma in Oklab, which keeps perceived hue and lightness.

struct Chroma {
    struct Mat3 conesFromRgb, rgbFromCones, labFromCones; // Unused, but callers may set them.
    float saturation;                                     // a factor
    float vibrance;                                       // -1 to 1
};

KERNEL real3 applyChroma(PARAMS(Chroma) p, real3 in) {
    const real3 lab = oklabFromLight(in);
    const real chroma = oklabChroma(lab);
    const real dull = saturate(1.0f - chroma / (lab.x * 0.35f));
    // Skin of every shade lies near a hue of 55 degrees.
    const real skin =
        saturate(((lab.y * 0.57357644f + lab.z * 0.81915204f) / (chroma + lab.x * 0.005f) - 0.7f) * 5.0f);
    const real gain = (1.0f + dull * (1.0f - skin * 0.6f) * p->vibrance) * p->saturation;
    return lightFromOklab(make3(lab.x, lab.y * gain, lab.z * gain));
}
