#include "engine/lab/stages.h"

namespace calotype {

Edit editUpTo(const Registry& registry, Edit edit, std::string_view instance) {
    bool passed = false;
    for (const Module* module : registry) {
        for (Instance& each : edit.instances) {
            if (each.id != module->id)
                continue;
            if (passed && module->presence != Presence::Required && !module->shape)
                each.enabled = false;
            passed |= each.name == instance;
        }
    }
    return edit;
}

} // namespace calotype
