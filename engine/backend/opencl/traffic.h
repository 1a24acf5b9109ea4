#pragma once

#include "engine/backend/opencl/commands.h"
#include "engine/backend/opencl/device_memory.h"

#include <set>

namespace calotype {

/// All that one run moves between the host and the device. Calls throw cl::Error and DeviceError.
class Traffic {
public:
    Traffic(const Work& work, Commands& commands, DeviceMemory& memory);
    /// Commands still in the queue use host memory that is about to be released.
    ~Traffic() { commands_.abandon(); }
    Traffic(const Traffic&) = delete;
    Traffic& operator=(const Traffic&) = delete;

    const std::shared_ptr<void>& uploaded(const Table& table);
    /// The source's whole plane if the device has room, else just what is needed.
    const Tile& planeHolding(const Node& source, Rect needed);
    /// Uploads are provisional too: the device keeps them for later runs only if this is called.
    void keepUploads();

    /// That part of a stored image in host memory, as one tile on the device, for the node `reader`.
    Tile upload(int node, const std::vector<Tile>& hostTiles, Rect part, int reader);
    /// Waits, and copies the tile into its place in a host tile.
    void download(int node, const Tile& tile, const Tile& hostTile);

    /// Room for the whole result if the device has it, else for one row of tiles after another.
    const Tile& bandHolding(Rect region);
    /// Its pixels are there once the commands are settled.
    PixelBuffer downloadResult();

private:
    void* stagingFor(int node, std::size_t bytes);
    void downloadBand();
    std::size_t resultStride() const;

    const Work& work_;
    Commands& commands_;
    DeviceMemory& memory_;
    PixelFormat format_;

    std::map<std::uint64_t, DeviceMemory::UploadedTable> tables_;
    std::map<std::uint64_t, Tile> planes_;
    std::map<int, std::shared_ptr<void>> staging_; ///< By node.
    std::set<int> sentUp_, sentDown_;
    Tile band_;
    std::shared_ptr<void> result_;
};

} // namespace calotype
