#include "app/gui/window/display_profile.h"

#include "app/gui/style/wording.h"
#include "app/gui/window/desktop.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QScreen>
#include <QSettings>

namespace calotype::gui {

namespace {

QString rememberedProfile() {
    return QSettings().value("displayProfile", "system").toString();
}

std::shared_ptr<const OutputSpace> loadProfile(const QString& choice, std::optional<qsizetype> x11Monitor) {
    if (choice != "system")
        return outputSpace(toPath(choice));
    const std::vector<std::byte> icc = x11Monitor ? x11Profile(*x11Monitor) : std::vector<std::byte>();
    return icc.empty() ? outputSpace("srgb")
                       : outputSpaceFromIcc(icc, DisplayProfile::tr("The screen's profile").toStdString());
}

} // namespace

DisplayProfile::DisplayProfile(QMenu* menu, QWidget* window)
    : QObject(window), window_(window), choices_(new QActionGroup(this)) {
    const auto add = [&](const QString& title, const QString& choice) {
        QAction* action = choices_->addAction(menu->addAction(title));
        action->setCheckable(true);
        action->setData(choice);
        connect(action, &QAction::triggered, this,
                [this, choice] { choice.isEmpty() ? browse() : choose(choice); });
    };
    add(tr("From the system"), "system");
    add(tr("sRGB"), "srgb");
    add(tr("Display P3"), "display-p3");
    add(tr("Adobe RGB"), "adobe-rgb");
    add(tr("ICC profile…"), {});
    connect(menu, &QMenu::aboutToShow, this, &DisplayProfile::showChoice);
}

void DisplayProfile::showChoice() {
    choices_->actions().constLast()->setChecked(true);
    for (QAction* action : choices_->actions()) {
        if (action->data() == rememberedProfile())
            action->setChecked(true);
    }
}

void DisplayProfile::browse() {
    const QString file = QFileDialog::getOpenFileName(window_, tr("Display profile"), {},
                                                      tr("ICC profiles (*.icc *.icm);;All files (*)"));
    if (!file.isEmpty())
        choose(file);
}

void DisplayProfile::reload() {
    choose(rememberedProfile());
}

void DisplayProfile::choose(const QString& choice) {
    std::optional<qsizetype> x11Monitor;
    if (QGuiApplication::platformName() == "xcb")
        x11Monitor = QGuiApplication::screens().indexOf(window_->screen());
    background_.runInstead([this, choice, x11Monitor] {
        try {
            post(this, [this, choice, space = loadProfile(choice, x11Monitor)] {
                if (choice != rememberedProfile())
                    QSettings().setValue("displayProfile", choice);
                Q_EMIT changed(space);
            });
        } catch (const std::exception& error) {
            post(this, [this, cause = toQt(error.what())] {
                Q_EMIT problem(tr("The display profile is not used. %1").arg(cause));
            });
        }
    });
}

} // namespace calotype::gui
