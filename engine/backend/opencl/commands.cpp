#include "engine/backend/opencl/commands.h"

#include <map>

namespace calotype {

namespace {

double millisecondsBetween(cl_ulong start, cl_ulong end) {
    return 1e-6 * static_cast<double>(static_cast<std::int64_t>(end - start));
}

} // namespace

DeviceFailure blamed(DeviceFailure failure, const Graph& graph, const Step& step) {
    failure.module = ownerNames(graph, step);
    failure.kernel = kernelName(graph, step);
    return failure;
}

cl::Event* Commands::record(Command command) {
    command.enqueuedMs = work_.measurements.clock.milliseconds();
    return &commands_.emplace_back(std::move(command)).event;
}

void Commands::launch(const CompiledKernel& compiled, kernels::Groups groups, const Step& step, Rect area) {
    const cl::NDRange group(compiled.group.width, compiled.group.height, 1);
    const cl::NDRange all(group[0] * groups.across, group[1] * groups.down, groups.deep);
    queue_.enqueueNDRangeKernel(compiled.kernel, cl::NullRange, all, group, nullptr,
                                record({.step = &step, .cargo = {.region = area}}));
}

void Commands::write(const cl::Buffer& buffer, const void* from, std::size_t bytes, Cargo cargo) {
    queue_.enqueueWriteBuffer(buffer, CL_FALSE, 0, bytes, from, nullptr,
                              record({.kind = Kind::Upload, .cargo = cargo, .bytes = bytes}));
    if (cargo.node >= 0)
        queue_.flush(); // It travels while the host goes on.
}

void Commands::read(const cl::Buffer& buffer, void* to, std::size_t bytes, Cargo cargo) {
    queue_.enqueueReadBuffer(buffer, CL_FALSE, 0, bytes, to, nullptr,
                             record({.kind = Kind::Download, .cargo = cargo, .bytes = bytes}));
}

void Commands::endJob() {
    if (commands_.empty())
        return;
    queue_.flush();
    jobEnds_.push_back(commands_.back().event);
    if (jobEnds_.size() <= 4)
        return;
    try {
        jobEnds_.front().wait();
    } catch (const cl::Error&) {
        settle(); // It may know which command is to blame.
        throw;
    }
    jobEnds_.pop_front();
}

void Commands::settle() {
    // clFinish can succeed after a command has failed; and if it fails, the command says more.
    const cl_int finished = clFinish(queue_());
    for (const Command& command : commands_)
        check(command);
    if (finished != CL_SUCCESS)
        throwDeviceError("clFinish", finished);
    for (const Command& command : commands_)
        account(command);
    commands_.clear();
    jobEnds_.clear();
}

void Commands::abandon() noexcept {
    if (!commands_.empty())
        clFinish(queue_());
}

void Commands::check(const Command& command) const {
    const cl_int status = command.event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>();
    if (status >= CL_COMPLETE)
        return;
    constexpr std::array calls{"the event of clEnqueueNDRangeKernel", "the event of clEnqueueWriteBuffer",
                               "the event of clEnqueueReadBuffer"};
    try {
        throwDeviceError(calls[static_cast<int>(command.kind)], status);
    } catch (const DeviceError& error) {
        if (!command.step && command.cargo.node < 0)
            throw;
        const Step step = command.step ? *command.step : Step{.nodes = {command.cargo.node}};
        throw DeviceError(blamed(error.failure, work_.graph, step), error.outOfMemory);
    }
}

void Commands::account(const Command& command) {
    if (!command.step && command.cargo.node < 0)
        return;
    const double ms = millisecondsBetween(command.event.getProfilingInfo<CL_PROFILING_COMMAND_START>(),
                                          command.event.getProfilingInfo<CL_PROFILING_COMMAND_END>());
    if (work_.measurements.tracing)
        trace(command, ms);
    if (!command.step) {
        const bool up = command.kind == Kind::Upload;
        work_.measurements.nodes[command.cargo.node].transfers.add(
            {up ? command.bytes : 0, up ? 0 : command.bytes, ms});
        return;
    }
    std::map<int, int> nodeOfOwner;
    for (const int node : command.step->nodes)
        nodeOfOwner[work_.graph[node].owner] = node;
    for (const auto& [owner, node] : nodeOfOwner) {
        Measurements::OfNode& measured = work_.measurements.nodes[node];
        measured.ms += ms / nodeOfOwner.size();
        measured.ran = true;
        measured.fused = nodeOfOwner.size() > 1;
    }
}

void Commands::trace(const Command& command, double ms) {
    if (!sameMoment_)
        sameMoment_ = {command.event.getProfilingInfo<CL_PROFILING_COMMAND_QUEUED>(), command.enqueuedMs};
    const cl_ulong start = command.event.getProfilingInfo<CL_PROFILING_COMMAND_START>();
    TraceEvent event{.device = DeviceKind::OpenCl,
                     .startMs = sameMoment_->second + millisecondsBetween(sameMoment_->first, start),
                     .ms = ms,
                     .region = command.cargo.region};
    if (command.step) {
        event.name = kernelName(work_.graph, *command.step);
        event.module = ownerNames(work_.graph, *command.step);
    } else {
        event.name = command.kind == Kind::Upload ? "upload" : "download";
        event.module = work_.graph.ownerName(command.cargo.node);
        event.lane = 1;
    }
    work_.measurements.trace.push_back(std::move(event));
}

} // namespace calotype
