#pragma once

#include "engine/look/miniature.h"
#include "engine/render/renderer.h"

namespace calotype {

/// Makes miniatures on the CPU, so that what is measured does not depend on the device.
class MiniatureMaker {
public:
    /// The photo must outlive it.
    MiniatureMaker(const Registry& registry, const Photo& photo, int longSide);

    /// The input of that instance; without one, the result before it is converted for output.
    Miniature make(const Edit& edit, std::string_view instance = {});

private:
    const Registry& registry_;
    Renderer renderer_;
    RenderRequest request_;
};

} // namespace calotype
