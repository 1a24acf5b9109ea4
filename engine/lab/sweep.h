#pragma once

#include "engine/document/change.h"
#include "engine/lab/score.h"
#include "engine/lab/sweep_axis.h"
#include "engine/render/renderer.h"

namespace calotype {

/// One picture for each value of a parameter, or for each pair of values of two.
struct Sweep {
    std::shared_ptr<const Photo> photo;
    Edit edit;
    /// One or two. Cells count along the first, then along the second: the first runs across a grid.
    std::vector<SweepAxis> axes;
    /// The part that is shown and scored, in pixels of the edit's result. Without it, all.
    std::optional<Rect> area;

    /// That part is scaled down to fit this. Without it, cells are only scored.
    std::optional<Size> cellSize;
    std::shared_ptr<const OutputSpace> space;
    PixelFormat format = rgb8;
    bool draftsFirst = false; ///< Scaled cells first arrive as drafts, which are quick.

    /// What cells are scored against. It is developed by the same edit, with the swept modules off. For
    /// added noise this is the clean photo, and `photo` comes from withNoise().
    std::shared_ptr<const Photo> reference;
    std::int64_t pixelsAtOnce = 4'000'000; ///< Bounds the memory that scoring takes.

    bool operator==(const Sweep&) const = default;
};

struct SweepCell {
    int index = 0;
    bool draft = false; ///< It has no time and no score, and will arrive again.
    PixelBuffer pixels;
    Timing timing;
    /// What the swept modules themselves took. Nothing if their results were cached.
    std::optional<double> ms;
    std::optional<Score> score;
};

int cellCount(std::span<const SweepAxis> axes);
/// One for each axis.
std::vector<Value> cellValues(std::span<const SweepAxis> axes, int cell);
/// With the swept modules on, at the cell's values.
Edit cellEdit(const Sweep& sweep, int cell);
/// All settings of the swept modules in that cell, and nothing else: a preset.
std::vector<Change> cellPreset(const Sweep& sweep, int cell);

/// Hands over each cell as soon as it is done, in order. What comes before the first swept module is computed
/// once, as far as the renderer's cache holds it. Throws Cancelled, UsageError for a sweep that does not
/// suit the photo, FileError for a reference of another size, and as the renderer does.
void runSweep(const Registry& registry, Renderer& renderer, const Sweep& sweep,
              const std::function<void(SweepCell)>& arrived, const RenderMonitor& monitor = {});

} // namespace calotype
