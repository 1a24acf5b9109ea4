#pragma once

#include "engine/filters/output_sharpening.h"
#include "tests/support/picture.h"

namespace calotype::test {

Picture sharpened(const Picture& in, OutputSharpening sharpening);

} // namespace calotype::test
