// A fringe is purple or green that is too narrow to be an object, beside a bright edge. All works on the
// roots of light. The maps hold purple, green, and the dark and the bright side of the edges nearby.

// Each gives how far a colour lies along a hue, or across it.
struct FringeHue {
    float along[3], across[3];
};

struct MapFringes {
    struct FringeHue purple, green;
};

struct FringeLine {
    int dx, dy, reach;
};

struct ErodeFringes {
    struct FringeLine line;
};

struct DilateFringes {
    struct FringeLine line;
};

struct RemoveFringes {
    struct FringeHue purple, green;
    float purpleAmount, greenAmount;
    float threshold; // the contrast at which it begins
};

KERNEL real3 fringeRoots(real3 light) {
    const real3 lifted = clamp(light, 0.0f, 1e6f) + 0.004f;
    return make3(sqrt(lifted.x), sqrt(lifted.y), sqrt(lifted.z));
}

KERNEL real fringeGrey(real3 roots) {
    return (roots.x + roots.z) * 0.25f + roots.y * 0.5f;
}

KERNEL real projectedOn(const float* axis, real3 roots) {
    return roots.x * axis[0] + roots.y * axis[1] + roots.z * axis[2];
}

// The bright side must be bright in every channel, or a sunlit leaf would be a fringe of itself.
KERNEL real4 applyMapFringes(PARAMS(MapFringes) p, real3 in) {
    const real3 roots = fringeRoots(in);
    return make4(projectedOn(p->purple.along, roots), projectedOn(p->green.along, roots), fringeGrey(roots),
                 min(smallest(roots), 1.0f));
}

KERNEL real4 fringeMapsAt(PARAMS(FringeLine) line, Taps maps, int step) {
    const int dx = step * line->dx;
    const int dy = step * line->dy;
    return make4(tap(maps, 0, dx, dy), tap(maps, 1, dx, dy), tap(maps, 2, dx, dy), tap(maps, 3, dx, dy));
}

KERNEL real4 applyErodeFringes(PARAMS(ErodeFringes) p, Taps maps) {
    real4 found = fringeMapsAt(&p->line, maps, p->line.reach);
    for (int step = -p->line.reach; step < p->line.reach; ++step) {
        const real4 other = fringeMapsAt(&p->line, maps, step);
        found =
            make4(min(found.x, other.x), min(found.y, other.y), min(found.z, other.z), max(found.w, other.w));
    }
    return found;
}

// Gives objects their outlines back. An edge's contrast fades with distance, and is kept over a dark side of
// 0.
KERNEL real4 applyDilateFringes(PARAMS(DilateFringes) p, Taps maps) {
    const float perStep = 1.0f / (float)(p->line.reach + 1);
    real4 found = make4(0.0f, 0.0f, 0.0f, 0.0f);
    for (int step = -p->line.reach; step <= p->line.reach; ++step) {
        const real4 other = fringeMapsAt(&p->line, maps, step);
        const float distance = (float)step * perStep;
        found = make4(max(found.x, other.x), max(found.y, other.y), 0.0f,
                      max(found.w, (other.w - other.z) * (1.0f - distance * distance)));
    }
    return found;
}

// The share of a pixel's chroma that has this hue, and that no object nearby accounts for.
KERNEL real fringeShare(PARAMS(FringeHue) hue, real3 roots, real ofObjects) {
    const real along = projectedOn(hue->along, roots);
    const real perAlong = 1.0f / (max(along, 0.0f) + 0.002f);
    const real tangent = fabs(projectedOn(hue->across, roots)) * perAlong;
    return max(along - ofObjects, 0.0f) * perAlong * saturate(2.5f - tangent * 2.0f);
}

KERNEL real3 applyRemoveFringes(PARAMS(RemoveFringes) p, real3 in, real4 maps) {
    const real edge = saturate((maps.w - p->threshold) * 6.0f);
    if (!anyOf(edge > 0.0f))
        return in;
    const real3 roots = fringeRoots(in);
    const real share = max(fringeShare(&p->purple, roots, maps.x) * p->purpleAmount,
                           fringeShare(&p->green, roots, maps.y) * p->greenAmount);
    const real3 change = (all3(fringeGrey(roots)) - roots) * (share * edge);
    return in + change * (roots * 2.0f + change);
}
