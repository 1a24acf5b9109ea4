#include "kernels/params/denoise.h"

#include "engine/color/sensor_levels.h"
#include "engine/filters/noise_model.h"
#include "engine/filters/pyramid.h"
#include "engine/graph/module_api.h"

namespace calotype::modules {

namespace {

constexpr int denoisedLevels = 5;
constexpr Range shotNoiseLimit{0, 50};
constexpr Range readNoiseLimit{0, 20};
constexpr Range colorNoiseLimit{0.1, 10};

/// What the transform needs to know of the photo's three channels.
struct ChannelNoise {
    Matrix3 axesFromRgb; ///< Onto axes whose coarse noise has a deviation of 1.
    double gain = 1;     ///< The white balance's, as luma feels it.
};

/// A colour is noisier the fewer its sites and the more it is amplified. Luma is the quietest mean.
ChannelNoise channelNoiseOf(const Photo& photo, double colorNoise) {
    Vector3 gains{1, 1, 1};
    Vector3 variances{1, 1, 1};
    if (photo.isMosaic()) {
        const std::vector<std::uint8_t>& colors = photo.sensor->mosaic->colors;
        gains = clipLevels(*photo.sensor);
        for (int color = 0; color < 3; ++color)
            variances[color] = gains[color] * static_cast<double>(colors.size()) /
                               std::max(static_cast<double>(std::ranges::count(colors, color)), 1.0);
    }
    const double luma = 1 / (1 / variances[0] + 1 / variances[1] + 1 / variances[2]);
    const auto [red, green, blue] = Vector3{luma / variances[0], luma / variances[1], luma / variances[2]};
    const double gain = red * gains[0] + green * gains[1] + blue * gains[2];
    // Read noise grows faster with the gain than shot noise does. One curve serves both, so this goes half
    // way.
    const auto chroma = [&](int color) {
        return colorNoise * std::sqrt((variances[color] - luma) * std::sqrt(gains[color] / gain));
    };
    return {Matrix3::diagonal({1 / std::sqrt(luma), 1 / chroma(0), 1 / chroma(2)}) *
                Matrix3::fromRows({red, green, blue}, {1 - red, -green, -blue}, {-red, -green, 1 - blue}),
            gain};
}

/// Builds the levels. Level 0 has the photo's size, so a draft starts further on.
class PyramidDenoiser {
public:
    PyramidDenoiser(Graph& graph, const Values& values, const Context& context)
        : graph_(graph),
          first_(static_cast<int>(std::lround(-std::log2(context.scale)))),
          demosaiced_(context.photo.isMosaic() && first_ == 0),
          luminance_(values.number("luminance") / 100),
          color_(values.number("color") / 100) {}

    bool hasWork() const { return first_ < denoisedLevels && luminance_ + color_ > 0; }

    /// The smaller level goes first, so that this one's filter sees the picture without its coarse noise.
    Image denoised(const Image& noisy, int step = 0) {
        const int level = first_ + step;
        if (level == denoisedLevels)
            return noisy;
        const Image smaller = pyramidDown(
            graph_, noisy, {0, 0, ceilDivide(noisy.bounds.width, 2), ceilDivide(noisy.bounds.height, 2)});
        // The wide halos beyond would have the input made again for each level. Now it is made twice, which
        // is quicker than storing it.
        if (step == 1)
            graph_.keep(smaller);
        const Image base = pyramidUp(graph_, denoised(smaller, step + 1), noisy.bounds);
        const Image band =
            graph_.point<kernels::NoisyBand>({pyramidUp(graph_, smaller, noisy.bounds), noisy});
        const Image blocks = graph_.stencil({band, base}, within(1, 2), lumaShrinkage(level));
        const Image luma = graph_.stencil<kernels::CleanLumaBand>(blocks, within(1, 0));
        const kernels::MergeDenoisedBand merge = chromaShrinkage(level);
        return graph_.stencil({base, luma, band}, merge.wide != 0 ? 2 : 1, merge);
    }

private:
    static Need within(int across, int down) {
        return [=](Rect r) {
            return Rect{r.x - across, r.y - down, r.width + 2 * across, r.height + 2 * down};
        };
    }

    kernels::ShrinkLumaBlocks lumaShrinkage(int level) const {
        // The noise's deviation at an axis's three frequencies, as measured after each step down.
        constexpr std::array<Vector3, 3> spectra{{{1, 0.98, 0.85}, {0.95, 0.79, 0.61}, {0.96, 0.73, 0.52}}};
        constexpr Vector3 squaredNorms{3, 2, 6};
        const int step = level - first_;
        const Vector3& spectrum = spectra[std::min(step, 2)];
        const double threshold =
            (step == 0 ? 3.2 : 2.3) * std::exp2(2 * std::max(luminance_ - 0.5, 0.0) - level);

        kernels::ShrinkLumaBlocks params{.context = 0.06f};
        for (int i = 0; i < 9; ++i)
            params.perPower[i] =
                static_cast<float>(std::pow(threshold * spectrum[i / 3] * spectrum[i % 3], -2) /
                                   (squaredNorms[i / 3] * squaredNorms[i % 3]));
        return params;
    }

