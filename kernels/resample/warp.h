// Resamples through an affine map, which perspective and a lens may bend.

// An input coordinate as a * x + b * y + c. A float holds only 1/2000 px at 4000 px, and devices round
// differently, so each coefficient comes as a multiple of 1/256, whose sums are exact, and a small rest.
struct WarpAxis {
    float coarse[3], fine[3];
};

struct WarpMap {
    struct WarpAxis x, y;
};

struct WarpNearest {
    struct WarpMap map;
};

struct WarpLinear {
    struct WarpMap map;
};

struct WarpCubic {
    struct WarpMap map;
};

struct BentMap {
    struct WarpMap affine;
    struct Bend bend;
    float red[3],
        blue[3]; // The share by which they lie farther out than green, as polynomials in its radius.
};

struct BentLinear {
    struct BentMap map;
};

struct BentCubic {
    struct BentMap map;
};

// The whole part and the fraction.
KERNEL real2 warpCoordinate(PARAMS(WarpAxis) axis, Pixel at) {
    const real coarse = columnOf(at) * axis->coarse[0] + (rowOf(at) * axis->coarse[1] + axis->coarse[2]);
    const real fine = columnOf(at) * axis->fine[0] + (rowOf(at) * axis->fine[1] + axis->fine[2]);
    const real whole = floor(coarse + fine);
    return make2(whole, (coarse - whole) + fine);
}

// For maps that land on whole pixels.
KERNEL real3 applyWarpNearest(PARAMS(WarpNearest) p, Pixel at, Taps in) {
    return fetch3(blockAt(in, warpCoordinate(&p->map.x, at).x, warpCoordinate(&p->map.y, at).x, 1, 1), 0, 0);
}

KERNEL real linearInBlock(Block block, int channel, real tx, real ty) {
    const real2 above = fetchTwo(block, channel, 0, 0);
    const real2 below = fetchTwo(block, channel, 0, 1);
    return mix(mix(above.x, above.y, tx), mix(below.x, below.y, tx), ty);
}

KERNEL real3 applyWarpLinear(PARAMS(WarpLinear) p, Pixel at, Taps in) {
    const real2 x = warpCoordinate(&p->map.x, at);
    const real2 y = warpCoordinate(&p->map.y, at);
    const Block block = blockAt(in, x.x, y.x, 2, 2);
    return make3(linearInBlock(block, 0, x.y, y.y), linearInBlock(block, 1, x.y, y.y),
                 linearInBlock(block, 2, x.y, y.y));
}

// Catmull-Rom between b and c. It may undershoot them by a quarter at most: in linear light, a highlight
// would otherwise get a black rim.
KERNEL real limitedCubic(real a, real b, real c, real d, real t) {
    const real value = mix(b, c, t) - t * (1.0f - t) * 0.5f * mix(a - b - b + c, b - c - c + d, t);
    const real lower = min(b, c);
    return max(value, lower - fabs(lower) * 0.25f);
}

KERNEL real cubicAlongRow(Block block, int channel, int row, real t) {
    const real4 four = fetchFour(block, channel, 0, row);
    return limitedCubic(four.x, four.y, four.z, four.w, t);
}

KERNEL real cubicInBlock(Block block, int channel, real tx, real ty) {
    return limitedCubic(cubicAlongRow(block, channel, 0, tx), cubicAlongRow(block, channel, 1, tx),
                        cubicAlongRow(block, channel, 2, tx), cubicAlongRow(block, channel, 3, tx), ty);
}

KERNEL real3 applyWarpCubic(PARAMS(WarpCubic) p, Pixel at, Taps in) {
    const real2 x = warpCoordinate(&p->map.x, at);
    const real2 y = warpCoordinate(&p->map.y, at);
    const Block block = blockAt(in, x.x - 1.0f, y.x - 1.0f, 4, 4);
    return make3(cubicInBlock(block, 0, x.y, y.y), cubicInBlock(block, 1, x.y, y.y),
                 cubicInBlock(block, 2, x.y, y.y));
}

KERNEL real2 offsetInBend(PARAMS(Bend) bend, real2 x, real2 y) {
    return make2((x.x - bend->centerX) + x.y, (y.x - bend->centerY) + y.y);
}

// The share by which each colour's offset from the centre grows.
KERNEL real3 growthOfColors(PARAMS(BentMap) map, Pixel at, real2 offset) {
    const real2 green = bendAt(&map->bend, at, offset);
    const real red = (green.y * map->red[2] + map->red[1]) * green.y + map->red[0];
    const real blue = (green.y * map->blue[2] + map->blue[1]) * green.y + map->blue[0];
    return make3(green.x + red * (green.x + 1.0f), green.x, green.x + blue * (green.x + 1.0f));
}

// The whole parts of x and y, then their fractions.
KERNEL real4 placeOfColor(real2 x, real2 y, real2 offset, real growth) {
    const real across = x.y + offset.x * growth;
    const real down = y.y + offset.y * growth;
    return make4(x.x + floor(across), y.x + floor(down), across - floor(across), down - floor(down));
}

KERNEL real linearAtPlace(Taps in, int channel, real4 place) {
    return linearInBlock(blockAt(in, place.x, place.y, 2, 2), channel, place.z, place.w);
}

KERNEL real3 applyBentLinear(PARAMS(BentLinear) p, Pixel at, Taps in) {
    const real2 x = warpCoordinate(&p->map.affine.x, at);
    const real2 y = warpCoordinate(&p->map.affine.y, at);
    const real2 offset = offsetInBend(&p->map.bend, x, y);
    const real3 growth = growthOfColors(&p->map, at, offset);
    return make3(linearAtPlace(in, 0, placeOfColor(x, y, offset, growth.x)),
                 linearAtPlace(in, 1, placeOfColor(x, y, offset, growth.y)),
                 linearAtPlace(in, 2, placeOfColor(x, y, offset, growth.z)));
}

KERNEL real3 applyBentCubic(PARAMS(BentCubic) p, Pixel at, Taps in) {
    const real2 x = warpCoordinate(&p->map.affine.x, at);
    const real2 y = warpCoordinate(&p->map.affine.y, at);
    const real2 offset = offsetInBend(&p->map.bend, x, y);
    const real3 growth = growthOfColors(&p->map, at, offset);
    const real4 red = placeOfColor(x, y, offset, growth.x);
    const real4 green = placeOfColor(x, y, offset, growth.y);
    const real4 blue = placeOfColor(x, y, offset, growth.z);
    // All three before any reading, so that the processor waits for their addresses only once.
    const Block reds = blockAt(in, red.x - 1.0f, red.y - 1.0f, 4, 4);
    const Block greens = blockAt(in, green.x - 1.0f, green.y - 1.0f, 4, 4);
    const Block blues = blockAt(in, blue.x - 1.0f, blue.y - 1.0f, 4, 4);
    return make3(cubicInBlock(reds, 0, red.z, red.w), cubicInBlock(greens, 1, green.z, green.w),
                 cubicInBlock(blues, 2, blue.z, blue.w));
}
