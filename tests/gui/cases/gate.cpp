#include "tests/gui/cases/gate.h"

#include "engine/graph/graph.h"
#include "modules/builtin.h"

#include <atomic>

namespace calotype::test {

namespace {

std::atomic<bool> gateClosed = false;
std::atomic<int> rendersAtGate = 0;

Image waitAtGate(Graph&, Image in, const Values&, const Context&) {
    ++rendersAtGate;
    gateClosed.wait(true);
    --rendersAtGate;
    return in;
}

} // namespace

const Registry& modulesWithGate() {
    static const Module gate{
        .id = "gate",
        .title = "Gate",
        .help = "Holds a render until the test lets it go.",
        .stage = Stage::Display,
        .section = Section::Output,
        .presence = Presence::Required,
        .params = {Int{.key = "bars", .title = "Bars", .initial = 3, .slider = {0, 10}},
                   Bool{.key = "painted", .title = "Painted"},
                   Choice{.key = "wood", .title = "Wood", .options = {{"oak", "Oak"}, {"ash", "Ash"}}}},
        .build = waitAtGate};
    static const Registry registry = [] {
        std::vector<const Module*> modules(builtinModules().begin(), builtinModules().end());
        modules.push_back(&gate);
        return Registry(modules);
    }();
    return registry;
}

ClosedGate::ClosedGate() {
    gateClosed = true;
}

ClosedGate::~ClosedGate() {
    gateClosed = false;
    gateClosed.notify_all();
}

bool ClosedGate::holdsRender() {
    return rendersAtGate > 0;
}

} // namespace calotype::test
