#pragma once

#include "engine/render/devices.h"
#include "engine/render/monitor.h"
#include "engine/render/request.h"
#include "engine/render/timing.h"

#include <functional>
#include <memory>
#include <string>

namespace calotype {

struct RendererOptions {
    DeviceChoice device;
    std::size_t memoryBudget = 0; ///< Bytes for cached and intermediate pictures; 0 suits the device.
    int maxTile = 0;              ///< Pixels a side; 0 suits the device.
    bool fuse = true;             ///< Off, OpenCL runs each node alone, and each module has its own time.
    /// Hears, once, that OpenCL failed and what was done about it. Called on the rendering thread.
    std::function<void(const std::string&)> notify;
    std::function<void(const DeviceNotice&)> notifyInDetail; ///< The same, with the failures.
    std::size_t openClMemoryBudget = 0; ///< Takes the place of `memoryBudget` on an OpenCL device.
    /// The CPU never does OpenCL's work: a failure throws DeviceError, kernels that were set aside run
    /// all the same, and drafts wait. After such an error, the next render starts the device again.
    bool strict = false;
    /// Runs the self-test in the background, if the device or its driver has not had it.
    bool selfTest = false;
    /// Called on the self-test's thread if it sets something aside: the next render says what, and may
    /// differ.
    std::function<void()> outdated;
};

struct Rendered {
    PixelBuffer pixels;
    Timing timing;
    bool standIn = false; ///< A draft that the CPU made because OpenCL was not ready yet.
};

/// Turns requests into pixels on one device, with the CPU behind it. One thread uses it at a time.
class Renderer {
public:
    /// Returns at once: OpenCL starts in the background, so make it before decoding.
    Renderer(const Registry& registry, RendererOptions options);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Waits for the device to start. Throws DeviceUnavailable.
    DeviceKind device();
    const Registry& registry() const;

    /// A draft never waits for a driver or its compiler: the CPU stands in meanwhile. Throws Cancelled,
    /// UsageError for a region outside the result, and as device() does.
    Rendered render(const RenderRequest& request, const RenderMonitor& monitor = {});

    /// Drops cached and uploaded pictures; keeps compiled kernels and pooled buffers.
    void forgetPictures();

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace calotype
