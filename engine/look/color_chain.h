#pragma once

#include "engine/document/edit.h"
#include "engine/graph/graph.h"
#include "kernels/operation.h"

#include <memory>
#include <vector>

namespace calotype {

/// Runs a list of colours through the rest of an edit, to sRGB codes, with the modules' own kernels. Only
/// what a change affects is done again, so hundreds of settings can be tried in a few milliseconds.
class ColorChain {
public:
    /// From the instance named `first` on. Those modules that get switched on, other than detail modules,
    /// must make only point nodes.
    ColorChain(const Registry& registry, const Photo& photo, const Edit& edit, std::string_view first,
               int count);

    /// One row, to fill in before result() is called.
    const kernels::Planes& changeInput();
    /// Switches the instance on, with these values.
    void set(std::string_view name, const Values& values);
    const kernels::Planes& result();

private:
    struct Row {
        std::shared_ptr<std::byte> memory;
        kernels::Planes planes;
    };
    struct Link {
        const Module* module;
        Instance instance;
        std::optional<Graph> graph; ///< For the instance as it stands. Its first node is the input.
        int output = 0;
        std::vector<Row> rows; ///< For each node after the first.
    };

    Row newRow() const;
    void build(Link& link) const;
    const kernels::Planes& run(Link& link, const kernels::Planes& in, bool again) const;

    const Photo& photo_;
    Photo source_; ///< Only gives the graphs their size.
    bool isToneMapped_ = false;
    Row input_;
    std::vector<Link> links_;
    std::size_t firstOutdated_ = 0;
};

} // namespace calotype
