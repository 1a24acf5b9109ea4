// The table is a HueSatMap's (engine/color/camera_profile.h). Hues are in sixths of a turn.

struct MapHueSat {
    float hues, saturations, values;
    int encodesValue;
};

KERNEL real3 hueSatEntry(Table table, real index) {
    const real4 four = lookupFour(table, index * 4.0f);
    return make3(four.x, four.y, four.z);
}

// Between four entries of one value.
KERNEL real3 hueSatChange(PARAMS(MapHueSat) p, Table table, real first, real3 fractions) {
    const real next = first + p->saturations;
    return mix(mix(hueSatEntry(table, first), hueSatEntry(table, first + 1.0f), fractions.y),
               mix(hueSatEntry(table, next), hueSatEntry(table, next + 1.0f), fractions.y), fractions.x);
}

// How far a channel lies below the largest, at full saturation.
KERNEL real dropAtHue(real hue, float ofChannel) {
    const real turns = (hue - ofChannel) * (1.0f / 6.0f);
    return saturate(fabs(turns - floor(turns + 0.5f)) * 6.0f - 1.0f);
}

// What lies outside the table's range, below black or above white, is kept and not clipped.
KERNEL real3 applyMapHueSat(PARAMS(MapHueSat) p, Table table, real3 in) {
    const real3 rgb = max(in, 0.0f);
    const real high = max(largest(rgb), 1e-20f);
    const real gap = largest(rgb) - smallest(rgb);
    const real sixths = pick(rgb.x >= high, rgb.y - rgb.z,
                             pick(rgb.y >= high, gap * 2.0f + rgb.z - rgb.x, gap * 4.0f + rgb.x - rgb.y)) /
                        max(gap, 1e-20f);
    const real hue = pick(sixths < 0.0f, sixths + 6.0f, sixths);
    const real saturation = gap / high;
    const real light = min(high, 1.0f);
    real value = light;
    if (p->encodesValue != 0)
        value = srgbOfLight(light);

    const real3 place =
        make3(hue * (p->hues / 6.0f), saturation * (p->saturations - 1.0f), value * (p->values - 1.0f));
    const real3 cell = make3(min(floor(place.x), p->hues - 1.0f), min(floor(place.y), p->saturations - 2.0f),
                             max(min(floor(place.z), p->values - 2.0f), 0.0f));
    const float layer = (p->hues + 1.0f) * p->saturations;
    const real first = cell.z * layer + cell.x * p->saturations + cell.y;
    real3 change = hueSatChange(p, table, first, place - cell);
    if (p->values > 1.0f)
        change = mix(change, hueSatChange(p, table, first + layer, place - cell), place.z - cell.z);

    real gain = change.z;
    if (p->encodesValue != 0)
        gain = lightOfSrgb(value * gain) / light;
    const real shifted = hue + change.x * (1.0f / 60.0f);
    const real3 drops = make3(dropAtHue(shifted, 0.0f), dropAtHue(shifted, 2.0f), dropAtHue(shifted, 4.0f));
    return (all3(1.0f) - drops * min(saturation * change.y, 1.0f)) * min(high * gain, largestValue) +
           (in - rgb);
}
