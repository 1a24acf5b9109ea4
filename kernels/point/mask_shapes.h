// The shapes of a mask, from 0 outside to 1 inside. Drawn ones lie on the sensor, where `map` leads. The
// others read the guide: the photo as shot, in Oklab.

// a * x + b * y + c, counted from `origin` so that floats are fine enough.
struct Slope {
    float originX, originY, a, b, c;
};

struct FlatMask {
    float value;
};

struct LinearMask {
    struct CellMap map;
    struct Slope ramp;
};

// The ellipse is the unit circle of `across` and `down`.
struct RadialMask {
    struct CellMap map;
    struct Slope across, down;
    float perFeather;
};

struct LuminanceMask {
    float from, to, perFeather;
};

struct ColorMask {
    float colors[15];
    int count;
    float perReach;
};

// The shape counts as s = `offset` + `scale` * shape.
// The result is below * (`kept` + `keptBy` * s) + `added` * s.
struct CombineMasks {
    float offset, scale, kept, keptBy, added;
};

struct MaskLevels {
    float offset, scale;
};

struct MaskGuide {
    struct Mat3 toWorking;
};

KERNEL real slopeAt(PARAMS(Slope) slope, real2 place) {
    return (place.x - slope->originX) * slope->a + (place.y - slope->originY) * slope->b + slope->c;
}

KERNEL real applyFlatMask(PARAMS(FlatMask) p) {
    return p->value;
}

KERNEL real applyLinearMask(PARAMS(LinearMask) p, Pixel at) {
    return easedRamp(slopeAt(&p->ramp, placeAmongCells(&p->map, at)));
}

KERNEL real applyRadialMask(PARAMS(RadialMask) p, Pixel at) {
    const real2 place = placeAmongCells(&p->map, at);
    const real u = slopeAt(&p->across, place);
    const real v = slopeAt(&p->down, place);
    return easedRamp((1.0f - sqrt(u * u + v * v)) * p->perFeather);
}

KERNEL real applyLuminanceMask(PARAMS(LuminanceMask) p, real3 guide) {
    return easedRamp((guide.x - p->from) * p->perFeather + 1.0f) *
           easedRamp((p->to - guide.x) * p->perFeather + 1.0f);
}

KERNEL real applyColorMask(PARAMS(ColorMask) p, real3 guide) {
    real best = 0.0f;
    for (int i = 0; i < 3 * p->count; i += 3)
        best = max(best, likenessOf(guide, make3(p->colors[i], p->colors[i + 1], p->colors[i + 2]), 0.25f,
                                    p->perReach));
    return best;
}

KERNEL real applyCombineMasks(PARAMS(CombineMasks) p, real shape, real below) {
    const real counted = shape * p->scale + p->offset;
    return below * (counted * p->keptBy + p->kept) + counted * p->added;
}

KERNEL real applyMaskLevels(PARAMS(MaskLevels) p, real weight) {
    return weight * p->scale + p->offset;
}

KERNEL real3 applyMaskGuide(PARAMS(MaskGuide) p, real3 camera) {
    return oklabFromLight(clamp(transform(&p->toWorking, camera), 0.0f, 16.0f));
}
