#include "engine/masks/mask_format.h"

#include "engine/core/memo.h"
#include "engine/core/text.h"

#include <algorithm>

namespace calotype {

namespace {

Float percentage(std::string_view key, std::string_view title, std::string_view help, double initial) {
    return {.key = key, .title = title, .help = help, .initial = initial, .slider = {0, 100}, .decimals = 0};
}

std::optional<Flaw> flawOfOklab(const Numbers& color) {
    return flawUnlessWithin(color, {{0, 10}, {-10, 10}, {-10, 10}},
                            /* translated */ "[L, a, b] in Oklab, such as [0.7, -0.03, -0.08]");
}

std::optional<Flaw> flawOfStrokeColors(const Value& value) {
    return flawOfRows(value, 1, mostStrokeColors, flawOfOklab);
}

std::optional<Flaw> flawOfColors(const Value& value) {
    return flawOfRows(value, 1, mostColors, flawOfOklab);
}

std::optional<Flaw> flawOfRadii(const Value& value) {
    const auto* radii = std::get_if<Numbers>(&value);
    return flawUnlessWithin(
        radii ? *radii : Numbers(), {lengthLimit, lengthLimit},
        /* translated */ "two fractions of the longer side, each from 0.00001 to 10, such as [0.2, 0.1]");
}

std::optional<Flaw> flawOfCorners(const Value& value) {
    return flawOfRows(value, 3, mostCorners, [](const Numbers& corner) { return flawOfPosition(corner); });
}

std::optional<Flaw> flawOfStrokes(const Value& value) {
    return flawOfRecords(value, mostStrokes, [](const Record& stroke) {
        // All are checked again at each move of the brush.
        static Memo<std::optional<Flaw>> flaws(mostStrokes);
        return *flaws.get(stroke.hash(), [&] { return strokeFormat().flawOf(*stroke); });
    });
}

std::optional<Flaw> flawOfShape(const Record& shape) {
    if (const ShapeType* type = shapeTypeOf(*shape))
        return type->format.flawOf(*shape);
    std::string keys;
    for (const ShapeType& type : shapeTypes())
        keys.append(keys.empty() ? "" : ", ").append(type.key);
    return Flaw{.place = ".type",
                .cause = message("takes one of {}", keys),
                .isUnknown = std::get_if<std::string>(shape->find("type")) != nullptr};
}

std::optional<Flaw> flawOfShapes(const Value& value) {
    return flawOfRecords(value, mostShapes, flawOfShape);
}

/// With what every shape has.
RecordFormat shapeFormat(std::vector<RecordFormat::Field> fields, std::vector<Param> params) {
    fields.insert(fields.begin(), {"type", [](const Value&) {
                                       return std::optional<Flaw>();
                                   }});
    params.insert(
        params.end(),
        {percentage("opacity", "Strength", "How much this shape counts in the mask.", 100),
         Choice{.key = "combine",
                .title = "Combine",
                .help = "What this shape does to those above it.",
                .options = {{"add", "Add"}, {"subtract", "Subtract"}, {"intersect", "Intersect"}}},
         Bool{.key = "invert", .title = "Invert shape", .help = "Takes all that lies outside it."}});
    return {std::move(fields), std::move(params)};
}

} // namespace

const std::vector<ShapeType>& shapeTypes() {
    static const std::vector<ShapeType> types{
        {ShapeKind::Brush, "brush", "Brush", "Paint where the mask acts.",
         shapeFormat({{"strokes", flawOfStrokes}}, {})},
        {ShapeKind::Linear, "linear", "Linear gradient", "Fades out along a line, as for a sky.",
         shapeFormat({{"from", flawOfPosition}, {"to", flawOfPosition}}, {})},
        {ShapeKind::Radial, "radial", "Radial gradient", "A soft ellipse, as for a face.",
         shapeFormat(
             {{"center", flawOfPosition}, {"radii", flawOfRadii}},
             {percentage("feather", "Feather", "How much of the way to the middle it fades over.", 50),
              Float{.key = "angle",
                    .title = "Angle",
                    .help = "Turns the ellipse.",
                    .unit = "°",
                    .slider = {-180, 180},
                    .decimals = 1}})},
        {ShapeKind::Polygon, "polygon", "Polygon", "An outline through corners that you place.",
         shapeFormat({{"points", flawOfCorners}},
                     {percentage("smooth", "Smooth corners", "Bends the sides into one curve.", 0),
                      percentage("feather", "Feather", "Softens the outline, to both sides.", 10)})},
        {ShapeKind::Luminance, "luminance", "Luminance range", "Takes the tones between two limits.",
         shapeFormat({}, {percentage("from", "Darkest", "The darkest tone that it takes fully.", 50),
                          percentage("to", "Brightest", "The brightest tone that it takes fully.", 100),
                          percentage("feather", "Feather", "How gently it fades beyond the limits.", 40)})},
        {ShapeKind::Color, "color", "Colour range", "Takes what is like the colours that you pick.",
         shapeFormat({{"colors", flawOfColors}},
                     {percentage("range", "Range", "How unlike those a colour may be.", 50)})}};
    return types;
}

const ShapeType& shapeType(ShapeKind kind) {
    return shapeTypes()[static_cast<std::size_t>(kind)];
}

const ShapeType* shapeTypeOf(const Values& shape) {
    const auto* key = std::get_if<std::string>(shape.find("type"));
    const auto found = std::ranges::find(shapeTypes(), key ? std::string_view(*key) : "", &ShapeType::key);
    return found == shapeTypes().end() ? nullptr : &*found;
}

const RecordFormat& maskFormat() {
    static const RecordFormat format{
        {{"shapes", flawOfShapes, true}},
        {percentage("opacity", "Opacity", "How strongly the adjustment acts.", 100),
         percentage("refine", "Refine edges",
                    "Lays the mask's edges onto those of the picture. Higher values look further for them.",
                    0),
         // kernels/point/blend.h counts these.
         Choice{.key = "blend",
                .title = "Blend mode",
                .help = "How the adjusted picture is mixed with the one below.",
                .options = {{"normal", "Normal"},
                            {"lighten", "Lighten"},
                            {"darken", "Darken"},
                            {"multiply", "Multiply"},
                            {"screen", "Screen"},
                            {"overlay", "Overlay"},
                            {"luminosity", "Luminosity"},
                            {"color", "Colour"},
                            {"difference", "Difference"}}},
         Bool{.key = "invert", .title = "Invert mask", .help = "Acts everywhere else."}}};
    return format;
}

const RecordFormat& strokeFormat() {
    static const RecordFormat format{
        {{"points", flawOfPath}, {"radius", flawOfLength}, {"within", flawOfStrokeColors, true}},
        {percentage("feather", "Feather", "How much of the brush is its soft edge.", 50),
         percentage("flow", "Flow", "How much one stroke paints. Strokes add up.", 100),
         Bool{.key = "erase", .title = "Erase", .help = "Takes paint away. Alt does so while it is held."}}};
    return format;
}

std::optional<Flaw> flawOfMask(const Values& mask) {
    if (mask.empty())
        return std::nullopt;
    static Memo<std::optional<Flaw>> flaws(64);
    return *flaws.get(mask.hash(), [&] { return maskFormat().flawOf(mask); });
}

int optionIndex(const RecordFormat& format, const Values& record, std::string_view key) {
    const auto& options = std::get<Choice>(*std::ranges::find(format.params, key, keyOf)).options;
    return static_cast<int>(std::ranges::find(options, format.choice(record, key), &Option::key) -
                            options.begin());
}

} // namespace calotype
