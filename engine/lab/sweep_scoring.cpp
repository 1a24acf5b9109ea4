#include "engine/lab/sweep_scoring.h"

#include "engine/core/error.h"
#include "engine/lab/stages.h"

#include <algorithm>

namespace calotype {

namespace {

/// With bands of the usual size, that is a reference of 32 megapixels in 200 MB.
constexpr std::size_t keptReferenceBands = 8;

std::vector<Rect> scoringBands(Rect area, std::int64_t pixelsAtOnce) {
    const auto rows = static_cast<int>(std::clamp<std::int64_t>(pixelsAtOnce / area.width, 1, area.height));
    std::vector<Rect> bands;
    for (int y = area.y; y + Scorer::window <= area.bottom(); y += rows)
        bands.push_back(Rect{area.x, y, area.width, rows + Scorer::window - 1}.intersected(area));
    return bands;
}

} // namespace

Rect scaledArea(Rect area, Size from, Size to) {
    const auto scaled = [](int at, int before, int after) {
        return static_cast<int>((std::int64_t{at} * after + before / 2) / before);
    };
    return Rect::between(scaled(area.x, from.width, to.width), scaled(area.y, from.height, to.height),
                         scaled(area.right(), from.width, to.width),
                         scaled(area.bottom(), from.height, to.height));
}

SweepScoring::SweepScoring(const Registry& registry, Renderer& renderer, const Sweep& sweep,
                           const RenderRequest& base, RenderMonitor monitor)
    : registry_(registry), renderer_(renderer), monitor_(std::move(monitor)), reference_(atFullSize(base)) {
    const Geometry own = geometryOf(registry, reference_);
    reference_.photo = sweep.reference;
    for (const SweepAxis& axis : sweep.axes) {
        if (axis.module->shape)
            throw UsageError(message("{} moves the pixels, so its cells cannot be scored against a reference",
                                     message(axis.module->title)));
        reference_.edit.find(axis.instance)->enabled = axis.module->presence == Presence::Required;
    }
    reference_.edit = completeEdit(registry, *sweep.reference, reference_.edit);

    if (const Size other = geometryOf(registry, reference_).picture(); other != own.picture())
        throw FileError(sweep.reference->path,
                        message("is {}x{} pixels, but a reference must be as large as the photo: {}x{}",
                                other.width, other.height, own.picture().width, own.picture().height));
    const Size shown = geometryOf(registry, base).resultSize();
    const Rect area = scaledArea(sweep.area.value_or(Rect::of(shown)), shown, own.resultSize());
    if (std::min(area.width, area.height) < Scorer::window)
        throw UsageError(message("{}x{} pixels are too few to score: it takes {} each way", area.width,
                                 area.height, Scorer::window));
    bands_ = scoringBands(area, sweep.pixelsAtOnce);
}

/// Sixteen bits are clipped as a file is, and are free of dither.
RenderRequest SweepScoring::atFullSize(RenderRequest request) const {
    request.format = rgb16;
    request.edit = editAtFullSize(registry_, std::move(request.edit));
    return request;
}

PixelBuffer SweepScoring::referenceBand(std::size_t index) {
    if (index < kept_.size())
        return kept_[index];
    reference_.region = bands_[index];
    return renderer_.render(reference_, monitor_).pixels;
}

void SweepScoring::renderReference() {
    while (kept_.size() < std::min(bands_.size(), keptReferenceBands))
        kept_.push_back(referenceBand(kept_.size()));
}

Score SweepScoring::score(const RenderRequest& cell, Timing& timing) {
    RenderRequest request = atFullSize(cell);
    Scorer scorer;
    for (std::size_t index = 0; index < bands_.size(); ++index) {
        const PixelBuffer reference = referenceBand(index);
        request.region = bands_[index];
        const Rendered rendered = renderer_.render(request, monitor_);
        timing.add(rendered.timing);
        scorer.add(rendered.pixels, reference);
    }
    return scorer.score();
}

} // namespace calotype
