#include "app/gui/editor/asset_watch.h"

#include "app/gui/style/wording.h"
#include "engine/document/document.h"

#include <algorithm>

namespace calotype::gui {

void AssetWatch::check(const Document& document) {
    background_.runInstead(
        [this, &registry = document.registry(), photo = document.photo(), edit = document.edit()] {
            post(this, [this, id = photo->id, problems = assetProblems(registry, *photo, edit)] {
                adopt(problems, id);
            });
        });
}

QString AssetWatch::problemOf(const std::string& instance) const {
    const auto found = std::ranges::find(problems_, instance, &AssetProblem::instance);
    return found == problems_.end() ? QString() : toQt(found->text);
}

void AssetWatch::adopt(const std::vector<AssetProblem>& problems, std::uint64_t photo) {
    const bool isSamePhoto = std::exchange(photo_, photo) == photo;
    const std::vector<AssetProblem> before = std::exchange(problems_, problems);
    for (const AssetProblem& each : problems) {
        if (!isSamePhoto || std::ranges::count(before, each) == 0)
            Q_EMIT problem(
                tr("%1. The picture is shown without it, and cannot be exported.").arg(toQt(each.text)));
    }
    if (before != problems)
        Q_EMIT changed();
}

} // namespace calotype::gui
