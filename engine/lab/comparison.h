#pragma once

#include "engine/lab/difference.h"
#include "engine/render/renderer.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace calotype {

struct ComparedSide {
    PixelBuffer pixels; ///< rgbFloat, in linear sRGB.
    Timing timing;      ///< Of a render from scratch: nothing came from a cache.
    /// What the figures are of. These are `pixels`, unless those are angles (see Module::magnitudeOfAngle).
    PixelBuffer comparable;
};

struct Comparison {
    ComparedSide a, b;
    Difference difference;
    bool ofAngles = false; ///< They were compared around the circle.
};

/// The error map that agrees with the comparison's figures, for angles too.
PixelBuffer errorMap(const Comparison& comparison);

/// Measured on the instance's output, unclamped; for the last, on the finished picture as it is shown.
struct ModuleDifference {
    std::string id;
    std::string name;       ///< Of the instance.
    Difference own;         ///< Both devices were fed the same input.
    Difference accumulated; ///< Each device also made its own input.
    /// If the own error is too faint to see until a later instance magnifies it, `own` is measured there.
    std::string seenAfter;

    bool passes() const { return own.passes() && accumulated.passes(); }
};

/// The first that is past the tolerance, or null.
const ModuleDifference* firstToDiverge(const std::vector<ModuleDifference>& modules);

/// Renders on two devices, each with a cache of its own. It never falls back: its calls throw DeviceError
/// and DeviceUnavailable, besides what Renderer::render() throws. One thread uses it at a time.
class Comparer {
public:
    /// `options` gives both sides their budget and tiles.
    Comparer(const Registry& registry, DeviceChoice a, DeviceChoice b, const RendererOptions& options = {});
    ~Comparer();
    Comparer(const Comparer&) = delete;
    Comparer& operator=(const Comparer&) = delete;

    /// The requests' space and format are ignored. They may have other edits, but must give one size.
    /// Times leave out the wait for a compiler.
    Comparison compare(const RenderRequest& a, const RenderRequest& b, const RenderMonitor& monitor = {});

    /// For each instance that has work to do, in pipeline order.
    std::vector<ModuleDifference> compareModules(const RenderRequest& request,
                                                 const RenderMonitor& monitor = {});
    /// One of those, or nothing if that instance has no work to do.
    std::optional<ModuleDifference> compareModule(const RenderRequest& request, const std::string& instance,
                                                  const RenderMonitor& monitor = {});

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace calotype
