// Between the codes of a YUV frame and RGB.

// A `centred` axis (1, else 0) has its chroma between two pixels, and not on the first.
struct DecodeYuv {
    struct Mat3 rgbFromCodes;
    float black, neutral;
    int cbChannel, crChannel;
    int halvedColumns, halvedRows, centredColumns, centredRows;
};

// Codes leave as shares of the sink's largest value, up to `top`.
struct EncodeYuv {
    struct Mat3 codesFromRgb;
    float black, neutral, top;
};

// Filters along (dx, dy), from 3 pixels before to 4 after. Rows whose distance from `firstRow` has a bit of
// `rowMask` keep no chroma, and are left alone.
struct FilterChroma {
    float weights[8];
    int dx, dy, firstRow, rowMask;
    float last, slopeAtLast, slopeBeforeLast;
    float top;
};

KERNEL real chromaOnRow(PARAMS(DecodeYuv) p, Taps plane, int channel, Pixel at, int row) {
    const int dy = 2 * row - at.y;
    const float onEven = 0.25f * (float)p->centredColumns;
    return mix(tapHalved(plane, at, channel, -p->centredColumns, dy),
               tapHalved(plane, at, channel, 2 - p->centredColumns, dy),
               pick(oddColumn(at, p->centredColumns), onEven + 0.5f, onEven));
}

// Bilinear.
KERNEL real chromaAt(PARAMS(DecodeYuv) p, Taps plane, int channel, Pixel at) {
    if (p->halvedColumns == 0)
        return tap(plane, channel, 0, 0);
    if (p->halvedRows == 0)
        return chromaOnRow(p, plane, channel, at, at.y);
    const int y = at.y - p->centredRows;
    return mix(chromaOnRow(p, plane, channel, at, y >> 1), chromaOnRow(p, plane, channel, at, (y >> 1) + 1),
               0.25f * (float)(p->centredRows + 2 * (y & 1)));
}

KERNEL real3 applyDecodeYuv(PARAMS(DecodeYuv) p, Pixel at, real luma, Taps cb, Taps cr) {
    const real3 codes = make3(luma - p->black, chromaAt(p, cb, p->cbChannel, at) - p->neutral,
                              chromaAt(p, cr, p->crChannel, at) - p->neutral);
    return transform(&p->rgbFromCodes, codes);
}

KERNEL real3 applyDecodeSrgb(real3 rgb) {
    return make3(lightOfSrgb(rgb.x), lightOfSrgb(rgb.y), lightOfSrgb(rgb.z));
}

KERNEL real3 applyEncodeYuv(PARAMS(EncodeYuv) p, real3 in) {
    return clamp(transform(&p->codesFromRgb, in) + make3(p->black, p->neutral, p->neutral), 0.0f, p->top);
}

KERNEL real filterChroma(PARAMS(FilterChroma) p, Taps in, int channel, real position) {
    real taps[8];
    real sum = 0.0f;
    UNROLL
    for (int i = 0; i < 8; ++i) {
        taps[i] = tap(in, channel, (i - 3) * p->dx, (i - 3) * p->dy);
        sum += taps[i] * p->weights[i];
    }
    sum += pick(fabs(position - p->last) < 0.5f, (taps[3] - taps[2]) * p->slopeAtLast, 0.0f);
    sum += pick(fabs(position + 2.0f - p->last) < 0.5f, (taps[5] - taps[4]) * p->slopeBeforeLast, 0.0f);
    return min(sum, p->top);
}

KERNEL real3 applyFilterChroma(PARAMS(FilterChroma) p, Pixel at, Taps in) {
    if (((at.y - p->firstRow) & p->rowMask) != 0)
        return tap3(in, 0, 0);
    const real position = p->dx != 0 ? columnOf(at) : rowOf(at);
    return make3(tap(in, 0, 0, 0), filterChroma(p, in, 1, position), filterChroma(p, in, 2, position));
}
