// The table is a GainMap's (engine/color/gain_map.h).

// From a pixel to its place on the grid, and the number of cells.
struct GainGrid {
    float x, perColumn, y, perRow;
    float across, down;
};

struct MosaicGains {
    struct GainGrid grid;
};

struct RgbGains {
    struct GainGrid grid;
};

KERNEL real gainOnGrid(PARAMS(GainGrid) grid, Table table, Pixel at, real layer) {
    const real x = clamp(columnOf(at) * grid->perColumn + grid->x, 0.0f, grid->across);
    const real y = clamp(rowOf(at) * grid->perRow + grid->y, 0.0f, grid->down);
    const real column = min(floor(x), grid->across - 1.0f);
    const real row = min(floor(y), grid->down - 1.0f);
    const real4 corners = lookupFour(table, ((layer * grid->down + row) * grid->across + column) * 4.0f);
    return mix(mix(corners.x, corners.y, x - column), mix(corners.z, corners.w, x - column), y - row);
}

KERNEL real applyMosaicGains(PARAMS(MosaicGains) p, Table table, Pixel at, real in) {
    const real site = pick(oddColumn(at, 0), 1.0f, 0.0f) + (float)(2 * (at.y & 1));
    return in * gainOnGrid(&p->grid, table, at, site);
}

KERNEL real3 applyRgbGains(PARAMS(RgbGains) p, Table table, Pixel at, real3 in) {
    return in * make3(gainOnGrid(&p->grid, table, at, 4.0f), gainOnGrid(&p->grid, table, at, 5.0f),
                      gainOnGrid(&p->grid, table, at, 6.0f));
}
