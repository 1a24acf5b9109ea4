#include "engine/look/miniature_maker.h"

#include <cstring>

namespace calotype {

// Under a small budget, the large mip levels pass through memory that is reused.
MiniatureMaker::MiniatureMaker(const Registry& registry, const Photo& photo, int longSide)
    : registry_(registry),
      renderer_(registry,
                {.device = {.kind = DeviceChoice::Kind::Cpu}, .memoryBudget = std::size_t{32} << 20}),
      request_{.photo = {std::shared_ptr<void>(), &photo},
               .space = std::make_shared<OutputSpace>(),
               .format = rgbFloat,
               .fitInside = Size{longSide, longSide},
               .purpose = Purpose::Draft} {}

Miniature MiniatureMaker::make(const Edit& edit, std::string_view instance) {
    request_.edit = edit;
    request_.stopBefore = instance;
    for (Instance& each : request_.edit.instances) {
        if (const Module* module = registry_.find(each.id))
            each.enabled = each.enabled && !module->isDetail && module->stage != Stage::Output;
    }
    const PixelBuffer pixels = renderer_.render(request_).pixels;
    Miniature result{pixels.size(), std::vector<Miniature::Light>(pixels.size().area())};
    for (int y = 0; y < result.size.height; ++y)
        std::memcpy(&result.pixels[std::ptrdiff_t{y} * result.size.width], pixels.row(y), pixels.rowBytes());
    return result;
}

} // namespace calotype
