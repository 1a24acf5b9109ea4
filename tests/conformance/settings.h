#pragma once

#include "engine/color/output_space.h"
#include "engine/params/module.h"

#include <string>
#include <vector>

// Values to test a module with, made from its parameter table.

namespace calotype::test {

struct Setting {
    std::string name;
    Values values;
};

/// The everyday values, with those that the reference asks for.
Values everydaySetting(const Module& module);

/// Every way through the module's code: the everyday values, then the same with each other option of a
/// Choice, Bool or Grid, and with each of the reference's branches.
std::vector<Setting> branchSettings(const Module& module);

/// The branches; the defaults; each parameter at each of its limits; and all at their limits together.
std::vector<Setting> limitSettings(const Module& module);

/// An output space as a LUT-based profile gives it.
std::shared_ptr<const OutputSpace> spaceWithCurvesAndCube();

} // namespace calotype::test
