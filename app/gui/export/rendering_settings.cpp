#include "app/gui/export/rendering_settings.h"

#include <QSettings>

namespace calotype::gui {

Rendering RenderingSettings::load() {
    const QSettings settings;
    bool isNumber = false;
    const int intent = settings.value("rendering/intent").toInt(&isNumber);
    return {isNumber && intent >= 0 && intent < intentTitles().size() ? static_cast<Rendering::Intent>(intent)
                                                                      : Rendering().intent,
            settings.value("rendering/blackPoint", true).toBool()};
}

void RenderingSettings::store(Rendering rendering) {
    QSettings settings;
    settings.setValue("rendering/intent", static_cast<int>(rendering.intent));
    settings.setValue("rendering/blackPoint", rendering.compensatesBlack);
}

QStringList RenderingSettings::intentTitles() {
    return {tr("Perceptual"), tr("Relative colorimetric"), tr("Saturation"), tr("Absolute colorimetric")};
}

} // namespace calotype::gui
