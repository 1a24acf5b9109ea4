#pragma once

#include "app/gui/editor/background.h"
#include "engine/color/soft_proof.h"

#include <QObject>

class QAction;
class QActionGroup;
class QMenu;

namespace calotype::gui {

/// Fills a menu with the soft proof's choices, and turns the screen's space into the one that the canvas
/// uses.
class SoftProofMenu : public QObject {
    Q_OBJECT

public:
    SoftProofMenu(QMenu* menu, QWidget* window);

    void setScreen(std::shared_ptr<const OutputSpace> screen);
    /// A name that outputSpace() knows, or an ICC file. It switches the proof on.
    void chooseProfile(const QString& profile);
    /// Takes up the settings anew, since an export may have changed the intent.
    void reload();

Q_SIGNALS:
    void changed(const std::shared_ptr<const calotype::OutputSpace>& space);
    void problem(const QString& text);

private:
    QAction* addSwitch(QMenu& menu, const char* name, const QString& title);
    void addProfiles(QMenu& menu);
    void addRendering(QMenu& menu);
    void browse();
    void adoptChoices();
    void showChoices();

    QWidget* window_;
    std::shared_ptr<const OutputSpace> screen_;
    ProofOptions options_;
    int loads_ = 0;
    QAction *on_ = nullptr, *paper_ = nullptr, *gamut_ = nullptr, *blackPoint_ = nullptr;
    QActionGroup *profiles_, *intents_;
    Background background_;
};

} // namespace calotype::gui
