#pragma once

// A reference says plainly, in doubles, what a module does to a whole picture. It shares no code with
// the kernels. Each is a file of this folder, named after its module.

#include "engine/render/request.h"
#include "tests/reference/whole_view.h"

#include <algorithm>
#include <cmath>

namespace calotype::test {

class Reference {
public:
    using Apply = Picture (*)(const Picture& in, const Values& values, const RenderRequest& request);
    /// For a module that reads Context::wholePicture.
    using ApplyWithWhole = Picture (*)(const Picture& in, const Values& values, const RenderRequest& request,
                                       const WholeView& whole);

    struct Traits {
        /// A share of the pixel's largest channel, or of 1 if that is more. A reference that needs more
        /// than rounding explains says why.
        double tolerance = 2e-5;
        /// In place of the suite's own everyday values, where those would be slow or show little.
        Values everyday;
        /// Values that lead to other kernels, besides those that the table shows.
        std::vector<Values> branches;
        /// For results that cannot be compared as they are, such as angles.
        Picture (*comparable)(const Picture& result, const Picture& in, const Values& values) = nullptr;
    };

    /// Registers itself.
    Reference(std::string_view id, Apply function, Traits traits);
    Reference(std::string_view id, ApplyWithWhole function, Traits traits);
    Reference(std::string_view id, Apply function, double tolerance = 2e-5)
        : Reference(id, function, Traits{.tolerance = tolerance}) {}
    Reference(std::string_view id, ApplyWithWhole function) : Reference(id, function, Traits()) {}

    /// Null if the module has none.
    static const Reference* find(std::string_view id);

    Picture apply(const Picture& in, const Values& values, const RenderRequest& request,
                  const std::function<WholeView()>& whole = {}) const {
        return apply_ ? apply_(in, values, request) : applyWithWhole_(in, values, request, whole());
    }
    const Traits& traits() const { return traits_; }

private:
    std::string_view id_;
    Apply apply_ = nullptr;
    ApplyWithWhole applyWithWhole_ = nullptr;
    Traits traits_;
    const Reference* next_;
};

struct Expected {
    Picture picture;
    double tolerance = 0; ///< The sum over the modules that ran.
    /// Has been applied to `picture`, and must be to what is compared with it.
    std::function<Picture(const Picture&)> comparable = std::identity();
};

/// Modules see all of the canvas, until the Output stage cuts the crop out of it.
Geometry geometryFor(const RenderRequest& request);

/// As Context::isToneMapped.
bool isToneMapped(const RenderRequest& request);

/// The whole result of an export, before rounding.
Expected developByReference(const RenderRequest& request);

/// Scales down as the engine is defined to: by halves while four times too large, then the filter.
Picture scaledDown(const Picture& in, Size size, Scaling scaling = Scaling::CatmullRom);

} // namespace calotype::test
