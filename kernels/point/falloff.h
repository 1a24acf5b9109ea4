// Makes up for the light that a lens loses toward the corners.

struct Falloff {
    float centerX, centerY;
    float perUnitX, perUnitY; // The corners have a radius of 1.
    float loss[3];            // The lens passes 1 + loss[0] r^2 + loss[1] r^4 + loss[2] r^6.
    float amount;             // The share of that loss, in stops, to make up for.
    float stops, midpoint;    // More, set by hand.
};

KERNEL real3 applyFalloff(PARAMS(Falloff) p, Pixel at, real3 in) {
    const real x = (columnOf(at) - p->centerX) * p->perUnitX;
    const real y = (rowOf(at) - p->centerY) * p->perUnitY;
    const real square = x * x + y * y;
    const real passed = ((square * p->loss[2] + p->loss[1]) * square + p->loss[0]) * square + 1.0f;
    const real byHand = square * mix(1.0f, square * square, p->midpoint) * p->stops;
    return in * exp2(byHand - log2(clamp(passed, 0.0625f, 2.0f)) * p->amount);
}
