#include "engine/render/pipeline.h"

#include "engine/core/error.h"
#include "engine/filters/focus.h"
#include "engine/filters/proofing.h"
#include "engine/geometry/mip_chain.h"
#include "engine/geometry/resample.h"
#include "engine/graph/context.h"
#include "engine/render/whole_picture_branch.h"
#include "engine/video/yuv_nodes.h"
#include "kernels/params/levels.h"
#include "kernels/params/output.h"

#include <cmath>

namespace calotype {

namespace {

struct Use {
    const Module* module;
    const Instance* instance;
};

std::vector<Use> inPipelineOrder(const Registry& registry, const RenderRequest& request) {
    std::vector<Use> uses;
    for (const Module* module : registry) {
        for (const Instance& instance : request.edit.instances) {
            if (instance.id == module->id && module->appliesTo(*request.photo))
                uses.push_back({module, &instance});
        }
    }
    return uses;
}

bool runs(const Registry& registry, const Edit& edit, const Use& use) {
    return use.instance->enabled && replacementOf(registry, edit, use.module->id) == nullptr;
}

Image linearSource(Graph& graph, const RenderRequest& request) {
    const Photo& photo = *request.photo;
    const Image codes =
        photo.chroma ? decodeYuv(graph, photo, request.frameStaysEncoded) : graph.source(photo);
    const Table& table = photo.space.linearFromCode;
    if (table.empty())
        return codes;
    return graph.point(codes, kernels::Linearize{static_cast<float>(table.values().size()) / 3}, table);
}

/// The picture on its way through the engine's own steps, which modules come between.
class Developer {
public:
    Developer(Graph& graph, const RenderRequest& request, const Geometry& geometry, bool isToneMapped)
        : graph_(graph),
          request_(request),
          geometry_(geometry),
          size_(geometry.resultSize()),
          reduced_(size_ != geometry.frame().size()),
          context_{.photo = *request.photo, .output = *request.space, .isToneMapped = isToneMapped},
          image_(linearSource(graph, request)),
          wholePicture_(graph, request, image_) {
        context_.wantsDither =
            request.format.sample == SampleType::U8 && (request.purpose == Purpose::Export || !reduced_);
        context_.needsEveryAsset = request.purpose == Purpose::Export;
        context_.wholePicture = [this] {
            return wholePicture_.catchUp(context_, sensorFromImage_);
        };
        if (shrinksEarly())
            takeMipLevel();
    }
    Developer(const Developer&) = delete;
    Developer& operator=(const Developer&) = delete;

    /// The result, with the marks that the request asks for.
    Image finish() {
        advanceTo(Stage::Output);
        if (const std::optional<Proof>& proof = request_.space->proof; proof && !proof->shortfall.empty())
            image_ = markGamut(graph_, image_, resized_, *proof);
        if (request_.markClipping)
            image_ = graph_.point<kernels::MarkClipping>(image_);
        return request_.markFocus ? markFocus(graph_, image_, beforeResizing_) : image_;
    }

    void advanceTo(Stage stage) {
        if (stage_ < Stage::Geometry && stage >= Stage::Geometry)
            warpToCanvas();
        if (stage_ < Stage::Output && stage >= Stage::Output) {
            beforeResizing_ = image_;
            resized_ = resize(graph_, image_, size_, geometry_.scaling());
            image_ = sharpenOutput(graph_, resized_, request_.sharpening);
            context_.wholePicture = nullptr;
        }
        stage_ = stage;
    }

    void apply(const Module& module, const Instance& instance) {
        if (instance.name == request_.focus)
            keep();
        advanceTo(module.stage);
        context_.version = instance.version;
        if (module.build)
            image_ = module.build(graph_, image_, instance.values, context_);
        wholePicture_.follow(module, instance);
    }

private:
    bool shrinksEarly() const { return request_.purpose == Purpose::Draft && reduced_; }
    double scale() const { return std::sqrt(static_cast<double>(size_.area()) / geometry_.frame().area()); }

    void keep() {
        if (request_.purpose != Purpose::Export)
            graph_.keep(image_);
    }

    void takeMipLevel() {
        // A level a little smaller than the screen looks nearly as sharp, at a quarter of the work.
        const MipLevel level =
            mipLevel(graph_, image_, *request_.photo, static_cast<int>(0.25 - std::log2(scale())));
        image_ = level.image;
        sensorFromImage_ = {level.fromSensor.inverse()};
        context_.scale = level.fromSensor.rows[0][0];
    }

