// The steps of demosaicing a Bayer mosaic; docs/demosaic.md explains them. All values are cube roots.

// Where the red site lies in the 2x2 cell.
struct BayerPhase {
    int redX, redY;
};

struct BayerGreen {
    struct BayerPhase phase;
};

struct BayerGreenWide {
    struct BayerPhase phase;
};

struct BayerColors {
    struct BayerPhase phase;
};

struct BayerGreenAgain {
    struct BayerPhase phase;
};

KERNEL mask isGreenSite(struct BayerPhase phase, Pixel at) {
    return oddColumn(at, at.y + phase.redX + phase.redY);
}

// The channel that shares this row with green.
KERNEL int colorOfRow(struct BayerPhase phase, Pixel at) {
    return ((at.y + phase.redY) & 1) * 2;
}

// In these two, x faces y and z faces w.
KERNEL real4 axialTaps(Taps in, int channel) {
    return make4(tap(in, channel, -1, 0), tap(in, channel, 1, 0), tap(in, channel, 0, -1),
                 tap(in, channel, 0, 1));
}

KERNEL real4 cornerTaps(Taps in, int dx, int dy) {
    return make4(tap(in, 0, -dx, -dy), tap(in, 0, dx, dy), tap(in, 0, dx, -dy), tap(in, 0, -dx, dy));
}

KERNEL real4 lessBy(real4 four, real amount) {
    return make4(four.x - amount, four.y - amount, four.z - amount, four.w - amount);
}

KERNEL real sumOfProducts(real4 a, real4 b) {
    return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w);
}

KERNEL real varianceOfFour(real4 four) {
    const real4 centred = lessBy(four, sumOfFour(four) * 0.25f);
    return sumOfProducts(centred, centred) * 0.25f;
}

// The line's other colour minus the site's own, so the sign alternates along the line.
KERNEL real differenceAlong(Taps mosaic, int dx, int dy) {
    return (tap(mosaic, 0, -dx, -dy) + tap(mosaic, 0, dx, dy) - tap(mosaic, 0, 0, 0)) * 0.5f -
           (tap(mosaic, 0, -2 * dx, -2 * dy) + tap(mosaic, 0, 2 * dx, 2 * dy)) * 0.25f;
}

KERNEL real2 applyBayerDifferences(Taps mosaic) {
    return make2(differenceAlong(mosaic, 1, 0), differenceAlong(mosaic, 0, 1));
}

// The mean change of the differences along the axis, over the 3x3 window around (dx, dy).
KERNEL real variationAround(Taps differences, int axis, int dx, int dy) {
    real sum = 0.0f;
    UNROLL
    for (int i = 0; i < 9; ++i) {
        const int x = dx + i % 3 - 1;
        const int y = dy + i / 3 - 1;
        sum += fabs(tap(differences, axis, x + 1 - axis, y + axis) -
                    tap(differences, axis, x - 1 + axis, y - axis));
    }
    return sum * (1.0f / 9.0f);
}

// A vote is a guess at green minus the site's colour, times a weight; then that weight.
KERNEL real2 voteFor(real difference, real squaredDoubt) {
    const real weight = 1.0f / (squaredDoubt * squaredDoubt);
    return make2(difference * weight, weight);
}

// The far side's variation counts a little, or the flat surround of the picture would win at its border.
KERNEL real2 voteOfSide(Taps differences, int dx, int dy, real variation, real onFarSide) {
    const int axis = dy * dy;
    const real doubt = variation * 0.8f + onFarSide * 0.2f + 0.001f;
    return voteFor((tap(differences, axis, 0, 0) - tap(differences, axis, dx, dy)) * 0.4f +
                       tap(differences, axis, 2 * dx, 2 * dy) * 0.2f,
                   doubt * doubt);
}

// The plain mean of the four greens wins where only red and blue change, whose detail would otherwise
// turn into dots of green.
KERNEL real2 voteOfGreens(Taps mosaic) {
    const real4 greens = axialTaps(mosaic, 0);
    return voteFor(sumOfFour(greens) * 0.25f - tap(mosaic, 0, 0, 0), 3.0f * varianceOfFour(greens) + 1e-6f);
}

// `distance` is how far away the window lies that judges each side.
KERNEL real greenByVotes(mask isGreen, Taps mosaic, Taps differences, int distance) {
    const real left = variationAround(differences, 0, -distance, 0);
    const real right = variationAround(differences, 0, distance, 0);
    const real above = variationAround(differences, 1, 0, -distance);
    const real below = variationAround(differences, 1, 0, distance);
    const real2 west = voteOfSide(differences, -1, 0, left, right);
    const real2 east = voteOfSide(differences, 1, 0, right, left);
    const real2 north = voteOfSide(differences, 0, -1, above, below);
    const real2 south = voteOfSide(differences, 0, 1, below, above);
    const real2 plain = voteOfGreens(mosaic);
    const real own = tap(mosaic, 0, 0, 0);
    return pick(isGreen, own,
                own + (plain.x + west.x + east.x + north.x + south.x) /
                          (plain.y + west.y + east.y + north.y + south.y));
}

KERNEL real applyBayerGreen(PARAMS(BayerGreen) p, Pixel at, Taps mosaic, Taps differences) {
    return greenByVotes(isGreenSite(p->phase, at), mosaic, differences, 1);
}

KERNEL real applyBayerGreenWide(PARAMS(BayerGreenWide) p, Pixel at, Taps mosaic, Taps differences) {
    return greenByVotes(isGreenSite(p->phase, at), mosaic, differences, 2);
}

