#include "engine/look/color_fit.h"

#include "engine/look/color_chain.h"
#include "engine/look/robust_fit.h"
#include "engine/params/response.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace calotype {

namespace {

/// Where a fitted curve has its points, besides its ends.
constexpr std::array fittedCurveInputs{0.1, 0.25, 0.5, 0.75};

/// The fitted keys of one instance. Each unknown counts usual steps from where the edit started.
class Knobs {
public:
    Knobs(const Module& module, const Instance& start) : module_(&module), start_(&start) {}

    const std::string& name() const { return start_->name; }
    bool startsOn() const { return start_->enabled; }

    std::vector<Range> bounds() const {
        std::vector<Range> all;
        for (const Fitted& fitted : module_->fitted) {
            const double start = isCurve(fitted) ? 0 : start_->values.number(fitted.key);
            all.insert(all.end(), isCurve(fitted) ? fittedCurveInputs.size() : 1,
                       {std::min((fitted.range.min - start) / fitted.usual, 0.0),
                        std::max((fitted.range.max - start) / fitted.usual, 0.0)});
        }
        return all;
    }

    /// If `rounded`, as they would be typed.
    Values valuesAt(std::span<const double> unknowns, bool rounded) const {
        Values values;
        auto unknown = unknowns.begin();
        for (const Fitted& fitted : module_->fitted) {
            if (isCurve(fitted)) {
                values.set(fitted.key, curveAt({unknown, fittedCurveInputs.size()}, fitted, rounded));
                unknown += fittedCurveInputs.size();
                continue;
            }
            const Param& param = *module_->param(fitted.key);
            const double value = start_->values.number(fitted.key) + *unknown++ * fitted.usual;
            values.set(fitted.key, rounded
                                       ? roundedInto(*limitOf(param), value, std::get<Float>(param).decimals)
                                       : value);
        }
        return values;
    }

private:
    bool isCurve(const Fitted& fitted) const {
        return std::holds_alternative<Curve>(*module_->param(fitted.key));
    }

    static NumberRows curveAt(std::span<const double> unknowns, const Fitted& fitted, bool rounded) {
        NumberRows points{{0, 0}};
        for (std::size_t i = 0; i < unknowns.size(); ++i) {
            const double x = fittedCurveInputs[i];
            const double y = x + unknowns[i] * fitted.usual;
            points.push_back({x, rounded ? roundedInto({0, 1}, y, 3) : y});
        }
        points.push_back({1, 1});
        return points;
    }

    const Module* module_;
    const Instance* start_;
};

/// The first unknown is no part of the edit: it is how many stops darker the camera left the corners. Without
/// it, vignetting that only one side has corrected would bend the tones.
class ColorFit {
public:
    ColorFit(const Registry& registry, const Photo& photo, const Edit& start,
             const std::vector<ColorPair>& pairs)
        : start_(start),
          pairs_(pairs),
          chain_(registry, photo, start, firstFitted(registry, start)->name, static_cast<int>(pairs.size())) {
        for (const Instance& instance : start.instances) {
            const Knobs knobs(*registry.find(instance.id), instance);
            const std::vector<Range> bounds = knobs.bounds();
            if (!bounds.empty())
                groups_.push_back({knobs, bounds_.size(), bounds.size()});
            bounds_.insert(bounds_.end(), bounds.begin(), bounds.end());
        }
        for (const ColorPair& pair : pairs)
            meanSquaredRadius_ += pair.squaredRadius / static_cast<float>(pairs.size());
    }

    Numbers solve() {
        // In ΔE: a usual step is taken only if it brings the colours closer by more than this.
        constexpr double stiffness = 0.02;
        // A module costs time in every frame, and one that stays off is the photographer's to use.
        constexpr double worthAModule = 0.08;
        RobustProblem problem{.bounds = bounds_,
                              .stiffness = stiffness,
                              .evaluate = [this](std::span<const double> unknowns, std::span<float> errors) {
                                  evaluate(unknowns, errors);
                              }};
        for (const ColorPair& pair : pairs_)
            problem.weights.push_back(pair.weight);
        RobustSolution best = solveRobustly(problem, Numbers(bounds_.size()));
        for (const Group& group : groups_ | std::views::reverse) {
            if (group.knobs.startsOn())
                continue;
            RobustProblem without = problem;
            std::fill_n(&without.bounds[group.first], group.count, Range{});
            if (RobustSolution other = solveRobustly(without, best.unknowns);
                other.cost < best.cost + worthAModule) {
                best = std::move(other);
                problem = std::move(without);
            }
        }
        for (const Group& group : groups_) {
            // What can hardly be seen would only clutter the panel.
            const auto isSlight = [&](double steps) {
                return !group.knobs.startsOn() && std::abs(steps) < 0.13;
            };
            std::ranges::replace_if(std::span(best.unknowns).subspan(group.first, group.count), isSlight,
                                    0.0);
        }
        return best.unknowns;
    }

