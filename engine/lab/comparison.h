#pragma once

#include "engine/lab/difference.h"
#include "engine/render/renderer.h"

#include <memory>
#include <string>
#include <vector>

namespace calotype {

struct ComparedSide {
    PixelBuffer pixels; ///< rgbFloat, in linear sRGB.
    Timing timing;
};

struct Comparison {
    ComparedSide a, b;
    Difference difference;
};

struct ModuleDifference {
    std::string id;
    std::string name;       ///< Of the instance.
    Difference own;         ///< Both devices were fed the same input.
    Difference accumulated; ///< Each device also made its own input.
};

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

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace calotype
