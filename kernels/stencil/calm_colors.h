// The mean of the neighbours that look like the pixel: a bilateral filter, for judging a colour without
// its noise. The taps lie a knight's move apart, to reach 5 pixels with 21 of them.

KERNEL real3 applyCalmColors(Taps in) {
    const real3 center = tap3(in, 0, 0);
    const real perDifference = 4.0f / (max(largest(center), 0.0f) + 0.02f);
    real3 sum = all3(0.0f);
    real total = 1.0f;
    UNROLL
    for (int i = 0; i < 25; ++i) {
        const int along = i % 5 - 2;
        const int across = i / 5 - 2;
        if (i != 12 && along * along + across * across < 8) {
            const real3 difference = tap3(in, 2 * along + across, 2 * across - along) - center;
            const real3 squares = difference * difference;
            const real weight =
                max(1.0f - (squares.x + squares.y + squares.z) * (perDifference * perDifference), 0.0f);
            sum += difference * weight;
            total += weight;
        }
    }
    return center + sum * (1.0f / total);
}
