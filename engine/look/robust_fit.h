#pragma once

#include "engine/params/param.h"

#include <functional>
#include <span>
#include <vector>

namespace calotype {

/// To find: the unknowns that make a weighted mean of errors least, while staying near 0 themselves.
struct RobustProblem {
    std::vector<Range> bounds;  ///< One for each unknown. Equal ends hold it still.
    std::vector<float> weights; ///< One for each error.
    double stiffness = 0;       ///< What the square of each unknown costs.
    /// Gives the errors, which are vectors of three: all their first parts, then the second, then the third.
    std::function<void(std::span<const double> unknowns, std::span<float> errors)> evaluate;
};

struct RobustSolution {
    std::vector<double> unknowns;
    double cost = 0;
};

/// Levenberg and Marquardt's method, reweighted so that an error counts by its length and not by its
/// square, and outliers have little say. The same problem always gets the same answer.
RobustSolution solveRobustly(const RobustProblem& problem, std::vector<double> start);

} // namespace calotype
