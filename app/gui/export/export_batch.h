#pragma once

#include "engine/export/export.h"
#include "engine/shoot/listing.h"

namespace calotype::gui {

struct ExportBatch {
    enum class Existing { KeepBoth, Skip, Replace };

    std::vector<ShootEntry> photos;
    ExportOptions options; ///< Its path is a pattern.
    Existing existing = Existing::KeepBoth;
    RendererOptions renderer;
    /// All photos of their folder, by name. Namesakes get the same numbers whichever of them are exported.
    std::vector<PhotoRef> shoot;

    /// Before any is changed to keep a file that exists.
    std::vector<std::filesystem::path> names() const;
    std::vector<std::filesystem::path> finalNames() const;
    bool skips(const std::filesystem::path& output) const;
    /// Leave to replace earlier exports is no leave to replace a camera's files. Throws FileError.
    void refuseToReplaceOriginal(const std::filesystem::path& output) const;
};

} // namespace calotype::gui
