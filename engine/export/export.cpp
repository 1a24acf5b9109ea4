#include "engine/export/export.h"

#include "engine/core/error.h"
#include "engine/document/asset_problems.h"
#include "engine/io/atomic_file.h"
#include "engine/io/encode.h"

#include <cmath>

namespace calotype {

namespace {

/// Of the progress bar; encoding has the rest.
constexpr float renderingShare = 0.7f;

std::function<void(double)> progressBetween(const RenderMonitor& monitor, float from, float to) {
    if (!monitor.progress)
        return {};
    return [&monitor, from, to](double fraction) {
        monitor.progress(std::lerp(from, to, fraction));
    };
}

} // namespace

void checkExportSettings(const ExportOptions& options) {
    pixelFormatFor(options.path, options.depth.value_or(0));
    if (options.quality < 1 || options.quality > 100)
        throw UsageError(message("the quality is from 1 to 100, not {}", options.quality));
    if (options.fitInside && Rect::of(*options.fitInside).empty())
        throw UsageError(message("the size must be at least 1x1"));
    if (options.ppi && (*options.ppi < 1 || *options.ppi > ExportOptions::mostPpi))
        throw UsageError(message("the ppi is from 1 to {}, not {}", ExportOptions::mostPpi, *options.ppi));
    const auto isLength = [](double length) {
        return std::isfinite(length) && length > 0;
    };
    if (options.print && (!isLength(options.print->width) || !isLength(options.print->height)))
        throw UsageError(message("a print needs a width and a height"));
}

void checkExport(const std::filesystem::path& photo, const ExportOptions& options) {
    checkExportSettings(options);
    std::error_code missing;
    if (std::filesystem::equivalent(photo, options.path, missing))
        throw FileError(options.path, message("is the original, which is never overwritten"));
    if (!options.overwrite && std::filesystem::exists(options.path, missing))
        throw FileError(options.path, message("already exists"));
}

void prepareOutput(const std::filesystem::path& path) {
    std::error_code failure;
    if (path.has_parent_path())
        std::filesystem::create_directories(path.parent_path(), failure);
    if (failure)
        throw FileError(path, message("its folder cannot be made: {}", failure.message()));
    const AtomicFile neverCommitted(path, IfExists::Replace);
}

Exported exportPhoto(Renderer& renderer, const std::shared_ptr<const Photo>& photo, const Edit& edit,
                     const ExportOptions& options, const RenderMonitor& monitor) {
    checkExport(photo->path, options);
    for (const AssetUse& use : assetUses(renderer.registry(), *photo, edit)) {
        if (std::error_code missing; std::filesystem::equivalent(use.path, options.path, missing))
            throw FileError(options.path, message("is an input, and an input is never overwritten"));
    }
    const int ppi = options.ppi.value_or(usualPpi);
    RenderRequest request{.photo = photo,
                          .edit = edit,
                          .space = outputSpaceFor(options.path, options.profile, options.rendering),
                          .format = pixelFormatFor(options.path, options.depth.value_or(0)),
                          .fitInside = options.fitInside,
                          .region = options.region,
                          .sharpening = options.sharpening.at(ppi)};
    if (options.print)
        request.size =
            pixelsForPrint(geometryOf(renderer.registry(), request).frame().size(), *options.print, ppi);
    prepareOutput(options.path);

    Rendered rendered = renderer.render(
        request, {.cancelled = monitor.cancelled, .progress = progressBetween(monitor, 0, renderingShare)});
    const EncodeOptions writing{.quality = options.quality,
                                .space = request.space,
                                .source = photo,
                                .overwrite = options.overwrite,
                                .cancelled = monitor.cancelled,
                                .progress = progressBetween(monitor, renderingShare, 1),
                                .ppi = options.print ? ppi : options.ppi.value_or(0)};
    return {.size = rendered.pixels.size(),
            .timing = std::move(rendered.timing),
            .notices = writePicture(options.path, rendered.pixels, writing)};
}

} // namespace calotype
