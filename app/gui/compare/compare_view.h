#pragma once

#include "app/gui/compare/compare_actions.h"
#include "app/gui/compare/compare_runner.h"
#include "app/gui/compare/side_choice.h"

#include <QWidget>

class QStackedLayout;

namespace calotype::gui {

class Canvas;
class CompareBar;
class ComparePane;
class FiguresPanel;
class ObstaclePage;
class Workbench;

/// Two devices, or two edits, on one view.
class CompareView : public QWidget {
    Q_OBJECT

public:
    CompareView(Workbench& workbench, QWidget* parent);

private:
    void connectActions();
    void connectWindow();
    void connectRunner();

    /// Shows this page, and then has `chooseSides` fill it.
    void enter(const std::function<void()>& chooseSides);
    void leave();
    void followPage();
    void dropComparison();
    void followSides();
    void followEdit();
    void followView();
    void showObstacle(const QString& title, const QString& cause, const QString& details = {});
    void retry();

    void setMode(CompareMode mode);
    double& gain() { return sides_.ofDevices() ? deviceGain_ : stepGain_; }
    void setGain(double wanted);
    void enableActions();

    Workbench& workbench_;
    Canvas& canvas_;
    CompareActions actions_;
    SideChoice sides_;
    ComparePane* pane_;
    FiguresPanel* figures_;
    QWidget* results_; ///< Those two.
    ObstaclePage* obstacle_;
    CompareBar* bar_;
    QStackedLayout* stack_;

    bool open_ = false;
    std::vector<Candidate> candidates_;
    std::shared_ptr<const Pairing> pairing_; ///< Null unless a comparison runs.
    double deviceGain_ = 64;
    double stepGain_ = 4;
    CompareRunner runner_;
};

} // namespace calotype::gui
