#include "tests/reference/reference.h"

#include "modules/builtin.h"
#include "tests/reference/output_sharpening.h"
#include "tests/reference/warp.h"

#include <stdexcept>
#include <utility>

namespace calotype::test {

namespace {

constinit const Reference* newestReference = nullptr;

double madeFinite(double sample) {
    if (std::isinf(sample))
        return std::copysign(65504, sample);
    return std::isnan(sample) ? 0 : std::clamp(sample, -1e15, 1e15);
}

Picture readPhoto(const Photo& photo) {
    const Picture stored(photo.pixels);
    const std::span<const float> linear = photo.space.linearFromCode.values();
    const Picture shape = photo.isMosaic() ? Picture(stored.size(), 1, photo.sensor->mosaic->period)
                                           : Picture(stored.size(), 3);
    return shape.withValues([&](int x, int y, int channel) -> double {
        const double sample = stored(x, y, channel % stored.channels());
        return linear.empty() ? madeFinite(sample)
                              : linear[channel * linear.size() / 3 + static_cast<std::size_t>(sample)];
    });
}

/// From Exif's table of where the stored rows and columns lie.
Picture upright(const Picture& in, int orientation) {
    const auto [width, height] = in.size();
    const bool transposed = orientation >= 5;
    const bool fromRight = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool fromBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    return Picture::generate(
        transposed ? Size{height, width} : in.size(), [&, size = in.size()](int x, int y) {
            if (transposed)
                std::swap(x, y);
            return in.rgb(fromRight ? size.width - 1 - x : x, fromBottom ? size.height - 1 - y : y);
        });
}

/// The whole picture, which follows the real one through the modules.
class WholeFollower {
public:
    explicit WholeFollower(RenderRequest request) : request_(std::move(request)) {}

    void follow(const Reference& reference, const Values& values) {
        waiting_.emplace_back(&reference, &values);
    }

    WholeView catchUp(std::function<Point(Point)> toSensor) {
        if (!whole_) {
            whole_ = shrunkSensor(readPhoto(*request_.photo), *request_.photo);
            if (whole_->picture.size() != request_.photo->pixels.size() || request_.photo->isMosaic())
                request_.photo = binnedPhoto(*request_.photo);
        }
        Picture& picture = whole_->picture;
        for (const auto& [reference, values] : std::exchange(waiting_, {}))
            picture = reference->apply(picture, *values, request_, [&] { return WholeView{picture}; });
        return {picture, whole_->fromSensor, std::move(toSensor)};
    }

private:
    RenderRequest request_;
    std::vector<std::pair<const Reference*, const Values*>> waiting_;
    std::optional<WholeView> whole_;
};

/// The engine's own steps between two stages.
Picture advanced(Picture picture, Stage from, Stage to, const RenderRequest& request) {
    // The engine says where the frame is; tests/engine checks that.
    const Geometry geometry = geometryFor(request);
    if (from < Stage::Geometry && to >= Stage::Geometry)
        picture = geometry.isCorrected() ? correctedOntoCanvas(picture, geometry)
                                         : upright(picture, request.photo->orientation);
    if (from < Stage::Output && to == Stage::Output) {
        const Rect frame = geometry.frame().moved(-geometry.canvas().x, -geometry.canvas().y);
        const Size size = request.fitInside || request.size ? geometry.resultSize() : frame.size();
        picture = sharpened(scaledDown(picture.cut(frame), size, geometry.scaling()), request.sharpening);
    }
    return picture;
}

} // namespace

Reference::Reference(std::string_view id, ApplyWithWhole function, Traits traits)
    : id_(id),
      applyWithWhole_(function),
      traits_(std::move(traits)),
      next_(std::exchange(newestReference, this)) {}

Reference::Reference(std::string_view id, Apply function, Traits traits)
    : id_(id), apply_(function), traits_(std::move(traits)), next_(std::exchange(newestReference, this)) {}

const Reference* Reference::find(std::string_view id) {
    const Reference* found = newestReference;
    while (found && found->id_ != id)
        found = found->next_;
    return found;
}

Geometry geometryFor(const RenderRequest& request) {
    return geometryOf(builtinModules(), request);
}

bool isToneMapped(const RenderRequest& request) {
    return std::ranges::any_of(request.edit.instances, [](const Instance& instance) {
        return instance.enabled && builtinModules().find(instance.id)->stage == Stage::ToneMap;
    });
}

Expected developByReference(const RenderRequest& request) {
    const Geometry geometry = geometryFor(request);
    Expected expected{readPhoto(*request.photo)};
    Stage stage = Stage::Sensor;
    WholeFollower follower(request);
    const auto whole = [&] {
        if (stage < Stage::Geometry)
            return follower.catchUp(std::identity());
        return follower.catchUp([map = geometry.sensorFromCanvas(), canvas = geometry.canvas()](Point at) {
            return map({canvas.x + at.x, canvas.y + at.y});
        });
    };
    for (const Module* module : builtinModules()) {
        if (stage != module->stage)
            expected.picture = advanced(std::move(expected.picture), stage, module->stage, request);
        stage = module->stage;

        for (const Instance& instance : request.edit.instances) {
            if (instance.id != module->id || !instance.enabled ||
                replacementOf(builtinModules(), request.edit, module->id))
                continue;
            const Reference* reference = Reference::find(module->id);
            if (!reference)
                throw std::logic_error("tests/reference has nothing for the module " + instance.id);
            if (const auto comparable = reference->traits().comparable)
                expected.comparable = [comparable, in = expected.picture,
                                       values = instance.values](const Picture& result) {
                    return comparable(result, in, values);
                };
            expected.picture = reference->apply(expected.picture, instance.values, request, whole);
            if (module->build && !module->isDetail && module->applies != Applies::ToMosaics)
                follower.follow(*reference, instance.values);
            expected.tolerance += reference->traits().tolerance;
        }
    }
    expected.picture = expected.comparable(expected.picture);
    return expected;
}

} // namespace calotype::test
