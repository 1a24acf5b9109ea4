#include "app/gui/window/soft_proof_menu.h"

#include "app/gui/export/rendering_settings.h"
#include "app/gui/style/wording.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QMenu>
#include <QSettings>

namespace calotype::gui {

SoftProofMenu::SoftProofMenu(QMenu* menu, QWidget* window)
    : QObject(window),
      window_(window),
      screen_(outputSpace("srgb")),
      profiles_(new QActionGroup(this)),
      intents_(new QActionGroup(this)) {
    on_ = addSwitch(*menu, "softProof", tr("&Soft proof"));
    on_->setShortcut(QKeySequence("Shift+S"));
    window->addAction(on_);
    gamut_ = addSwitch(*menu, "gamutWarning", tr("&Gamut warning"));
    paper_ = addSwitch(*menu, "paperWhite", tr("&Paper white and ink black"));
    addProfiles(*menu);
    addRendering(*menu);
    const QSettings settings;
    options_ = {.profile = toPath(settings.value("proof/profile", "srgb").toString()),
                .rendering = RenderingSettings::load(),
                .showsPaper = settings.value("proof/paper").toBool(),
                .warnsOfGamut = settings.value("proof/gamut").toBool()};
    showChoices();
    connect(menu, &QMenu::aboutToShow, this, &SoftProofMenu::showChoices);
}

QAction* SoftProofMenu::addSwitch(QMenu& menu, const char* name, const QString& title) {
    auto* action = new QAction(title, this);
    menu.addAction(action);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setAutoRepeat(false);
    connect(action, &QAction::triggered, this, [this, action] {
        // Whoever changes a choice wants to see it.
        if (action != on_)
            on_->setChecked(true);
        adoptChoices();
    });
    return action;
}

void SoftProofMenu::addProfiles(QMenu& menu) {
    menu.addSeparator();
    for (const auto& [title, name] : {std::pair(tr("sRGB"), QString("srgb")),
                                      {tr("Display P3"), "display-p3"},
                                      {tr("Adobe RGB"), "adobe-rgb"},
                                      {tr("ICC profile…"), {}}}) {
        QAction* action = profiles_->addAction(menu.addAction(title));
        action->setCheckable(true);
        action->setData(name);
        connect(action, &QAction::triggered, this,
                [this, profile = name] { profile.isEmpty() ? browse() : chooseProfile(profile); });
    }
}

void SoftProofMenu::addRendering(QMenu& menu) {
    menu.addSeparator();
    for (const QString& title : RenderingSettings::intentTitles()) {
        QAction* action = addSwitch(menu, "intent", title);
        action->setData(static_cast<int>(intents_->actions().size()));
        intents_->addAction(action);
    }
    blackPoint_ = addSwitch(menu, "blackPointCompensation", tr("&Black point compensation"));
}

void SoftProofMenu::showChoices() {
    paper_->setChecked(options_.showsPaper);
    gamut_->setChecked(options_.warnsOfGamut);
    blackPoint_->setChecked(options_.rendering.compensatesBlack);
    intents_->actions().at(static_cast<int>(options_.rendering.intent))->setChecked(true);
    profiles_->actions().constLast()->setChecked(true);
    for (QAction* action : profiles_->actions()) {
        if (action->data() == toQt(options_.profile))
            action->setChecked(true);
    }
}

void SoftProofMenu::adoptChoices() {
    options_.showsPaper = paper_->isChecked();
    options_.warnsOfGamut = gamut_->isChecked();
    QSettings settings;
    settings.setValue("proof/paper", options_.showsPaper);
    settings.setValue("proof/gamut", options_.warnsOfGamut);
    RenderingSettings::store({static_cast<Rendering::Intent>(intents_->checkedAction()->data().toInt()),
                              blackPoint_->isChecked()});
    reload();
}

void SoftProofMenu::browse() {
    const QString file = QFileDialog::getOpenFileName(window_, tr("Profile to proof"), {},
                                                      tr("ICC profiles (*.icc *.icm);;All files (*)"));
    if (!file.isEmpty())
        chooseProfile(file);
}

void SoftProofMenu::chooseProfile(const QString& profile) {
    options_.profile = toPath(profile);
    on_->setChecked(true);
    reload();
}

void SoftProofMenu::setScreen(std::shared_ptr<const OutputSpace> screen) {
    screen_ = std::move(screen);
    reload();
}

void SoftProofMenu::reload() {
    options_.rendering = RenderingSettings::load();
    showChoices();
    const int load = ++loads_;
    if (!on_->isChecked()) {
        Q_EMIT changed(screen_);
        return;
    }
    background_.runInstead([this, load, screen = screen_, options = options_] {
        std::shared_ptr<const OutputSpace> space;
        QString failure;
        try {
            space = proofedSpace(*screen, options);
        } catch (const std::exception& error) {
            failure = toQt(error.what());
        }
        post(this, [this, load, space, failure] {
            if (load != loads_)
                return;
            on_->setChecked(space != nullptr);
            if (space)
                QSettings().setValue("proof/profile", pathText(options_.profile));
            else
                Q_EMIT problem(tr("There is no soft proof. %1").arg(failure));
            Q_EMIT changed(space ? space : screen_);
        });
    });
}

} // namespace calotype::gui
