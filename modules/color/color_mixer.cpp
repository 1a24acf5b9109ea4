#include "engine/filters/band_mix.h"
#include "engine/graph/module_api.h"

namespace calotype::modules {

namespace {

struct MixerTab {
    std::string_view title, help;
    std::array<Option, hueBands.size()> rows;
    std::vector<std::uint32_t> (*track)(std::size_t band);

    /// From -1 to 1.
    BandValues amounts(const Values& values) const {
        BandValues all{};
        std::ranges::transform(rows, all.begin(),
                               [&](const Option& row) { return values.number(row.key) / 100; });
        return all;
    }
};

constexpr MixerTab mixerHues{.title = "Hue",
                             .help = "Turns these colours toward their neighbours.",
                             .rows = {{{"red_hue", "Red hue"},
                                       {"orange_hue", "Orange hue"},
                                       {"yellow_hue", "Yellow hue"},
                                       {"green_hue", "Green hue"},
                                       {"aqua_hue", "Aqua hue"},
                                       {"blue_hue", "Blue hue"},
                                       {"purple_hue", "Purple hue"},
                                       {"magenta_hue", "Magenta hue"}}},
                             .track = [](std::size_t band) {
                                 return std::vector{hueBands[bandBeside(band, -1)].color,
                                                    hueBands[band].color,
                                                    hueBands[bandBeside(band, 1)].color};
                             }};

constexpr MixerTab mixerSaturations{.title = "Saturation",
                                    .help = "Makes these colours stronger or weaker. At -100 they are grey.",
                                    .rows = {{{"red_saturation", "Red saturation"},
                                              {"orange_saturation", "Orange saturation"},
                                              {"yellow_saturation", "Yellow saturation"},
                                              {"green_saturation", "Green saturation"},
                                              {"aqua_saturation", "Aqua saturation"},
                                              {"blue_saturation", "Blue saturation"},
                                              {"purple_saturation", "Purple saturation"},
                                              {"magenta_saturation", "Magenta saturation"}}},
                                    .track = [](std::size_t band) {
                                        return std::vector<std::uint32_t>{0x8c8c8c, hueBands[band].color};
                                    }};

constexpr MixerTab mixerLuminances{.title = "Luminance",
                                   .help =
                                       "Makes these colours lighter or darker, and the purest of them most.",
                                   .rows = {{{"red_luminance", "Red luminance"},
                                             {"orange_luminance", "Orange luminance"},
                                             {"yellow_luminance", "Yellow luminance"},
                                             {"green_luminance", "Green luminance"},
                                             {"aqua_luminance", "Aqua luminance"},
                                             {"blue_luminance", "Blue luminance"},
                                             {"purple_luminance", "Purple luminance"},
                                             {"magenta_luminance", "Magenta luminance"}}},
                                   .track = [](std::size_t band) {
                                       return darkToLightTrack(hueBands[band]);
                                   }};

constexpr std::array mixerTabs{&mixerHues, &mixerSaturations, &mixerLuminances};

std::vector<Param> mixerParams() {
    std::vector<Param> params;
    for (const MixerTab* tab : mixerTabs) {
        for (std::size_t band = 0; band < hueBands.size(); ++band)
            params.emplace_back(Float{.key = tab->rows[band].key,
                                      .title = tab->rows[band].title,
                                      .help = tab->help,
                                      .slider = {-100, 100},
                                      .decimals = 0,
                                      .track = tab->track(band),
                                      .tab = tab->title,
                                      .label = hueBands[band].title});
    }
    return params;
}

/// Not luminance: it is the first to show noise, and it reads around the pixel.
std::vector<Fitted> mixerFitted() {
    std::vector<Fitted> fitted;
    for (const MixerTab* tab : {&mixerHues, &mixerSaturations})
        for (const Option& row : tab->rows)
            fitted.push_back({row.key, 20, {-35, 35}});
    return fitted;
}

Values mixerSharesAt(Samples samples, const Values&, const Photo&) {
    const BandValues shares = bandSharesOf(samples);
    Values values;
    for (const MixerTab* tab : mixerTabs)
        for (std::size_t band = 0; band < hueBands.size(); ++band)
            values.set(tab->rows[band].key, shares[band]);
    return values;
}

Image buildColorMixer(Graph& graph, Image in, const Values& values, const Context& context) {
    BandValues degrees = mixerHues.amounts(values);
    BandValues stops = mixerLuminances.amounts(values);
    for (std::size_t band = 0; band < hueBands.size(); ++band) {
        // Any further toward the neighbour, and hues on the way there would overtake each other.
        degrees[band] *= 0.64 * gapAfterBand(degrees[band] > 0 ? band : bandBeside(band, -1));
        stops[band] *= 2.5;
    }
    // Light first: it keeps hues, and needs the saturation that the next step may take away.
    return mixColors(graph, mixLight(graph, in, stops, MixedInto::Color, context.scale), degrees,
                     mixerSaturations.amounts(values));
}

} // namespace

extern const Module colorMixer{
    .id = "color_mixer",
    .title = "Colour mixer",
    .help = "Changes the hue, saturation and luminance of one colour at a time. Greys stay as they are.",
    .stage = Stage::Scene,
    .order = 62,
    .section = Section::Color,
    .aliases = "HSL, colour zones, colour equalizer, selective colour, targeted adjustment",
    .presence = Presence::Repeatable,
    .params = mixerParams(),
    .fitted = mixerFitted(),
    .picker = {.area = Picker::Area::Drag,
               .help = "Drag up or down on a colour in the picture to move its sliders.",
               .pick = mixerSharesAt},
    .build = buildColorMixer};

} // namespace calotype::modules
