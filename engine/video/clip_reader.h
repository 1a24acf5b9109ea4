#pragma once

#include "engine/cache/pool.h"
#include "engine/io/file.h"
#include "engine/platform/streams.h"
#include "engine/video/frame_layout.h"
#include "engine/video/pipe.h"
#include "engine/video/y4m_header.h"

#include <functional>

namespace calotype {

struct ClipFrame {
    std::shared_ptr<const Photo> photo; ///< Null after the last frame.
    std::string tags;                   ///< What followed "FRAME" on its line.
};

/// Reads Y4M or raw frames from a file or a pipe. A frame's memory serves again once its photo has gone.
class ClipReader {
public:
    using Cancel = std::function<bool()>;

    /// Reads the header. `cancelled` is asked while a pipe keeps it waiting. Throws FileError, Cancelled,
    /// and UsageError for options that make no sense.
    ClipReader(const std::filesystem::path& path, const YuvOptions& options, const Cancel& cancelled = {});

    /// For raw frames, one that describes them.
    const Y4mHeader& header() const { return header_; }
    const YuvFormat& format() const { return format_; }

    /// Throws Cancelled, and FileError for a frame that is cut off or a clip with none.
    ClipFrame next(const Cancel& cancelled = {});

private:
    std::string readLine(const Cancel& cancelled);
    void readHeader(const Cancel& cancelled);
    std::optional<std::string> readFrameTags(const Cancel& cancelled);
    std::vector<std::string> notices() const;

    std::string path_;
    InputStream stream_;
    bool raw_;
    Y4mHeader header_;
    YuvFormat format_;
    std::optional<FrameLayout> layout_;
    Pool memory_;
    std::int64_t number_ = 0; ///< Of the frame being read, from 1.
};

} // namespace calotype
