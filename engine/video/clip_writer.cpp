#include "engine/video/clip_writer.h"

#include "engine/core/error.h"
#include "engine/core/platform.h"
#include "engine/export/export.h"
#include "engine/io/photo_extensions.h"
#include "engine/platform/streams.h"

namespace calotype {

bool isClipPath(const std::filesystem::path& path) {
    return path == standardStream || hasExtensionAmong(path, "y4m yuv");
}

ClipWriter::ClipWriter(const std::filesystem::path& path, IfExists ifExists, const ClipReader& like)
    : raw_(hasExtensionAmong(path, "yuv")),
      header_(like.header()),
      format_(raw_ ? like.format() : YuvFormat{header_.coding}) {
    if (!raw_ && header_.coding.matrix == YuvMatrix::Gbr)
        throw UsageError(message("Y4M cannot hold GBR; write a .yuv file"));
    if (path == standardStream) {
        widenStandardOutput();
        return;
    }
    prepareOutput(path);
    file_.emplace(path, ifExists);
}

void ClipWriter::write(const PixelBuffer& pixels, std::string_view tags) {
    std::string lines = fmt::format("FRAME{}\n", tags);
    if (!layout_) {
        header_.size = pixels.size();
        layout_.emplace(RawYuv{.format = format_, .size = header_.size});
        frame_ = allocateBytes(layout_->bytes());
        lines.insert(0, header_.text());
    }
    layout_->store(pixels, frame_.get());
    if (!raw_)
        put(std::as_bytes(std::span(lines)));
    put({frame_.get(), layout_->bytes()});
}

void ClipWriter::commit() {
    if (file_)
        file_->commit();
}

void ClipWriter::put(std::span<const std::byte> bytes) {
    if (file_)
        file_->write(bytes);
    else if (!writeStandardOutput(bytes))
        throw PipeClosed();
}

} // namespace calotype
