#pragma once

#include "engine/color/output_space.h"

namespace calotype {

struct ProofOptions {
    std::string profile; ///< As outputSpace() takes it. It may be a CMYK profile too.
    Rendering rendering;
    bool showsPaper = false; ///< The paper's own white and the ink's black, in place of the screen's.
    bool warnsOfGamut = false;
};

/// The screen's space, showing what an export to that profile would look like. Throws FileError.
std::shared_ptr<const OutputSpace> proofedSpace(const OutputSpace& screen, const ProofOptions& options);

} // namespace calotype
