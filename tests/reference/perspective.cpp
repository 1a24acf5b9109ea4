#include "tests/reference/reference.h"

namespace calotype::test {
namespace {

// correctedOntoCanvas() has done the work.
const Reference perspective("perspective",
                            [](const Picture& in, const Values&, const RenderRequest&) { return in; });

} // namespace
} // namespace calotype::test
