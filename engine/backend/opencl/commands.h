#pragma once

#include "engine/backend/backend.h"
#include "engine/backend/opencl/programs.h"

#include <deque>

namespace calotype {

/// The failure, as one of that step.
DeviceFailure blamed(DeviceFailure failure, const Graph& graph, const Step& step);

/// What one run puts into the queue. OpenCL reports errors and times late, so each command is remembered
/// until it is settled.
class Commands {
public:
    /// A part of a picture, and the node that its journey counts toward. A table has neither.
    struct Cargo {
        int node = -1;
        Rect region;
    };

    Commands(const Work& work, cl::CommandQueue& queue) : work_(work), queue_(queue) {}

    void launch(const CompiledKernel& compiled, kernels::Groups groups, const Step& step, Rect area);
    // The host's memory must last until the commands are settled or abandoned.
    void write(const cl::Buffer& buffer, const void* from, std::size_t bytes, Cargo cargo);
    void read(const cl::Buffer& buffer, void* to, std::size_t bytes, Cargo cargo);

    /// Stays a few jobs ahead of the device and no more, so that cancelling takes effect soon.
    void endJob();
    /// Waits for all, and adds their times to the work's measurements. Throws DeviceError if one failed.
    void settle();
    /// Waits for all, whatever became of them.
    void abandon() noexcept;

private:
    enum class Kind { Kernel, Upload, Download };
    struct Command {
        Kind kind = Kind::Kernel;
        const Step* step = nullptr;
        Cargo cargo;
        std::size_t bytes = 0;
        double enqueuedMs = 0; ///< By the work's clock.
        cl::Event event;
    };

    cl::Event* record(Command command);
    void check(const Command& command) const;
    void account(const Command& command);
    void trace(const Command& command, double ms);

    const Work& work_;
    cl::CommandQueue& queue_;
    std::deque<Command> commands_;
    std::deque<cl::Event> jobEnds_;
    std::optional<std::pair<cl_ulong, double>> sameMoment_; ///< On the device's clock, and on the work's.
};

} // namespace calotype
