#include "app/gui/compare/measurer.h"

#include "engine/color/input_space.h"

#include <cmath>

namespace calotype::gui {

namespace {

constexpr std::int64_t pixelsInMeasuredBand = 6 << 20;
constexpr int moduleRegionSide = 1024;
constexpr std::size_t compareBudget = std::size_t{512} << 20;

/// The canvas has the user's budgets, and four more renderers like it would be too many.
RendererOptions compareOptions(const RendererOptions& canvas, const QString& device = "cpu") {
    const auto capped = [](std::size_t budget) {
        return budget == 0 ? compareBudget : std::min(budget, compareBudget);
    };
    return {.device = DeviceChoice::parse(device.toStdString()),
            .memoryBudget = capped(canvas.memoryBudget),
            .fuse = canvas.fuse,
            .openClMemoryBudget = capped(canvas.openClMemoryBudget),
            .strict = true};
}

/// `share` is the band's part of all the pixels. Until the last, `sum.psnr` holds the relative square error.
void addBand(Difference& sum, const Difference& band, Rect place, double share) {
    if (band.largest > sum.largest) {
        sum.largest = band.largest;
        sum.worstX = place.x + band.worstX;
        sum.worstY = place.y + band.worstY;
    }
    sum.largestDeltaE = std::max(sum.largestDeltaE, band.largestDeltaE);
    sum.mean += share * band.mean;
    sum.meanDeltaE += share * band.meanDeltaE;
    sum.valuesPast += share * band.valuesPast;
    sum.pixelsPast += share * band.pixelsPast;
    sum.psnr += share * std::pow(10, -band.psnr / 10);
}

} // namespace

void Compared::colorErrors(double newGain) {
    gain = newGain;
    heat = {imageOver(heatMap(errors, gain, screen8)), job.scaled, job.visible, true};
}

Measurer::Measurer(const Registry& registry, const SideIds& devices, const RendererOptions& options)
    : registry_(registry),
      linearSrgb_(outputSpace("linear-srgb")),
      comparer_(registry, compareOptions(options, devices[0]).device,
                compareOptions(options, devices[1]).device, compareOptions(options)),
      drafters_{Renderer(registry, compareOptions(options, devices[0])),
                Renderer(registry, compareOptions(options, devices[1]))},
      encoder_(registry, compareOptions(options)) {}

Compared Measurer::forScreen(const CompareJob& job, const std::array<PixelBuffer, 2>& pictures,
                             PixelBuffer errors) {
    const auto encoded = [&](const PixelBuffer& linear) {
        const auto photo = std::make_shared<Photo>();
        photo->pixels = linear;
        assignSpace(*photo, *findStandardSpace("linear-srgb"));
        const Rendered rendered = encoder_.render({.photo = photo,
                                                   .edit = neutralEdit(registry_, *photo),
                                                   .space = job.pairing->screen,
                                                   .format = screen8});
        return Layer{imageOver(rendered.pixels), job.scaled, job.visible, true};
    };
    return {.job = job, .sides = {encoded(pictures[0]), encoded(pictures[1])}, .errors = std::move(errors)};
}

Compared Measurer::draft(const CompareJob& job, const std::string& focus, const RenderMonitor& monitor) {
    std::array<PixelBuffer, 2> pictures;
    for (std::size_t side = 0; side < pictures.size(); ++side) {
        RenderRequest request = job.pairing->request(side);
        request.space = linearSrgb_;
        request.format = rgbFloat;
        request.fitInside = job.fitInside;
        request.region = job.visible;
        request.purpose = Purpose::Draft;
        request.focus = focus;
        pictures[side] = drafters_[side].render(request, monitor).pixels;
    }
    return forScreen(job, pictures, errorMap(pictures[0], pictures[1]));
}

Compared Measurer::measure(const CompareJob& job, const RenderMonitor& monitor) {
    Pool pool(job.geometry.resultSize(), job.scaled, job.visible);
    const Rect all = pool.source();
    const int height = ceilDivide(all.height, static_cast<int>(all.area() / pixelsInMeasuredBand) + 1);
    Figures figures{.difference = {.worstX = all.x, .worstY = all.y}};
    RenderRequest a = job.pairing->request(0);
    RenderRequest b = job.pairing->request(1);
    for (int top = all.y; top < all.bottom(); top += height) {
        const Rect band = Rect{all.x, top, all.width, height}.intersected(all);
        a.region = b.region = band;
        const auto progress = [&](double fraction) {
            if (monitor.progress)
                monitor.progress((top - all.y + fraction * band.height) / all.height);
        };
        const Comparison part = comparer_.compare(a, b, {monitor.cancelled, progress});
        pool.add(part.a.pixels, part.b.pixels, errorMap(part));
        addBand(figures.difference, part.difference, band, static_cast<double>(band.height) / all.height);
        figures.ms[0] += part.a.timing.pipelineMs;
        figures.ms[1] += part.b.timing.pipelineMs;
        figures.ofAngles = part.ofAngles;
    }
    figures.difference.psnr = -10 * std::log10(figures.difference.psnr);

    monitor.check();
    Pool::Result pooled = pool.take();
    Compared result = forScreen(job, pooled.pictures, pooled.errors);
    result.figures = figures;
    result.worst = std::make_shared<std::vector<PixelPair>>(std::move(pooled.worst));
    return result;
}

ModuleFigures Measurer::measureModules(const CompareJob& job, const Figures& figures,
                                       const RenderMonitor& monitor) {
    const Rect all = job.covered();
    const int width = std::min(all.width, moduleRegionSide);
    const int height = std::min(all.height, moduleRegionSide);
    RenderRequest request = job.pairing->request(0);
    request.region = {std::clamp(figures.difference.worstX - width / 2, all.x, all.right() - width),
                      std::clamp(figures.difference.worstY - height / 2, all.y, all.bottom() - height), width,
                      height};
    return {comparer_.compareModules(request, monitor), *request.region};
}

} // namespace calotype::gui
