#include "tests/reference/perceived.h"

namespace calotype::test {
namespace {

Picture greyByHue(const Picture& in, const Values& values, const RenderRequest&) {
    return lightenedByHue(in, values, "", 3.5, 0);
}

const Reference monochromeReference(
    "monochrome", greyByHue,
    {.everyday = {{"orange", 30.0}, {"green", -10.0}, {"aqua", -20.0}, {"blue", -40.0}, {"magenta", 5.0}}});

} // namespace
} // namespace calotype::test
