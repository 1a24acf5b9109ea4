// The steps of a colour lookup table around its cube.

// Moves a table's range of inputs to 0 to 1.
struct LutRange {
    float scale[3], offset[3];
};

// The table holds `side` RGB triples.
struct LutCurves {
    float side;
};

struct LutBlend {
    float amount;
};

KERNEL real3 applyLutRange(PARAMS(LutRange) p, real3 in) {
    return make3(in.x * p->scale[0] + p->offset[0], in.y * p->scale[1] + p->offset[1],
                 in.z * p->scale[2] + p->offset[2]);
}

KERNEL real followLutCurve(Table table, float side, float channel, real value) {
    const real position = saturate(value) * (side - 1.0f);
    const real index = min(floor(position), side - 2.0f);
    const real first = index * 3.0f + channel;
    return mix(lookup(table, first), lookup(table, first + 3.0f), position - index);
}

KERNEL real3 applyLutCurves(PARAMS(LutCurves) p, Table table, real3 in) {
    return make3(followLutCurve(table, p->side, 0.0f, in.x), followLutCurve(table, p->side, 1.0f, in.y),
                 followLutCurve(table, p->side, 2.0f, in.z));
}

KERNEL real3 applyLutBlend(PARAMS(LutBlend) p, real3 looked, real3 in) {
    return looked * p->amount + in * (1.0f - p->amount);
}
