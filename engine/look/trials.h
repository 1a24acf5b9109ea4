#pragma once

#include "engine/look/miniature.h"
#include "engine/params/param.h"

#include <functional>

namespace calotype {

/// What a module may look at, to choose its values for Auto. The pictures are cropped as the edit is.
struct Trials {
    Values start; ///< The module's values in the default look.
    std::function<Miniature()> input;
    /// The finished picture, if the module is on and these values replace those of `start`.
    std::function<Miniature(const Values&)> resultWith;
};

/// How light the pixels of a finished picture are, as CIE L*: from 0 to 100, with middle grey at 50.
class Lightnesses {
public:
    explicit Lightnesses(const Miniature& picture);

    /// So large a share of the pixels is darker.
    double above(double share) const;
    double mean() const;
    double deviation() const;
    /// The share of pixels beyond `full`, seen from `none`. Those between the two count in part.
    double shareToward(double none, double full) const;

private:
    std::vector<float> values_;
};

/// Where a rising function reaches the target, or the end of the range that comes closest.
double whereReaches(double target, Range range, const std::function<double(double)>& rising);

} // namespace calotype
