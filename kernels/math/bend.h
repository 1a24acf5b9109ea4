// What perspective and a lens add to an affine map: see engine/geometry/position_map.h. Both move a position
// along the line through the centre. Only that move is computed, since a float is too coarse for the sum.

struct Bend {
    float centerX, centerY;
    float perUnitX, perUnitY;
    float depth[3];  // Less 1, as a * x + b * y + c.
    float factor[7]; // Less 1, as a polynomial in the radius.
};

// `offset` leads from the centre to where the affine part puts the pixel. Gives the share by which it grows,
// and the radius that results.
KERNEL real2 bendAt(PARAMS(Bend) bend, Pixel at, real2 offset) {
    const real depth =
        max(columnOf(at) * bend->depth[0] + (rowOf(at) * bend->depth[1] + bend->depth[2]), -0.9375f);
    const real nearer = -depth / (depth + 1.0f);
    const real x = offset.x * bend->perUnitX;
    const real y = offset.y * bend->perUnitY;
    const real r = min(sqrt(x * x + y * y) * (nearer + 1.0f), 1.0f);
    const float* k = bend->factor;
    const real square = r * r;
    const real high = (r * k[5] + k[4]) + square * k[6];
    const real bent = (high * square + (r * k[3] + k[2])) * square + (r * k[1] + k[0]);
    return make2(nearer + bent + nearer * bent, r + r * bent);
}
