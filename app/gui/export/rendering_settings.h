#pragma once

#include "engine/color/rendering.h"

#include <QCoreApplication>

namespace calotype::gui {

/// The one rendering intent that the soft proof and the export share.
struct RenderingSettings {
    static Rendering load();
    static void store(Rendering rendering);
    /// In the order of Rendering::Intent.
    static QStringList intentTitles();

    Q_DECLARE_TR_FUNCTIONS(RenderingSettings)
};

} // namespace calotype::gui
