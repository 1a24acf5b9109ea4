#pragma once

#include "engine/params/module.h"

#include <string>
#include <vector>

// Values to check a module with, made from its parameter table.

namespace calotype {

struct Trial {
    std::string varied; ///< The key in which it departs from the first trial.
    Values values;
};

/// A convolution kernel with no symmetry.
NumberRows unevenRows(int width, int height);

/// Every number away from its default, and as an editor might set it.
Values everydayValues(const Module& module);

/// The everyday values, and the same with each other option of a Choice, Bool or Grid.
std::vector<Trial> optionTrials(const Module& module);

/// The everyday values with each slider at each of its ends.
std::vector<Trial> sliderTrials(const Module& module);

} // namespace calotype
