// Changes colours by their hue, in eight bands. engine/filters/band_mix.h fills in the structs.

// Turns of Oklab's hue. Step i leads from the centre of band i to that of the next.
struct BandSteps {
    float origin; // the first band's centre, from which the others count
    float start[8], perWidth[8];
};

// A value for each band: the first one's, and what each step adds.
struct BandCurve {
    float first;
    float rise[8];
};

struct MixColors {
    struct BandSteps steps;
    struct BandCurve turn;       // the tangent of half the angle
    struct BandCurve saturation; // -1 to 1
};

struct MixLight {
    struct BandSteps steps;
    struct BandCurve stops;
    float color; // 1, or 0 for grey
};

KERNEL real followBands(PARAMS(BandSteps) steps, PARAMS(BandCurve) curve, real hue) {
    const real turns = hue - steps->origin;
    const real position = turns - floor(turns);
    real value = curve->first;
    UNROLL
    for (int i = 0; i < 8; ++i)
        value += easedRamp((position - steps->start[i]) * steps->perWidth[i]) * curve->rise[i];
    return value;
}

// How surely a pixel has a hue: its saturation, made less in the shadows, where that is mostly noise.
KERNEL real bandPurity(real3 lab) {
    return oklabChroma(lab) / (lab.x + 0.1f);
}

KERNEL real3 applyMixColors(PARAMS(MixColors) p, real3 in) {
    const real3 lab = oklabFromLight(in);
    const real hue = oklabHue(lab);
    const real purity = bandPurity(lab);
    const real colored = easedRamp((purity - 0.006f) * 50.0f);

    const real more = followBands(&p->steps, &p->saturation, hue) * colored;
    // Strong colours gain less.
    const real gain = 1.0f + min(more, 0.0f) + max(more, 0.0f) / (1.0f + purity * purity * 30.0f);
    const real turn = followBands(&p->steps, &p->turn, hue) * colored;
    const real scale = gain / (1.0f + turn * turn);
    const real along = (1.0f - turn * turn) * scale;
    const real across = turn * 2.0f * scale;
    return lightFromOklab(make3(lab.x, lab.y * along - lab.z * across, lab.z * along + lab.y * across));
}

// `calm` is the pixel's colour without its noise.
KERNEL real3 applyMixLight(PARAMS(MixLight) p, real3 calm, real3 in) {
    // As with a filter on the lens, the effect grows with the purity, and no faster than it must: a steep
    // start would draw lines where a sky meets a cloud.
    const real3 judged = oklabFromLight(calm);
    const real beyondGrey = max(bandPurity(judged) - 0.006f, 0.0f);
    const real rest = max(1.0f - beyondGrey * beyondGrey / (beyondGrey + 0.01f) * 5.0f, 0.0f);
    const real stops = followBands(&p->steps, &p->stops, oklabHue(judged)) * (1.0f - rest * rest);
    const real change = exp2(stops * (1.0f / 3.0f)) - 1.0f;

    // What is bright already has less room to rise.
    const real3 lab = oklabFromLight(in);
    const real square = lab.x * lab.x;
    const real room = 1.0f / (1.0f + square * square * 3.0f);
    const real lightness = lab.x + oklabAboveBlack(lab.x) * (min(change, 0.0f) + max(change, 0.0f) * room);
    // Darkened colours keep their saturation, and lightened ones turn paler.
    const real gain = min(lightness / lab.x, 1.0f) * p->color;
    return lightFromOklab(make3(lightness, lab.y * gain, lab.z * gain));
}