// In proportion to the inverse squares of four positive numbers, without a division.
KERNEL real4 inverseSquareWeights(real4 doubts) {
    const real first = doubts.x * doubts.y;
    const real second = doubts.z * doubts.w;
    const real4 others = make4(doubts.y * second, doubts.x * second, doubts.w * first, doubts.z * first);
    return make4(others.x * others.x, others.y * others.y, others.z * others.z, others.w * others.w);
}

// Predicts a colour from its `values` at four neighbours, by a straight line against another colour
// that is known there and here. Neighbours across an edge count less.
KERNEL real followGuide(real4 values, real4 guides, real guideHere, real slope) {
    const real4 steps = lessBy(guides, guideHere);
    const real first = fabs((values.x - values.y) - (guides.x - guides.y)) + 0.01f;
    const real second = fabs((values.z - values.w) - (guides.z - guides.w)) + 0.01f;
    const real4 weights = inverseSquareWeights(
        make4(fabs(steps.x) + first, fabs(steps.y) + first, fabs(steps.z) + second, fabs(steps.w) + second));
    return (sumOfProducts(weights, values) - slope * sumOfProducts(weights, steps)) / sumOfFour(weights);
}

// The slope tends to `usual` where the guide's variance is below `stiffness`, and where the pixel's own
// guide lies far beyond the samples'. Between saturated colours it may be 0 or less.
KERNEL real steadySlope(real covariance, real variance, real offMean, float usual, float stiffness) {
    return usual +
           (covariance - usual * variance) / max(variance + stiffness, offMean * offMean * (1.0f / 3.0f));
}

KERNEL real fitToGuide(real4 values, real4 guides, real guideHere, float usual, float stiffness) {
    const real mean = sumOfFour(guides) * 0.25f;
    const real4 centred = lessBy(guides, mean);
    const real slope =
        steadySlope(sumOfProducts(centred, lessBy(values, values.x)) * 0.25f,
                    sumOfProducts(centred, centred) * 0.25f, guideHere - mean, usual, stiffness);
    return followGuide(values, guides, guideHere, slope);
}

// A slope of 1 is a constant colour difference.
KERNEL real fitToGreen(real4 values, real4 greens, real greenHere) {
    return fitToGuide(values, greens, greenHere, 1.0f, 0.0005f);
}

// Blue at red sites and red at blue ones. Nothing reads the green sites.
KERNEL real applyBayerOpposite(Taps mosaic, Taps green) {
    return fitToGreen(cornerTaps(mosaic, 1, 1), cornerTaps(green, 1, 1), tap(green, 0, 0, 0));
}

// The same, with the next eight sites of that colour in the slope, each at a quarter of the weight.
KERNEL real applyBayerOppositeWide(Taps mosaic, Taps green) {
    const real4 inner = cornerTaps(green, 1, 1);
    const real mean = (sumOfFour(inner) +
                       (sumOfFour(cornerTaps(green, 3, 1)) + sumOfFour(cornerTaps(green, 1, 3))) * 0.25f) *
                      (1.0f / 6.0f);
    real covariance = 0.0f;
    real variance = 0.0f;
    UNROLL
    for (int group = 0; group < 3; ++group) {
        const int dx = group == 1 ? 3 : 1;
        const int dy = group == 2 ? 3 : 1;
        const float weight = group == 0 ? 1.0f / 6.0f : 0.25f / 6.0f;
        const real4 centred = lessBy(cornerTaps(green, dx, dy), mean);
        covariance +=
            sumOfProducts(centred, lessBy(cornerTaps(mosaic, dx, dy), tap(mosaic, 0, 1, 1))) * weight;
        variance += sumOfProducts(centred, centred) * weight;
    }
    const real here = tap(green, 0, 0, 0);
    return followGuide(cornerTaps(mosaic, 1, 1), inner, here,
                       steadySlope(covariance, variance, here - mean, 1.0f, 0.0005f));
}

KERNEL real3 applyBayerColors(PARAMS(BayerColors) p, Pixel at, Taps mosaic, Taps green, Taps opposite) {
    const real4 seen = axialTaps(mosaic, 0);
    const real4 unseen = axialTaps(opposite, 0);
    const real4 greens = axialTaps(green, 0);
    const real here = tap(green, 0, 0, 0);
    const mask isGreen = isGreenSite(p->phase, at);
    const real ofRow = pick(isGreen, fitToGreen(make4(seen.x, seen.y, unseen.z, unseen.w), greens, here),
                            tap(mosaic, 0, 0, 0));
    const real other = pick(isGreen, fitToGreen(make4(unseen.x, unseen.y, seen.z, seen.w), greens, here),
                            tap(opposite, 0, 0, 0));
    return colorOfRow(p->phase, at) == 0 ? make3(ofRow, here, other) : make3(other, here, ofRow);
}

// The first green took the colour difference for constant. Where it is not, that left dots, and green is
// fitted again to the site's own colour, which is now known all round.
KERNEL real applyBayerGreenAgain(PARAMS(BayerGreenAgain) p, Pixel at, Taps colors) {
    const int own = colorOfRow(p->phase, at);
    const real4 greens = axialTaps(colors, 1);
    const real4 guides = axialTaps(colors, own);
    const real variance = varianceOfFour(
        make4(greens.x - guides.x, greens.y - guides.y, greens.z - guides.z, greens.w - guides.w));
    const real first = tap(colors, 1, 0, 0);
    const real fitted = fitToGuide(greens, guides, tap(colors, own, 0, 0), 0.0f, 0.002f);
    return pick(isGreenSite(p->phase, at), first, mix(first, fitted, variance / (variance + 0.0002f)));
}
