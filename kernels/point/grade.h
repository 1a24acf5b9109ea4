// Tints and lightens the shadows, the mid-tones and the highlights, in Oklab.

struct GradeShift {
    float lightness, a, b;
};

// Up the scale of lightness, the shadows' shift gives way to the mid-tones', and that to the highlights'.
struct Grade {
    struct GradeShift shadows, toMidtones, toHighlights; // the last two are differences
    float midtonesStart, highlightsStart, perBlend;
    float gain; // of the lightness above black
};

KERNEL real3 gradeShiftOf(PARAMS(GradeShift) shift) {
    return make3(shift->lightness, shift->a, shift->b);
}

KERNEL real3 applyGrade(PARAMS(Grade) p, real3 in) {
    const real3 lab = oklabFromLight(in);
    const real3 shift =
        gradeShiftOf(&p->shadows) +
        gradeShiftOf(&p->toMidtones) * easedRamp((lab.x - p->midtonesStart) * p->perBlend) +
        gradeShiftOf(&p->toHighlights) * easedRamp((lab.x - p->highlightsStart) * p->perBlend);

    // Both shifts fade toward black, which stays black.
    const real before = oklabAboveBlack(lab.x);
    const real after = (before + shift.x * before / (before + 0.12f)) * p->gain;
    const real lightness = lab.x + (after - before);
    const real tint = after / (after + 0.3f);
    const real keptSaturation = lightness / lab.x;
    return lightFromOklab(
        make3(lightness, lab.y * keptSaturation + shift.y * tint, lab.z * keptSaturation + shift.z * tint));
}
