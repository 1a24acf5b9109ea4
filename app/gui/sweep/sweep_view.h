#pragma once

#include "app/gui/sweep/sheet_plan.h"

#include <QPointer>
#include <QTimer>

namespace calotype::gui {

class RangeBar;
class Readout;
class ScoreBar;
class Workbench;

/// A contact sheet over a range of one parameter, or of two.
class SweepView : public QWidget {
    Q_OBJECT

public:
    SweepView(Workbench& workbench, QWidget* parent);

    /// Whether all that the controls ask for has arrived, or failed.
    bool isAtRest() const { return !running_ && !soon_.isActive(); }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectWindow();
    void connectParts();
    bool isOpen() const;
    void open(const std::string& instance, const std::string& key, bool second);
    void leave();
    void followPage();
    void refreshSoon();
    void refresh();
    void showProgress();
    void adopt(int cell);
    void narrow();
    void savePreset();

    Workbench& workbench_;
    RangeBar* ranges_;
    ContactSheet* sheet_;
    Readout* status_;
    ScoreBar* scores_;
    QAction* leave_;
    QPointer<QWidget> focusBefore_;
    std::optional<SheetPlan> shown_;
    bool running_ = false;
    QTimer soon_;
    SweepJob job_;
};

} // namespace calotype::gui
