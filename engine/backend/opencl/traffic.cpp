#include "engine/backend/opencl/traffic.h"

#include "engine/backend/cpu/planes.h"
#include "engine/core/parallel.h"

#include <cstring>

namespace calotype {

namespace {

constexpr int rowsAtOnce = 64;

std::size_t bytesOf(Rect rect, PixelFormat format) {
    return static_cast<std::size_t>(rect.area()) * format.bytesPerPixel();
}

/// As a tile lies on the device.
kernels::Planes packedPlanes(void* memory, Rect rect) {
    return {static_cast<float*>(memory), rect.x, rect.y, rect.width, rect.height, rect.width, rect.area()};
}

void copySamples(const Node& source, Rect part, std::byte* to) {
    const PixelFormat format = source.format;
    const std::size_t stride = bytesOf(part, format) / part.height;
    // The last pixel of a row may end with the last sample that is read.
    const int unread = std::max(format.channels - source.image.channels, 0) * format.bytesPerSample();
    parallelFor(ceilDivide(part.height, rowsAtOnce), [&](int block) {
        const int end = std::min((block + 1) * rowsAtOnce, part.height);
        // One long copy is much faster than many short ones.
        const int rows = source.samples.stride() == stride ? end - block * rowsAtOnce : 1;
        for (int y = block * rowsAtOnce; y < end; y += rows)
            std::memcpy(to + y * stride, source.samples.row(part.y + y) + bytesOf({0, 0, part.x, 1}, format),
                        rows * stride - unread);
    });
}

} // namespace

Traffic::Traffic(const Work& work, Commands& commands, DeviceMemory& memory)
    : work_(work), commands_(commands), memory_(memory), format_(work.graph[work.graph.size() - 1].format) {
    tables_.swap(memory.tables);
    if (memory.photo.id == work.photo.id)
        planes_ = memory.photo.planes;
    else
        memory.photo = {};
}

const std::shared_ptr<void>& Traffic::uploaded(const Table& table) {
    DeviceMemory::UploadedTable& entry = tables_[table.hash()];
    if (!entry.buffer) {
        entry.buffer = memory_.buffers.take(table.values().size_bytes());
        commands_.write(DeviceMemory::bufferIn(entry.buffer), table.values().data(),
                        table.values().size_bytes(), {});
    }
    entry.idleRuns = 0;
    return entry.buffer;
}

void* Traffic::stagingFor(int node, std::size_t bytes) {
    std::shared_ptr<void>& staging = staging_[node];
    if (staging)
        commands_.settle(); // Its last part may still be on the way.
    staging.reset();
    staging = memory_.pinned.take(bytes);
    return staging.get();
}

const Tile& Traffic::planeHolding(const Node& source, Rect needed) {
    Tile& plane = planes_[source.recipe];
    if (plane.memory && plane.rect.contains(needed))
        return plane;
    const Rect all = source.image.bounds;
    const Rect part = bytesOf(all, source.format) <= memory_.largestPicture ? all : needed;
    const std::size_t bytes = bytesOf(part, source.format);
    void* staging = stagingFor(source.image.node, bytes);
    copySamples(source, part, static_cast<std::byte*>(staging));
    plane = {.rect = part, .memory = memory_.buffers.take(bytes)};
    commands_.write(DeviceMemory::bufferIn(plane.memory), staging, bytes, {source.image.node, part});
    // A frame's planes are one picture.
    if (source.samples.row(0) == work_.photo.pixels.row(0))
        ++work_.measurements.uploads;
    return plane;
}

void Traffic::keepUploads() {
    for (auto& [hash, table] : tables_)
        ++table.idleRuns;
    std::erase_if(tables_, [](const auto& entry) { return entry.second.idleRuns > 4; });
    memory_.tables = std::move(tables_);
    memory_.photo = {work_.photo.id, planes_};
}

Tile Traffic::upload(int node, const std::vector<Tile>& hostTiles, Rect part, int reader) {
    Tile tile{part, hostTiles.front().channels};
    void* staging = stagingFor(node, tile.bytes());
    parallelFor(static_cast<int>(hostTiles.size()), [&](int index) {
        const Tile& from = hostTiles[index];
        copyPlanes(planesIn(from.memory.get(), from.rect), packedPlanes(staging, part),
                   from.rect.intersected(part), tile.channels);
    });
    tile.memory = memory_.buffers.take(tile.bytes());
    commands_.write(DeviceMemory::bufferIn(tile.memory), staging, tile.bytes(), {reader, part});
    work_.measurements.uploads += sentUp_.insert(node).second ? 1 : 0;
    return tile;
}

void Traffic::download(int node, const Tile& tile, const Tile& hostTile) {
    const Rect all = tile.rect;
    void* staging = stagingFor(node, tile.bytes());
    commands_.read(DeviceMemory::bufferIn(tile.memory), staging, tile.bytes(), {node, all});
    commands_.settle();
    parallelFor(ceilDivide(all.height, rowsAtOnce), [&](int block) {
        const Rect rows{all.x, all.y + block * rowsAtOnce, all.width, rowsAtOnce};
        copyPlanes(packedPlanes(staging, all), planesIn(hostTile.memory.get(), hostTile.rect),
                   rows.intersected(all), tile.channels);
    });
    staging_.erase(node);
    work_.measurements.downloads += sentDown_.insert(node).second ? 1 : 0;
}

std::size_t Traffic::resultStride() const {
    return static_cast<std::size_t>(work_.region.width) * format_.bytesPerPixel();
}

const Tile& Traffic::bandHolding(Rect region) {
    if (!band_.memory || !band_.rect.contains(region)) {
        downloadBand();
        const Rect all = work_.region;
        const Rect rect = bytesOf(all, format_) <= memory_.largestPicture
                              ? all
                              : Rect{all.x, region.y, all.width, region.height};
        band_ = {.rect = rect, .memory = memory_.buffers.take(bytesOf(rect, format_))};
    }
    return band_;
}

void Traffic::downloadBand() {
    if (!band_.memory)
        return;
    if (!result_)
        result_ = memory_.pinned.take(bytesOf(work_.region, format_));
    commands_.read(DeviceMemory::bufferIn(band_.memory),
                   static_cast<std::byte*>(result_.get()) + resultStride() * (band_.rect.y - work_.region.y),
                   bytesOf(band_.rect, format_), {work_.graph.size() - 1, band_.rect});
    ++work_.measurements.downloads;
    band_ = {};
}

PixelBuffer Traffic::downloadResult() {
    downloadBand();
    return {work_.region.size(), format_, std::static_pointer_cast<std::byte>(result_), resultStride()};
}

} // namespace calotype
