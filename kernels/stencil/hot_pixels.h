// Mends single sites that are far from all others of their colour. A lens spreads even a star over the sites
// next to it, so those tell light from a fault.

// The periodic table has two layers for each of the 5x5 sites: the weights that give the mean of the others
// of the middle's colour, then those that give how far the four next to it stand above their surroundings.
// The last layer is the gain of the white balance.
struct MendHotPixels {
    int period;
    float shot, read; // the noise's variance, for each unit of light and at black
    float tolerance;
};

KERNEL real siteNoiseAt(PARAMS(MendHotPixels) p, real level, real gain) {
    return sqrt((level * p->shot + gain * p->read) * gain);
}

// How far a sound site may lie outside the range of its like.
KERNEL real usualExcess(real noise, real range, real level) {
    return noise * 3.0f + range * 0.5f + level * 0.1f + 5e-4f;
}

// In a Bayer mosaic, four of its like are enough to clear nearly every site.
KERNEL mask mayBeHotInBayer(PARAMS(MendHotPixels) p, Taps in, real gain) {
    const real own = tap(in, 0, 0, 0);
    const real4 like = make4(tap(in, 0, -2, 0), tap(in, 0, 2, 0), tap(in, 0, 0, -2), tap(in, 0, 0, 2));
    const real least = min(min(like.x, like.y), min(like.z, like.w));
    const real most = max(max(like.x, like.y), max(like.z, like.w));
    const real level = max(min(own, most), 0.0f);
    return max(own - most, least - own) >
           usualExcess(siteNoiseAt(p, level, gain), most - least, level) * p->tolerance;
}

KERNEL real applyMendHotPixels(PARAMS(MendHotPixels) p, Table table, Pixel at, Taps in) {
    const int n = p->period;
    const real own = tap(in, 0, 0, 0);
    const real gain = n == 2 ? periodic(table, at, 50, 2, 2) : periodic(table, at, 50, n, n);
    if (n == 2 && !anyOf(mayBeHotInBayer(p, in, gain)))
        return own;

    real least = largestValue;
    real most = -largestValue;
    UNROLL
    for (int i = 0; i < 25; ++i) {
        const mask alike = periodic(table, at, i, n, n) > 0.0f;
        const real site = tap(in, 0, i % 5 - 2, i / 5 - 2);
        least = pick(alike, min(least, site), least);
        most = pick(alike, max(most, site), most);
    }
    const real nearest = min(max(own, least), most);
    const real excess = fabs(own - nearest);
    const real level = max(nearest, 0.0f);
    const real noise = siteNoiseAt(p, level, gain);
    const real usual = usualExcess(noise, most - least, level);
    if (!anyOf(excess > usual * p->tolerance))
        return own;

    real mean = 0.0f;
    real glow = 0.0f;
    UNROLL
    for (int i = 0; i < 25; ++i) {
        const real site = tap(in, 0, i % 5 - 2, i / 5 - 2);
        mean += site * periodic(table, at, i, n, n);
        glow += site * periodic(table, at, 25 + i, n, n);
    }
    const real explained = (usual + max(fabs(glow) - noise, 0.0f) * 12.0f) * p->tolerance;
    return mix(own, mean, saturate((excess / explained - 1.0f) * 2.0f));
}
