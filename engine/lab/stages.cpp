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

Edit editAtFullSize(const Registry& registry, Edit edit) {
    for (Instance& instance : edit.instances) {
        const Module* module = registry.find(instance.id);
        if (module != nullptr && module->shape != nullptr && module->stage == Stage::Output)
            instance.enabled = false;
    }
    return edit;
}

} // namespace calotype