    void warpToCanvas() {
        const PositionMap imageFromCanvas =
            geometry_.sensorFromCanvas().then(sensorFromImage_.projection.inverse());
        sensorFromImage_ = geometry_.sensorFromCanvas();
        const Rect canvas = geometry_.canvas();
        const Rect frame = geometry_.frame();
        if (shrinksEarly()) {
            // Straight to the screen's pixels, so that later modules do no more than is seen.
            const Matrix3 canvasFromResult =
                Matrix3::scaling(static_cast<double>(frame.width) / size_.width,
                                 static_cast<double>(frame.height) / size_.height, frame.x, frame.y);
            const auto inResult = [resultFromCanvas = canvasFromResult.inverse()](int x, int y) {
                const Vector3 at =
                    resultFromCanvas * Vector3{static_cast<double>(x), static_cast<double>(y), 1};
                return std::pair(static_cast<int>(std::lround(at[0])), static_cast<int>(std::lround(at[1])));
            };
            const auto [left, top] = inResult(canvas.x, canvas.y);
            const auto [right, bottom] = inResult(canvas.right(), canvas.bottom());
            image_ = warp(graph_, image_, imageFromCanvas.after(canvasFromResult),
                          Rect::between(left, top, right, bottom), Interpolation::Linear);
            image_.frame = Rect::of(size_);
            sensorFromImage_ = sensorFromImage_.after(canvasFromResult);
            context_.scale = scale();
        } else {
            image_ = warp(graph_, image_, imageFromCanvas, canvas, Interpolation::Cubic);
            image_.frame = frame;
        }
        keep();
    }

    Graph& graph_;
    const RenderRequest& request_;
    const Geometry& geometry_;
    Size size_;
    bool reduced_;
    Context context_;
    Image image_;
    WholePictureBranch wholePicture_;
    Image beforeResizing_, resized_;
    PositionMap sensorFromImage_;
    Stage stage_ = Stage::Sensor;
};

Rect checkedRegion(const RenderRequest& request, Size size) {
    const Rect r = request.region.value_or(Rect::of(size));
    if (r.empty() || r.x < 0 || r.y < 0 || r.width > size.width - r.x || r.height > size.height - r.y)
        throw UsageError(message("the region {},{},{},{} does not lie inside the result, which is {}x{}", r.x,
                                 r.y, r.width, r.height, size.width, size.height));
    return r;
}

} // namespace

Geometry geometryOf(const Registry& registry, const RenderRequest& request) {
    Geometry geometry(request.photo->pixels.size(), request.photo->orientation);
    for (const auto& [module, instance] : inPipelineOrder(registry, request)) {
        if (instance->enabled && module->shape)
            module->shape(geometry, instance->values);
    }
    if (request.uncropped)
        geometry.uncrop();
    if (request.fitInside)
        geometry.shrinkToFit(*request.fitInside);
    if (request.size)
        geometry.scaleTo(*request.size);
    return geometry;
}

Pipeline buildPipeline(const Registry& registry, const RenderRequest& request) {
    const Geometry geometry = geometryOf(registry, request);
    const Rect region = checkedRegion(request, geometry.resultSize());
    Pipeline pipeline;
    const std::vector<Use> uses = inPipelineOrder(registry, request);
    Developer developer(pipeline.graph, request, geometry, std::ranges::any_of(uses, [&](const Use& use) {
                            return use.module->stage == Stage::ToneMap && runs(registry, request.edit, use);
                        }));
    for (const auto& [module, instance] : uses) {
        if (instance->name == request.stopBefore)
            break;
        if (!runs(registry, request.edit, {module, instance}))
            continue;
        // The engine's own nodes count toward the module that needs them next.
        pipeline.graph.setOwner(static_cast<int>(pipeline.owners.size()), instance->name);
        pipeline.owners.push_back(instance);
        pipeline.turns.push_back(pipeline.graph.size());
        developer.apply(*module, *instance);
    }
    Image result = developer.finish();
    pipeline.region = region.moved(result.frame.x, result.frame.y);
    if (request.yuv)
        result = encodeYuv(pipeline.graph, result, *request.yuv, pipeline.region);
    pipeline.graph.sink(result, request.format);
    return pipeline;
}

} // namespace calotype
