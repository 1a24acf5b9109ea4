// Sharpening changes luminance alone. That is lifted a little, so that it is positive and its ratios are calm
// in the shadows.

// The weights of a blur at 0, 1 and 2 pixels, along either axis.
struct LensBlur {
    float weights[3];
};

struct DeconvolutionError {
    struct LensBlur blur;
};

struct DeconvolutionStep {
    struct LensBlur blur;
    int cubed; // whether it goes three times as far
};

struct DeconvolvedRoot {
    float amount;
};

// Deviations and overshoot are those of the root of luminance.
struct SharpenEdges {
    float amount;
    float noise, masked; // the variances at which deconvolution and the unsharp mask begin to work
    float overshoot;     // at most, over the deviation around the pixel
};

KERNEL real3 liftedForSharpening(real3 light) {
    return light + 0.004f;
}

KERNEL real applyLiftedLuminance(real3 in) {
    const real3 lifted = liftedForSharpening(clamp(in, 0.0f, 1e6f));
    return (lifted.x + lifted.z) * 0.25f + lifted.y * 0.5f;
}

KERNEL real lensBlurredRow(PARAMS(LensBlur) blur, Taps in, int dy) {
    return tap(in, 0, 0, dy) * blur->weights[0] +
           (tap(in, 0, -1, dy) + tap(in, 0, 1, dy)) * blur->weights[1] +
           (tap(in, 0, -2, dy) + tap(in, 0, 2, dy)) * blur->weights[2];
}

KERNEL real lensBlurred(PARAMS(LensBlur) blur, Taps in) {
    return lensBlurredRow(blur, in, 0) * blur->weights[0] +
           (lensBlurredRow(blur, in, -1) + lensBlurredRow(blur, in, 1)) * blur->weights[1] +
           (lensBlurredRow(blur, in, -2) + lensBlurredRow(blur, in, 2)) * blur->weights[2];
}

// The two halves of a Richardson-Lucy step.
KERNEL real applyDeconvolutionError(PARAMS(DeconvolutionError) p, real seen, Taps guess) {
    return seen / lensBlurred(&p->blur, guess);
}

KERNEL real applyDeconvolutionStep(PARAMS(DeconvolutionStep) p, real guess, Taps error) {
    const real factor = lensBlurred(&p->blur, error);
    return guess * (p->cubed != 0 ? factor * factor * factor : factor);
}

KERNEL real applyDeconvolvedRoot(PARAMS(DeconvolvedRoot) p, real deconvolved, real seen) {
    return sqrt(seen * (1.0f - p->amount) + deconvolved * p->amount);
}

// From 0 at the threshold to 1 at four times that.
KERNEL real shareAbove(real variance, float threshold) {
    return saturate((variance * (1.0f / threshold) - 1.0f) * (1.0f / 3.0f));
}

// Follows `excess` at first, and never reaches `limit`.
KERNEL real softlyLimited(real excess, real limit) {
    const real positive = max(excess, 0.0f);
    return positive * limit / (positive + limit + 1e-12f);
}

KERNEL real3 applySharpenEdges(PARAMS(SharpenEdges) p, real3 in, Taps luminance, real deconvolved,
                               real blurred) {
    const real own = tap(luminance, 0, 0, 0);
    real sum = 0.0f;
    real squares = 0.0f;
    real rightward = 0.0f;
    real downward = 0.0f;
    real least = own;
    real most = own;
    UNROLL
    for (int i = 0; i < 25; ++i) {
        const int dx = i % 5 - 2;
        const int dy = i / 5 - 2;
        const real other = tap(luminance, 0, dx, dy);
        sum += other - own;
        squares += (other - own) * (other - own);
        if (dx != 0)
            rightward += (other - own) * (float)dx;
        if (dy != 0)
            downward += (other - own) * (float)dy;
        if (dx * dx + dy * dy <= 2) {
            least = min(least, other);
            most = max(most, other);
        }
    }
    const real shift = sum * 0.04f;
    const real toRoots = 0.25f / (own + shift);
    const real variance = max(squares * 0.04f - shift * shift, 0.0f) * toRoots;
    // An edge that is out of focus is an even slope, where only the noise would be deconvolved.
    const real ofSlope = (rightward * rightward + downward * downward) * toRoots * (1.0f / 1250.0f);

    const real root = sqrt(own);
    const real change = (deconvolved - root) * shareAbove(variance - ofSlope * 0.99f, p->noise) +
                        (deconvolved - blurred) * p->amount * shareAbove(variance, p->masked);
    // Changes that are smaller than the noise fade out.
    const real wanted = root + change * (change * change / (change * change + p->noise * 0.5f));
    // An edge may steepen freely between its two sides. Beyond them lie halos, and beside a highlight black
    // rims.
    const real low = sqrt(least);
    const real high = sqrt(most);
    const real deviation = sqrt(variance);
    const real sharp = clamp(wanted, low, high) +
                       softlyLimited(wanted - high, min(deviation, high * 0.3f) * p->overshoot) -
                       softlyLimited(low - wanted, min(deviation, low * 0.2f) * p->overshoot);
    const real gain = (sharp - root) * (sharp + root) / own;
    return in + liftedForSharpening(clamp(in, 0.0f, 1e6f)) * gain;
}
