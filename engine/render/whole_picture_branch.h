#pragma once

#include "engine/graph/context.h"
#include "engine/render/request.h"

#include <vector>

namespace calotype {

/// Develops the whole picture, small, behind the real one. It adds no node until a module asks for it, and
/// each module's nodes only once.
class WholePictureBranch {
public:
    /// `source` is the photo's linear samples.
    WholePictureBranch(Graph& graph, const RenderRequest& request, const Image& source)
        : graph_(graph), request_(request), source_(source) {}

    /// Notes a module that the real picture has just been through.
    void follow(const Module& module, const Instance& instance);

    /// For the module that is being built, with its context and the place of its input.
    WholePicture catchUp(Context context, const PositionMap& sensorFromInput);

private:
    struct Waiting {
        const Module* module;
        const Instance* instance;
        int owner;
    };

    void shrinkSource();

    Graph& graph_;
    const RenderRequest& request_;
    Image source_;
    std::vector<Waiting> waiting_;
    Image image_;
    Matrix3 imageFromSensor_;
};

} // namespace calotype
