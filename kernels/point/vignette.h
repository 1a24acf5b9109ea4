// Darkens or lightens toward the edges of a frame.

struct Vignette {
    float centerX, centerY, perHalfWidth, perHalfHeight;
    float weightX, weightY, squareness; // the squared distance is 1 in the corners
    float start, perFeather;
    float stops, highlights;
};

KERNEL real3 applyVignette(PARAMS(Vignette) p, Pixel at, real3 in) {
    const real x = (columnOf(at) - p->centerX) * p->perHalfWidth;
    const real y = (rowOf(at) - p->centerY) * p->perHalfHeight;
    const real across = min(x * x, 1.0f);
    const real down = min(y * y, 1.0f);
    // Fernández Guasti's squircle, which lies between an ellipse and a rectangle.
    const real away = sqrt(across * p->weightX + down * p->weightY - across * down * p->squareness);
    const real stops = easedRamp((away - p->start) * p->perFeather) * p->stops;
    if (p->stops > 0.0f) {
        // A veil, since no gain would bring the shadows to white.
        const real more = exp2(stops) - 1.0f;
        return in + (in + more * 0.05f) * more;
    }
    const real bright = easedRamp((luminanceOfLight(in) - 0.1f) * (1.0f / 0.9f));
    return in * mix(exp2(stops), 1.0f, bright * p->highlights);
}
