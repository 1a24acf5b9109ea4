// Lays an adjusted picture over its input, by a mask.

struct Blend {
    int mode;    // In the order of the mask's options.
    int inStops; // Whether half the weight gives half the stops, and not half the light.
};

struct MaskOverlay {
    float color[3];
    float strength;
};

KERNEL real overlaid(real below, real above) {
    return pick(below < 0.5f, below * above * 2.0f, 1.0f - (1.0f - below) * (1.0f - above) * 2.0f);
}

// Screen and overlay work on roots, near the codes that other editors use. What lies beyond black and white
// stays.
KERNEL real3 blendedAsCodes(int mode, real3 below, real3 above) {
    const real3 a = rootsOfShown(below);
    const real3 b = rootsOfShown(above);
    const real3 root =
        mode == 4 ? a + b - a * b : make3(overlaid(a.x, b.x), overlaid(a.y, b.y), overlaid(a.z, b.z));
    return root * root + (below - clamp(below, 0.0f, 1.0f));
}

// Some flare gives black a colour, and a ratio.
KERNEL real flaredLuminance(real3 light) {
    return luminanceOfLight(max(light, 0.0f)) + 0x1p-10f;
}

KERNEL real3 withLuminanceOf(real3 color, real3 other) {
    return (max(color, 0.0f) + 0x1p-10f) * (flaredLuminance(other) / flaredLuminance(color)) - 0x1p-10f;
}

KERNEL real3 blendedBy(int mode, real3 a, real3 b) {
    switch (mode) {
    case 1:
        return make3(max(a.x, b.x), max(a.y, b.y), max(a.z, b.z));
    case 2:
        return make3(min(a.x, b.x), min(a.y, b.y), min(a.z, b.z));
    case 3:
        return min(max(a, 0.0f) * max(b, 0.0f), largestValue);
    case 4:
    case 5:
        return blendedAsCodes(mode, a, b);
    case 6:
        return min(withLuminanceOf(a, b), largestValue);
    case 7:
        return min(withLuminanceOf(b, a), largestValue);
    case 8:
        return make3(fabs(a.x - b.x), fabs(a.y - b.y), fabs(a.z - b.z));
    default:
        return b;
    }
}

// At a weight of 0 it gives `below` exactly.
KERNEL real3 applyBlend(PARAMS(Blend) p, real3 adjusted, real3 below, real weight) {
    const real3 above = blendedBy(p->mode, below, adjusted);
    real share = saturate(weight);
    // For a gain g this is within a few percent of g^weight, and it has no pole at g = 1.
    if (p->inStops != 0)
        share = share / (share + (1.0f - share) * sqrt(clamp(flaredLuminance(above) / flaredLuminance(below),
                                                             0x1p-6f, 0x1p6f)));
    return below * (1.0f - share) + above * share;
}

KERNEL real3 applyMaskOverlay(PARAMS(MaskOverlay) p, real3 in, real weight) {
    const real3 root =
        mix(rootsOfShown(in), make3(p->color[0], p->color[1], p->color[2]), weight * p->strength);
    return pick(weight > 0.0f, root * root, in);
}

// So that its sRGB codes are about the weights.
KERNEL real3 applyMaskAsGrey(real weight) {
    return all3(power(weight, 2.2f));
}
