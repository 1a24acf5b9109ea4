// Small helpers that every kernel may use.

struct Mat3 {
    float m[9]; // by rows
};

KERNEL real3 transform(PARAMS(Mat3) matrix, real3 v) {
    const float* m = matrix->m;
    return make3(v.x * m[0] + v.y * m[1] + v.z * m[2], v.x * m[3] + v.y * m[4] + v.z * m[5],
                 v.x * m[6] + v.y * m[7] + v.z * m[8]);
}

KERNEL real3 all3(real value) {
    return make3(value, value, value);
}

KERNEL real largest(real3 v) {
    return max(v.x, max(v.y, v.z));
}

KERNEL real smallest(real3 v) {
    return min(v.x, min(v.y, v.z));
}

KERNEL real sumOfFour(real4 v) {
    return (v.x + v.y) + (v.z + v.w);
}

KERNEL real saturate(real value) {
    return clamp(value, 0.0f, 1.0f);
}

// Anything below 1e-30 counts as that.
KERNEL real power(real base, float exponent) {
    return exp2(log2(max(base, 1e-30f)) * exponent);
}

// sRGB's curve. The straight toe goes on below 0 and the power above 1, so nothing is lost.
KERNEL real srgbOfLight(real light) {
    return pick(light < 0.0031308f, light * 12.92f, power(light, 1.0f / 2.4f) * 1.055f - 0.055f);
}

KERNEL real lightOfSrgb(real code) {
    return pick(code < 0.04045f, code * (1.0f / 12.92f), power((code + 0.055f) * (1.0f / 1.055f), 2.4f));
}

// Close to the steps that the eye sees.
KERNEL real3 rootsOfShown(real3 light) {
    const real3 shown = clamp(light, 0.0f, 1.0f);
    return make3(sqrt(shown.x), sqrt(shown.y), sqrt(shown.z));
}

KERNEL real3 tap3(Taps in, int dx, int dy) {
    return make3(tap(in, 0, dx, dy), tap(in, 1, dx, dy), tap(in, 2, dx, dy));
}

KERNEL real3 fetch3(Block block, int dx, int dy) {
    return make3(fetch(block, 0, dx, dy), fetch(block, 1, dx, dy), fetch(block, 2, dx, dy));
}

// Reads a periodicTable() (engine/graph/periodic_table.h) at a pixel whose coordinates are not negative.
KERNEL real periodic(Table table, Pixel at, int layer, int width, int height) {
    return entryByColumn(table, (layer * height + at.y % height) * (width + maxLanes) + at.x % width);
}
