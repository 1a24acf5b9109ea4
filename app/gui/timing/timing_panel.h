#pragma once

#include <QWidget>

class QButtonGroup;
class QPushButton;
class QStackedLayout;

namespace calotype::gui {

class FramesPage;
class ProfilePage;
class Readout;
class Workbench;

/// What each module and each recent frame cost.
class TimingPanel : public QWidget {
    Q_OBJECT

public:
    TimingPanel(Workbench& workbench, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void makeActions();
    QLayout* makeHeader();
    void showPage(QWidget* page);
    void followProfiler();
    void followFullScreen(bool on);
    void showCaption();

    Workbench& workbench_;
    FramesPage* frames_;
    ProfilePage* profile_;
    QStackedLayout* pages_;
    QButtonGroup* tabs_;
    Readout* caption_;
    QPushButton* profileButton_;
    QAction* toggle_ = nullptr;
    QAction* run_ = nullptr;
    QAction* export_ = nullptr;
    bool shownInWindow_ = false; ///< Before the full screen hid it.
};

} // namespace calotype::gui
