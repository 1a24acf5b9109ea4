#include "engine/look/robust_fit.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace calotype {

namespace {

constexpr std::size_t sumLanes = 16;

/// In lanes, which the compiler may vectorise without changing the order of the sums.
double dotProduct(const std::vector<float>& first, const std::vector<float>& second) {
    std::array<float, sumLanes> lanes{};
    for (std::size_t i = 0; i < first.size(); i += sumLanes)
        for (std::size_t lane = 0; lane < sumLanes; ++lane)
            lanes[lane] += first[i + lane] * second[i + lane];
    double sum = 0;
    for (const float lane : lanes)
        sum += lane;
    return sum;
}

/// Each row ends with its right-hand side. The matrix is positive definite, so it needs no pivoting.
Numbers solveLinear(NumberRows rows) {
    const std::size_t count = rows.size();
    for (std::size_t pivot = 0; pivot < count; ++pivot) {
        for (std::size_t row = 0; row < count; ++row) {
            const double factor = rows[row][pivot] / rows[pivot][pivot];
            for (std::size_t column = pivot; row != pivot && column <= count; ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    Numbers solution(count);
    for (std::size_t row = 0; row < count; ++row)
        solution[row] = rows[row][count] / rows[row][row];
    return solution;
}

class RobustSolver {
public:
    RobustSolver(const RobustProblem& problem, Numbers start)
        : problem_(problem), count_(problem.weights.size()) {
        for (std::size_t i = 0; i < start.size(); ++i) {
            start[i] = std::clamp(start[i], problem.bounds[i].min, problem.bounds[i].max);
            if (problem.bounds[i].min < problem.bounds[i].max)
                free_.push_back(i);
        }
        best_ = trialAt(start);
    }

    RobustSolution solve() {
        constexpr int mostRounds = 12;
        constexpr double leastGain = 0.005;
        for (int round = 0; round < mostRounds; ++round) {
            const double before = best_.cost;
            step(normalEquations());
            if (before - best_.cost < leastGain)
                break;
        }
        return {best_.unknowns, best_.cost};
    }

private:
    struct Trial {
        Numbers unknowns;
        std::vector<float> errors;
        double cost = 0;
    };

    std::vector<float> errorsAt(const Numbers& unknowns) const {
        std::vector<float> errors((3 * count_ + sumLanes - 1) / sumLanes * sumLanes);
        problem_.evaluate(unknowns, std::span(errors).first(3 * count_));
        return errors;
    }

    /// Rounded off below 1, so that it has a slope everywhere.
    float lengthOf(const std::vector<float>& errors, std::size_t i) const {
        const std::array parts{errors[i], errors[count_ + i], errors[2 * count_ + i]};
        return std::sqrt(parts[0] * parts[0] + parts[1] * parts[1] + parts[2] * parts[2] + 1);
    }

    Trial trialAt(const Numbers& unknowns) const {
        Trial trial{unknowns, errorsAt(unknowns)};
        for (std::size_t i = 0; i < count_; ++i)
            trial.cost += problem_.weights[i] * lengthOf(trial.errors, i);
        for (const double unknown : unknowns)
            trial.cost += problem_.stiffness * unknown * unknown;
        return trial;
    }

    NumberRows normalEquations() const {
        constexpr double nudge = 0.02;
        std::vector<float> scales(best_.errors.size());
        for (std::size_t i = 0; i < count_; ++i)
            scales[i] = scales[count_ + i] = scales[2 * count_ + i] =
                std::sqrt(problem_.weights[i] / lengthOf(best_.errors, i));
        std::vector<float> scaled(scales.size());
        std::ranges::transform(best_.errors, scales, scaled.begin(), std::multiplies());

        const std::size_t size = free_.size();
        std::vector<std::vector<float>> slopes;
        NumberRows rows(size, Numbers(size + 1));
        for (std::size_t row = 0; row < size; ++row) {
            Numbers nudged = best_.unknowns;
            const std::size_t index = free_[row];
            const double change = nudged[index] + nudge > problem_.bounds[index].max ? -nudge : nudge;
            nudged[index] += change;
            std::vector<float>& slope = slopes.emplace_back(errorsAt(nudged));
            const auto perChange = static_cast<float>(1 / change);
            for (std::size_t i = 0; i < slope.size(); ++i)
                slope[i] = (slope[i] - best_.errors[i]) * scales[i] * perChange;
            for (std::size_t column = 0; column <= row; ++column)
                rows[row][column] = rows[column][row] = dotProduct(slope, slopes[column]);
            rows[row][row] += 2 * problem_.stiffness;
            rows[row][size] = -dotProduct(slope, scaled) - 2 * problem_.stiffness * best_.unknowns[index];
        }
        return rows;
    }

    /// Takes the boldest step that lowers the cost, if any does.
    void step(const NumberRows& equations) {
        for (const double damping : {0.0, 0.3, 3.0, 30.0}) {
            NumberRows rows = equations;
            for (std::size_t row = 0; row < rows.size(); ++row) {
                const Range bounds = problem_.bounds[free_[row]];
                const double now = best_.unknowns[free_[row]];
                const bool blocked = rows[row].back() > 0 ? now >= bounds.max : now <= bounds.min;
                rows[row][row] += blocked ? 1e12 : damping;
            }
            const Numbers changes = solveLinear(std::move(rows));
            Numbers next = best_.unknowns;
            for (std::size_t row = 0; row < changes.size(); ++row) {
                const std::size_t i = free_[row];
                next[i] = std::clamp(next[i] + changes[row], problem_.bounds[i].min, problem_.bounds[i].max);
            }
            if (Trial trial = trialAt(next); trial.cost < best_.cost) {
                best_ = std::move(trial);
                return;
            }
        }
    }

    const RobustProblem& problem_;
    std::size_t count_;
    std::vector<std::size_t> free_; ///< The unknowns that may move. The equations have a row for each.
    Trial best_;
};

} // namespace

RobustSolution solveRobustly(const RobustProblem& problem, std::vector<double> start) {
    return RobustSolver(problem, std::move(start)).solve();
}

} // namespace calotype
