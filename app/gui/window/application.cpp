#include "app/gui/window/application.h"

#include "app/gui/controls/accessible_slider.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "engine/core/platform.h"

#include <QGuiApplication>

#include <clocale>

namespace calotype::gui {

void setUpApplication() {
    QCoreApplication::setOrganizationName("calotype");
    QCoreApplication::setApplicationName("calotype");
    QCoreApplication::setApplicationVersion(CALOTYPE_VERSION);
    // Wayland finds the window's icon by this name.
    QGuiApplication::setDesktopFileName("org.calotype.Calotype");
    // Qt takes the user's locale, under which libraries would write and read decimal commas.
    std::setlocale(LC_NUMERIC, "C"); // NOLINT(concurrency-mt-unsafe): no thread has started.
    installTranslations();
    theme::apply();
    makeSlidersAccessible();
    detachEnvironment();
}

} // namespace calotype::gui
