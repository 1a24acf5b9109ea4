// A curve for each channel. The table has `samples` values for each, taken at even steps of the square
// root of the input, which puts them where the eye needs them.

struct Curves {
    float samples;
};

// One such curve, for luminance.
struct LumaCurve {
    float samples;
};

KERNEL real followCurve(Table table, float start, float samples, real value) {
    const real position = sqrt(saturate(value)) * (samples - 1.0f);
    // Four entries come quicker than two. Only at the table's end are the last two of use.
    const real index = min(floor(position), samples - 4.0f);
    const real4 near = lookupFour(table, index + start);
    const real past = position - index;
    return near.x + (near.y - near.x) * min(past, 1.0f) + (near.z - near.y) * saturate(past - 1.0f) +
           (near.w - near.z) * max(past - 2.0f, 0.0f);
}

KERNEL real3 applyCurves(PARAMS(Curves) p, Table table, real3 in) {
    const float n = p->samples;
    return make3(followCurve(table, 0.0f, n, in.x), followCurve(table, n, n, in.y),
                 followCurve(table, 2.0f * n, n, in.z));
}

KERNEL real3 applyLumaCurve(PARAMS(LumaCurve) p, Table table, real3 in) {
    const real3 light = clamp(in, 0.0f, 1.0f);
    const real from = luminanceOfLight(light);
    const real to = followCurve(table, 0.0f, p->samples, from);
    // Colour grows with the light, but a raised black adds only grey, and no channel may pass white or black.
    const real gain = fabs(to - entry(table, 0)) / max(from, 1e-6f);
    const real room =
        min((1.0f - to) / max(largest(light) - from, 1e-6f), to / max(from - smallest(light), 1e-6f));
    return (light - from) * min(gain, room) + to;
}
