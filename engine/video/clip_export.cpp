#include "engine/video/clip_export.h"

#include "engine/core/error.h"

#include <atomic>
#include <future>

namespace calotype {

namespace {

/// Reads one frame in the background, and gives up if that is no longer wanted.
class FrameAhead {
public:
    FrameAhead(ClipReader& reader, const ClipReader::Cancel& cancelled)
        : frame_(std::async(std::launch::async, [this, &reader, &cancelled] {
              return reader.next([&] { return abandoned_ || (cancelled && cancelled()); });
          })) {}
    ~FrameAhead() { abandoned_ = true; }
    FrameAhead(const FrameAhead&) = delete;
    FrameAhead& operator=(const FrameAhead&) = delete;

    ClipFrame get() { return frame_.get(); }

private:
    std::atomic<bool> abandoned_ = false;
    std::future<ClipFrame> frame_;
};

} // namespace

void checkClipSettings(const ExportOptions& options) {
    if (options.depth)
        throw UsageError(message("a clip keeps its depth, so none can be chosen"));
    if (options.print || options.ppi || options.sharpening.medium != Sharpening::Medium::None ||
        options.rendering != Rendering())
        throw UsageError(message("a clip takes no print size, ppi, output sharpening or intent"));
    if (!options.watermark.text.empty())
        throw UsageError(message("a clip takes no watermark"));
}

void exportClip(Renderer& renderer, ClipReader& reader, const ExportOptions& options,
                const ClipCallbacks& callbacks) {
    checkClipSettings(options);
    ClipFrame frame = reader.next(callbacks.cancelled);
    std::error_code missing;
    if (options.path != standardStream &&
        std::filesystem::equivalent(frame.photo->path, options.path, missing))
        throw FileError(options.path, message("is the original, which is never overwritten"));
    ClipWriter writer(options.path, options.overwrite ? IfExists::Replace : IfExists::Fail, reader);

    const YuvCoding coding = reader.header().coding;
    RenderRequest request{.edit = callbacks.editFor(frame.photo),
                          .space = outputSpace(options.profile),
                          .format = {coding.sample(), 3},
                          .fitInside = options.fitInside,
                          .region = options.region,
                          .yuv = coding};
    std::future<void> writing;
    while (frame.photo) {
        request.photo = std::move(frame.photo);
        FrameAhead ahead(reader, callbacks.cancelled);
        Rendered result = renderer.render(request, {.cancelled = callbacks.cancelled});
        // No later frame can use this one's tiles, only their memory.
        renderer.forgetPictures();
        if (callbacks.rendered)
            callbacks.rendered(result.timing);
        if (writing.valid())
            writing.get();
        writing = std::async(std::launch::async, &ClipWriter::write, &writer, std::move(result.pixels),
                             std::move(frame.tags));
        frame = ahead.get();
    }
    writing.get();
    writer.commit();
}

} // namespace calotype
