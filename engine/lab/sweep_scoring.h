#pragma once

#include "engine/lab/sweep.h"

namespace calotype {

/// The same part of a picture that is scaled to another size.
Rect scaledArea(Rect area, Size from, Size to);

/// Scores a sweep's cells on exact full-size pixels, a band at a time.
class SweepScoring {
public:
    /// `base` renders the sweep's own edit. Throws as runSweep() does.
    SweepScoring(const Registry& registry, Renderer& renderer, const Sweep& sweep, const RenderRequest& base,
                 RenderMonitor monitor);

    /// Before the first cell, so that its tiles do not push the cells' input out of the cache.
    void renderReference();
    /// Adds what the cell's pixels took to `timing`.
    Score score(const RenderRequest& cell, Timing& timing);

private:
    RenderRequest atFullSize(RenderRequest request) const;
    PixelBuffer referenceBand(std::size_t index);

    const Registry& registry_;
    Renderer& renderer_;
    RenderMonitor monitor_;
    RenderRequest reference_;
    std::vector<Rect> bands_;
    std::vector<PixelBuffer> kept_; ///< The reference's first bands. Any others are rendered again.
};

} // namespace calotype
