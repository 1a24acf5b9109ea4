// Haze removal by the dark channel (He, Sun and Tang, 2009), refined with a guided filter (He and Sun, 2015).
// A pixel's darkness is its smallest channel. Clear things have some near zero close by, so what is left of
// it in a patch is the veil.

struct AirLight {
    int width, height; // of the votes
};

struct Dehaze {
    float amount; // -1 to 1
};

KERNEL real darknessOf(real3 rgb) {
    return clamp(smallest(rgb), 0.0f, 64.0f);
}

KERNEL real applyDarkChannel(Taps in) {
    real3 least = tap3(in, 0, 0);
    for (int dy = -3; dy <= 3; ++dy) {
        for (int dx = -3; dx <= 3; ++dx) {
            const real3 other = tap3(in, dx, dy);
            least = make3(min(least.x, other.x), min(least.y, other.y), min(least.z, other.z));
        }
    }
    return darknessOf(least);
}

// The haziest patches count most. A choice of the very haziest would flip with the rounding.
KERNEL real4 applyAirVotes(real3 in, real dark) {
    const real square = (dark + 1e-3f) * (dark + 1e-3f);
    const real3 vote = clamp(in, 0.0f, 64.0f) * (square * square);
    return make4(vote.x, vote.y, vote.z, square * square);
}

// For the one pixel at the origin. Air is never strongly coloured: a yellow wall must not pass for it.
KERNEL real3 applyAirLight(PARAMS(AirLight) p, Taps votes) {
    real3 sum = all3(0.0f);
    real total = 0.0f;
    for (int y = 0; y < p->height; ++y) {
        real3 rowSum = all3(0.0f);
        real rowTotal = 0.0f;
        for (int x = 0; x < p->width; ++x) {
            rowSum += tap3(votes, x, y);
            rowTotal += tap(votes, 3, x, y);
        }
        sum += rowSum;
        total += rowTotal;
    }
    const real3 air = sum * (1.0f / total) + 0.01f;
    const real grey = (air.x + air.y + air.z) * (1.0f / 3.0f);
    return clamp(air, grey * 0.8f, grey * 1.25f);
}

// The dark channel's patches reach into the sky. Widening the bright parts again puts the skyline back.
KERNEL real4 applyVeilMoments(real3 in, Taps dark) {
    real veil = 0.0f;
    for (int dy = -3; dy <= 3; ++dy) {
        for (int dx = -3; dx <= 3; ++dx)
            veil = max(veil, tap(dark, 0, dx, dy));
    }
    const real darkness = darknessOf(in);
    return make4(darkness, veil, darkness * darkness, darkness * veil);
}

// The line that gives the veil from a pixel's own darkness. Texture of less than a fifth of the light is kept
// out of it.
KERNEL real2 applyVeilLine(real4 means) {
    const real slope =
        saturate((means.w - means.x * means.y) / (means.z - means.x * means.x * 0.96f + 1e-6f));
    return make2(slope, means.y - slope * means.x);
}

// `airLight` is one pixel, which repeats for a vector's length from the origin.
KERNEL real3 applyDehaze(PARAMS(Dehaze) p, Pixel at, real3 in, real4 line, Taps airLight) {
    const real3 air = tap3(airLight, -at.x, -at.y);
    const real3 relative = make3(in.x / air.x, in.y / air.y, in.z / air.z);
    const real own = max(smallest(relative), 0.0f);
    const real haze = clamp((line.x * darknessOf(in) + line.y) / smallest(air), 0.0f, min(own, 1.0f));

    // Tones move away from the air light. Those above it are no haze, and would only burn out.
    const real knee = max(1.3f - own, 0.0f);
    const real pivot = pick(own < 0.7f, 1.0f, own + knee * knee * (1.0f / 1.2f));
    if (p->amount < 0.0f)
        return in + (in - air * pivot) * ((0.12f / (air.y + 0.6f) + haze * 0.5f) * p->amount);

    // A part of the veil goes in the pixel's own colour, so that a misjudged air light leaves no cast.
    const real3 color = mix(air, in * (1.0f / max(largest(relative), 1e-3f)), 0.4f);
    // Less goes at both ends: a thin veil may be a grey thing's own light, and a full one hides only noise.
    const real veil = haze * (0.55f + haze * (1.0f - haze * 0.9f)) * p->amount;
    return clamp(in + (in - color * pivot) * (veil / (1.0f - veil)), -largestValue, largestValue);
}
