// Denoising, one level of a pyramid at a time. Pixels are luma and two axes of chroma, in units of the
// noise. A `band` is what its level has over the next smaller one, and `base` is that one, clean and
// enlarged.

// The noise's variance is `shot` * |light| + `read`².
struct NoiseCurve {
    float shot, read;
};

struct StabiliseNoise {
    struct NoiseCurve curve;
    struct Mat3 axesFromRgb;
};

struct ShrinkLumaBlocks {
    float perPower[9]; // by vertical and horizontal frequency: one over the square at which half is kept
    float context;     // how much the whole block's power counts beside a frequency's own
};

struct MergeDenoisedBand {
    int wide; // whether the window is 5x5, and not 3x3
    float ridge, perPower;
};

struct SubtractNoise {
    struct NoiseCurve curve;
    struct Mat3 rgbFromAxes;
    float lumaAmount, chromaAmount;
};

// The generalised Anscombe transform, mirrored below zero. The limit keeps its squares finite.
KERNEL real stabilised(PARAMS(NoiseCurve) curve, real light) {
    const real limited = clamp(light, -1e4f, 1e4f);
    return limited * 2.0f / (sqrt(fabs(limited) * curve->shot + curve->read * curve->read) + curve->read);
}

KERNEL real3 applyStabiliseNoise(PARAMS(StabiliseNoise) p, real3 in) {
    return transform(&p->axesFromRgb, make3(stabilised(&p->curve, in.x), stabilised(&p->curve, in.y),
                                            stabilised(&p->curve, in.z)));
}

KERNEL real3 applyNoisyBand(real3 smaller, real3 level) {
    return level - smaller;
}

// The cosine transform of three values, not normalised.
KERNEL real3 cosinesOfThree(real first, real middle, real last) {
    const real ends = first + last;
    return make3(ends + middle, first - last, ends - middle * 2.0f);
}

KERNEL real3 weighedSquares(real3 values, const float* weights) {
    return values * values * make3(weights[0], weights[1], weights[2]);
}

KERNEL real3 noiseAmong(real3 values, real3 powers) {
    const real3 divisors = powers * powers + 1.0f;
    return make3(values.x / divisors.x, values.y / divisors.y, values.z / divisors.z);
}

// From the horizontal frequencies of a block's three rows: those of the noise in its row -1, 0 or 1.
KERNEL real3 noiseOfBlockRow(PARAMS(ShrinkLumaBlocks) p, real3 top, real3 middle, real3 bottom, int row) {
    const real3 ends = top + bottom;
    const real3 level = make3(0.0f, ends.y + middle.y, ends.z + middle.z); // the mean is never noise
    const real3 slope = top - bottom;
    const real3 bend = ends - middle * 2.0f;
    const real3 levelPowers = weighedSquares(level, p->perPower);
    const real3 slopePowers = weighedSquares(slope, p->perPower + 3);
    const real3 bendPowers = weighedSquares(bend, p->perPower + 6);
    const real3 powers = levelPowers + slopePowers + bendPowers;
    const real context = (powers.x + powers.y + powers.z) * p->context;

    const real3 levelNoise = noiseAmong(level, levelPowers + context);
    const real3 even = make3(0.0f, levelNoise.y, levelNoise.z) * (1.0f / 3.0f) +
                       noiseAmong(bend, bendPowers + context) * (row == 0 ? -1.0f / 3.0f : 1.0f / 6.0f);
    return row == 0 ? even : even + noiseAmong(slope, slopePowers + context) * (row < 0 ? 0.5f : -0.5f);
}

KERNEL real3 cosinesOfLumaRow(Taps band, Taps base, int dy) {
    return cosinesOfThree(tap(band, 0, -1, dy) + tap(base, 0, -1, dy),
                          tap(band, 0, 0, dy) + tap(base, 0, 0, dy),
                          tap(band, 0, 1, dy) + tap(base, 0, 1, dy));
}

// Shrinks the three 3x3 blocks that have the pixel in their middle column. The result is what they add to the
// clean band of luma at the pixel to the left, at this one, and at the one to the right.
KERNEL real3 applyShrinkLumaBlocks(PARAMS(ShrinkLumaBlocks) p, Taps band, Taps base) {
    const real3 above = cosinesOfLumaRow(band, base, -1);
    const real3 here = cosinesOfLumaRow(band, base, 0);
    const real3 below = cosinesOfLumaRow(band, base, 1);
    const real3 noise = (noiseOfBlockRow(p, cosinesOfLumaRow(band, base, -2), above, here, 1) +
                         noiseOfBlockRow(p, above, here, below, 0) +
                         noiseOfBlockRow(p, here, below, cosinesOfLumaRow(band, base, 2), -1)) *
                        (-1.0f / 9.0f);
    const real ends = noise.x * (1.0f / 3.0f) + noise.z * (1.0f / 6.0f);
    return make3(ends + noise.y * 0.5f, tap(band, 0, 0, 0) + (noise.x - noise.z) * (1.0f / 3.0f),
                 ends - noise.y * 0.5f);
}

KERNEL real applyCleanLumaBand(Taps blocks) {
    return tap(blocks, 0, 1, 0) + tap(blocks, 1, 0, 0) + tap(blocks, 2, -1, 0);
}

// Chroma keeps what follows clean luma over the window, and the rest if there is more of it than of noise.
KERNEL real3 cleanBand(PARAMS(MergeDenoisedBand) p, Taps clean, Taps band, int reach) {
    const int side = 2 * reach + 1;
    real lumas[25];
    real3 products = make3(p->ridge, 0.0f, 0.0f);
    UNROLL
    for (int i = 0; i < side * side; ++i) {
        const int dx = i % side - reach;
        const int dy = i / side - reach;
        lumas[i] = tap(clean, 0, dx, dy);
        products += make3(lumas[i], tap(band, 1, dx, dy), tap(band, 2, dx, dy)) * lumas[i];
    }
    const real3 slopes = products * (1.0f / products.x);
    real first = 0.0f;
    real second = 0.0f;
    UNROLL
    for (int i = 0; i < side * side; ++i) {
        const real u = tap(band, 1, i % side - reach, i / side - reach) - slopes.y * lumas[i];
        const real v = tap(band, 2, i % side - reach, i / side - reach) - slopes.z * lumas[i];
        first += u * u;
        second += v * v;
    }
    const real rest = (first + second) * p->perPower;
    const real noise = 1.0f / (rest * rest * rest + 1.0f);
    const real luma = lumas[side * side / 2];
    return make3(luma, mix(tap(band, 1, 0, 0), slopes.y * luma, noise),
                 mix(tap(band, 2, 0, 0), slopes.z * luma, noise));
}

KERNEL real3 applyMergeDenoisedBand(PARAMS(MergeDenoisedBand) p, real3 base, Taps clean, Taps band) {
    if (p->wide != 0)
        return base + cleanBand(p, clean, band, 2);
    return base + cleanBand(p, clean, band, 1);
}

// Takes the noise from the light along the curve's tangent at the clean value. Undoing the curve would darken
// noisy shadows; this keeps their mean.
KERNEL real3 applySubtractNoise(PARAMS(SubtractNoise) p, real3 in, real3 noisy, real3 clean) {
    const real3 roots = transform(&p->rgbFromAxes, clean);
    const real3 deviations =
        make3(fabs(roots.x), fabs(roots.y), fabs(roots.z)) * (p->curve.shot * 0.5f) + p->curve.read;
    const real3 noise = (noisy - clean) * make3(p->lumaAmount, p->chromaAmount, p->chromaAmount);
    return in - transform(&p->rgbFromAxes, noise) * deviations;
}