    kernels::MergeDenoisedBand chromaShrinkage(int level) const {
        // A few times the power of the noise in a band. Demosaicing leaves little in the finest.
        constexpr Vector3 afterDemosaicing{0.45, 0.6, 1};
        constexpr Vector3 ofWhiteNoise{4.5, 1.7, 1.3};
        const int step = level - first_;
        const double threshold = (demosaiced_ ? afterDemosaicing : ofWhiteNoise)[std::min(step, 2)];
        const double window = (step > 0 ? 25 : 9) * std::pow(4, 2.5 * (color_ - 0.5) - level);
        return {.wide = step > 0 ? 1 : 0,
                .ridge = static_cast<float>(0.7 * window),
                .perPower = static_cast<float>(1 / (threshold * window))};
    }

    Graph& graph_;
    int first_;
    bool demosaiced_;
    double luminance_, color_;
};

Image buildDenoise(Graph& graph, Image in, const Values& values, const Context& context) {
    const double shot = std::pow(values.number("shot_noise") / 100, 2);
    const double read = values.number("read_noise") / 100;
    PyramidDenoiser denoiser(graph, values, context);
    if (!denoiser.hasWork() || shot + read == 0)
        return in;

    const ChannelNoise channels = channelNoiseOf(context.photo, values.number("color_noise"));
    // With less noise at black than two photons have, the curve would bend within the noise.
    const kernels::NoiseCurve curve{
        static_cast<float>(shot),
        static_cast<float>(std::max({read * std::sqrt(channels.gain), 2 * shot, 1e-5}))};
    const Image noisy = graph.point(in, kernels::StabiliseNoise{curve, toKernel(channels.axesFromRgb)});
    // The sliders first fade the effect in, since a low threshold would leave specks.
    const float grain = values.asFloat("detail") / 200;
    return graph.point(
        {in, noisy, denoiser.denoised(noisy)},
        kernels::SubtractNoise{.curve = curve,
                               .rgbFromAxes = toKernel(channels.axesFromRgb.inverse()),
                               .lumaAmount = std::min(values.asFloat("luminance") / 50, 1.0f) * (1 - grain),
                               .chromaAmount = std::min(values.asFloat("color") / 25, 1.0f)});
}

Values measuredNoise(const Photo& photo) {
    const NoiseModel noise = noiseModelOf(photo);
    const auto rounded = [](double value, double perUnit, Range limit) {
        return std::clamp(std::round(value * perUnit) / perUnit, limit.min, limit.max);
    };
    return {{"shot_noise", rounded(noise.shot * 100, 100, shotNoiseLimit)},
            {"read_noise", rounded(noise.read * 100, 1000, readNoiseLimit)},
            {"color_noise", rounded(noise.color, 100, colorNoiseLimit)}};
}

} // namespace

extern const Module denoise{
    .id = "denoise",
    .title = "Noise reduction",
    .help = "Removes grain and blotches of colour, as far as the photo's measured noise calls for.",
    .stage = Stage::Camera,
    .order = 20,
    .section = Section::Detail,
    .rank = 2,
    .aliases = "NR, denoise, profiled denoise, colour noise, high ISO",
    .presence = Presence::Repeatable,
    .isDetail = true,
    .params =
        {Float{.key = "luminance",
               .title = "Luminance",
               .help = "Smooths grain. At 50 it matches the measured noise; above, faint texture goes too.",
               .initial = 50,
               .slider = {0, 100},
               .decimals = 0},
         Float{.key = "detail",
               .title = "Detail",
               .help = "Keeps faint texture, and with it an even grain: at 100, half of both.",
               .initial = 50,
               .slider = {0, 100},
               .decimals = 0},
         Float{.key = "color",
               .title = "Colour",
               .help = "Removes specks and blotches of colour. Above 50, small faint colours fade too.",
               .initial = 50,
               .slider = {0, 100},
               .decimals = 0},
         Float{.key = "shot_noise",
               .title = "Noise in highlights",
               .help = "The noise at white, as measured in the photo. Raise it to smooth bright parts more.",
               .unit = "%",
               .slider = {0, 10},
               .limit = shotNoiseLimit},
         Float{.key = "read_noise",
               .title = "Noise in shadows",
               .help = "The noise at black, as measured in the photo. Raise it to smooth shadows more.",
               .unit = "%",
               .slider = {0, 1},
               .limit = readNoiseLimit,
               .decimals = 3},
         Float{.key = "color_noise",
               .title = "Noise in colour",
               .help = "How noisy colour is beside brightness, as measured in the photo. A raw has 1.",
               .initial = 1,
               .slider = {0.1, 4},
               .limit = colorNoiseLimit}},
    .initial = measuredNoise,
    // The fine grain that this leaves keeps surfaces from looking like plastic.
    .look =
        [](const Photo& photo) {
            return photo.isRaw() ? std::optional(Values{{"luminance", 40.0}}) : std::nullopt;
        },
    .build = buildDenoise};

} // namespace calotype::modules
