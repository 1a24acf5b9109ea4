// From linear light in the output's primaries to its codes, 0 to 1.

struct EncodePower {
    float exponent, scale, offset, toeSlope, toeEnd;
};

// Undoes EncodePower. Its fields are those of the inverse curve.
struct DecodePower {
    float exponent, scale, offset, toeSlope, toeEnd;
};

// The table holds side^3 RGB triples, red changing fastest.
struct ColorCube {
    float side;
};

// Moves colours that the output cannot show toward grey, in place of clipping each channel, which would
// flatten them and turn their hue.
KERNEL real3 applyCompressGamut(real3 in) {
    // Saturation is 1 on the gamut's edge. Above the knee it is bent so as to approach that.
    const float knee = 0.9f;
    const real high = max(largest(in), 1e-6f);
    const real saturation = max((high - smallest(in)) / high, knee);
    const real excess = saturation - knee;
    const real bent = knee + excess * (1.0f - knee) / (excess + (1.0f - knee));
    const real3 inside = (in - high) * (bent / saturation) + high;

    // What is too bright gives up a part of its excess as saturation, and the rest as brightness.
    const real dimming = 1.0f / max(high, 1.0f);
    return mix(inside * dimming, all3(1.0f), (1.0f - dimming) * (1.0f - dimming) * 0.5f);
}

KERNEL real encodePower(PARAMS(EncodePower) p, real value) {
    return pick(value < p->toeEnd, value * p->toeSlope, power(value, p->exponent) * p->scale - p->offset);
}

KERNEL real3 applyEncodePower(PARAMS(EncodePower) p, real3 in) {
    return make3(encodePower(p, in.x), encodePower(p, in.y), encodePower(p, in.z));
}

KERNEL real decodePower(PARAMS(DecodePower) p, real code) {
    return pick(code < p->toeEnd, code * p->toeSlope,
                min(power((code + p->offset) * p->scale, p->exponent), largestValue));
}

KERNEL real3 applyDecodePower(PARAMS(DecodePower) p, real3 in) {
    return make3(decodePower(p, in.x), decodePower(p, in.y), decodePower(p, in.z));
}

KERNEL real3 cubeCorner(Table table, real index) {
    return make3(lookup(table, index), lookup(table, index + 1.0f), lookup(table, index + 2.0f));
}

// Tetrahedral interpolation: four corners, along the path that takes the largest fraction first.
KERNEL real3 applyColorCube(PARAMS(ColorCube) p, Table table, real3 in) {
    const real3 position = clamp(in, 0.0f, 1.0f) * (p->side - 1.0f);
    const real3 cell = min(make3(floor(position.x), floor(position.y), floor(position.z)), p->side - 2.0f);
    const real3 f = position - cell;
    const real3 stride = make3(3.0f, 3.0f * p->side, 3.0f * p->side * p->side);
    const real high = largest(f);
    const real low = smallest(f);
    const real middle = f.x + f.y + f.z - high - low;

    const real first = cell.x * stride.x + cell.y * stride.y + cell.z * stride.z;
    const real last = first + stride.x + stride.y + stride.z;
    const real second = first + pick(f.x >= high, stride.x, pick(f.y >= high, stride.y, stride.z));
    const real third = last - pick(f.z <= low, stride.z, pick(f.y <= low, stride.y, stride.x));
    return cubeCorner(table, first) * (1.0f - high) + cubeCorner(table, second) * (high - middle) +
           cubeCorner(table, third) * (middle - low) + cubeCorner(table, last) * low;
}

// Just under half an 8-bit code either way: it breaks up bands, and leaves exact codes as they are.
KERNEL real3 applyDither(Pixel at, real3 in) {
    return in + (randomAt(at) - 0.5f) * (0.98f / 255.0f);
}

KERNEL real3 applyMarkClipping(real3 in) {
    const real high = largest(in);
    const real3 shadows = pick(high < 0.5f / 255.0f, make3(0.1f, 0.35f, 1.0f), in);
    return pick(high > 254.5f / 255.0f, make3(1.0f, 0.1f, 0.1f), shadows);
}

// It sets in softly, above the error of a profile's own tables.
KERNEL real3 applyMarkGamut(real3 in, real3 shortfall) {
    return mix(in, make3(1.0f, 0.0f, 0.85f), saturate((shortfall.x - 0.025f) * 200.0f));
}
