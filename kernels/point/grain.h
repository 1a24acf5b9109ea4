// Film grain: two layers of soft, random grains, each on a triangular lattice.

// From pixels to cells of the lattice.
struct GrainLayer {
    float uPerX, uPerY, vPerX, vPerY;
    float deviation;
};

struct Grain {
    float originX, originY;
    struct GrainLayer fine, coarse;
};

// Whole numbers this small are exact in floats, so every device draws the same grains.
KERNEL real grainRemainder(real whole) {
    return whole - floor((whole + 0.5f) * (1.0f / 1021.0f)) * 1021.0f;
}

// Evenly spread from -510 to 510.
KERNEL real grainAt(real u, real v) {
    const real first = grainRemainder(u * u + v * 57.0f);
    return grainRemainder(first * first + u * 131.0f) - 510.0f;
}

KERNEL real grainOfLayer(PARAMS(GrainLayer) layer, real x, real y) {
    const real u = x * layer->uPerX + y * layer->uPerY;
    const real v = x * layer->vPerX + y * layer->vPerY;
    const real inU = u - floor(u);
    const real inV = v - floor(v);
    const real cellU = grainRemainder(floor(u));
    const real cellV = grainRemainder(floor(v));
    const real side = pick(inU > inV, 1.0f, 0.0f);
    const real3 nearness = make3(1.0f - max(inU, inV), fabs(inU - inV), min(inU, inV));
    const real3 weights = nearness * (nearness + 0.5f);
    const real sum = grainAt(cellU, cellV) * weights.x +
                     grainAt(cellU + side, cellV + (1.0f - side)) * weights.y +
                     grainAt(cellU + 1.0f, cellV + 1.0f) * weights.z;
    // As strong between the corners as on them, or the lattice would show.
    const real3 squares = weights * weights;
    return sum * (layer->deviation * (1.0f / 294.7372f)) / sqrt(squares.x + squares.y + squares.z);
}

// The grain scales the square root of the light, by less and less toward white. That leaves colours as
// they are, and shows most in the mid-tones.
KERNEL real3 applyGrain(PARAMS(Grain) p, Pixel at, real3 in) {
    const real x = columnOf(at) - p->originX;
    const real y = rowOf(at) - p->originY;
    const real strength = 1.0f - sqrt(clamp(luminanceOfLight(in), 1e-4f, 1.0f));
    const real root = 1.0f + (grainOfLayer(&p->fine, x, y) + grainOfLayer(&p->coarse, x, y)) * strength;
    const float variance = p->fine.deviation * p->fine.deviation + p->coarse.deviation * p->coarse.deviation;
    return in * (root * root / (1.0f + strength * strength * variance));
}