    /// Means, in the units of ΔE.
    struct Miss {
        double lightness = 0, color = 0;
        double ourChroma = 0, theirChroma = 0;
    };

    Miss missAt(const Numbers& unknowns) {
        const std::size_t count = pairs_.size();
        std::vector<float> errors(3 * count);
        evaluate(unknowns, errors);
        Miss miss;
        for (std::size_t i = 0; i < count; ++i) {
            const ColorPair& pair = pairs_[i];
            miss.lightness += pair.weight * std::abs(errors[i]);
            miss.color += pair.weight * std::hypot(errors[count + i], errors[2 * count + i]);
            miss.ourChroma +=
                pair.weight * std::hypot(pair.chroma + errors[count + i], errors[2 * count + i]);
            miss.theirChroma += pair.weight * pair.chroma;
        }
        return miss;
    }

    Edit editAt(const Numbers& unknowns) const {
        Edit edit = start_;
        for (const Group& group : groups_) {
            const Values values = group.knobs.valuesAt(group.of(unknowns), true);
            if (values == group.knobs.valuesAt(Numbers(group.count), true))
                continue;
            edit.find(group.knobs.name())->enabled = true;
            edit.find(group.knobs.name())->values.merge(values);
        }
        return edit;
    }

private:
    struct Group {
        Knobs knobs;
        std::size_t first, count;

        std::span<const double> of(std::span<const double> unknowns) const {
            return unknowns.subspan(first, count);
        }
    };

    void darkenCorners(float stops) {
        const kernels::Planes& input = chain_.changeInput();
        for (int i = 0; i < std::ssize(pairs_); ++i) {
            const float gain = std::exp2(stops * (meanSquaredRadius_ - pairs_[i].squaredRadius));
            for (int channel = 0; channel < 3; ++channel)
                *input.at(channel, i, 0) = pairs_[i].scene[channel] * gain;
        }
    }

    void evaluate(std::span<const double> unknowns, std::span<float> errors) {
        if (tried_.empty() || tried_.front() != unknowns.front())
            darkenCorners(static_cast<float>(unknowns.front()));
        for (const Group& group : groups_) {
            if (tried_.empty() || !std::ranges::equal(group.of(tried_), group.of(unknowns)))
                chain_.set(group.knobs.name(), group.knobs.valuesAt(group.of(unknowns), false));
        }
        tried_.assign(unknowns.begin(), unknowns.end());

        const kernels::Planes codes = chain_.result();
        const std::size_t count = pairs_.size();
        for (std::size_t i = 0; i < count; ++i) {
            const ColorPair& pair = pairs_[i];
            const auto off = [&](int channel) {
                return std::min(std::max(codes.at(channel, 0, 0)[i], 0.0f), 1.0f) - pair.wanted[channel];
            };
            const std::array offs{off(0), off(1), off(2)};
            const auto seen = [&](const Miniature::Light& row) {
                return row[0] * offs[0] + row[1] * offs[1] + row[2] * offs[2];
            };
            errors[i] = seen(pair.visibility[0]);
            errors[count + i] = seen(pair.visibility[1]);
            errors[2 * count + i] = seen(pair.visibility[2]);
        }
    }

    const Edit& start_;
    const std::vector<ColorPair>& pairs_;
    ColorChain chain_;
    std::vector<Group> groups_;
    std::vector<Range> bounds_{{-2.5, 2.5}};
    float meanSquaredRadius_ = 0;
    Numbers tried_;
};

} // namespace

const Instance* firstFitted(const Registry& registry, const Edit& edit) {
    const auto found = std::ranges::find_if(edit.instances, [&](const Instance& instance) {
        return !registry.find(instance.id)->fitted.empty();
    });
    return found == edit.instances.end() ? nullptr : &*found;
}

std::optional<Edit> fitColors(const Registry& registry, const Photo& photo, const Edit& start,
                              const std::vector<ColorPair>& pairs) {
    ColorFit fit(registry, photo, start, pairs);
    const Numbers unknowns = fit.solve();
    const ColorFit::Miss miss = fit.missAt(unknowns);
    const bool colorless = miss.theirChroma < 0.5 * miss.ourChroma;
    if (colorless || miss.lightness > 5 || miss.color > 1.5 + 0.3 * miss.theirChroma)
        return std::nullopt;
    return fit.editAt(unknowns);
}

} // namespace calotype
