#include "app/gui/timing/timing_panel.h"

#include "app/gui/canvas/canvas.h"
#include "app/gui/editor/editor.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/timing/frames_page.h"
#include "app/gui/timing/profile_page.h"
#include "app/gui/timing/profiler.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/height_grip.h"
#include "app/gui/widgets/readout.h"
#include "app/gui/widgets/window_action.h"
#include "app/gui/window/actions.h"
#include "app/gui/window/viewer.h"
#include "app/gui/window/workbench.h"

#include <QApplication>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QMenu>
#include <QPainter>
#include <QSettings>
#include <QStackedLayout>

namespace calotype::gui {

TimingPanel::TimingPanel(Workbench& workbench, QWidget* parent)
    : QWidget(parent),
      workbench_(workbench),
      frames_(new FramesPage(workbench.parts.editor.registry(), this)),
      profile_(new ProfilePage(workbench, this)),
      pages_(new QStackedLayout),
      tabs_(new QButtonGroup(this)),
      caption_(new Readout(Qt::AlignLeft, this)),
      profileButton_(new QPushButton(this)) {
    hide();
    setAccessibleName(tr("Timing"));
    setMinimumHeight(140);
    makeActions();
    auto* grip = new HeightGrip(Qt::TopEdge, this);
    grip->remember("timing/height", 280);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 1, 0, 0);
    column->setSpacing(0);
    column->addWidget(grip);
    column->addLayout(makeHeader());
    column->addLayout(pages_, 1);
    pages_->addWidget(frames_);
    pages_->addWidget(profile_);
    workbench.parts.column.addWidget(this, HeightGrip::stretch);

    const Editor& editor = workbench.parts.editor;
    connect(&workbench.parts.viewer.canvas().preview(), &Preview::frameArrived, frames_, &FramesPage::record);
    connect(&editor, &Editor::photoChanged, frames_, &FramesPage::clear);
    connect(frames_, &FramesPage::captionChanged, this, &TimingPanel::showCaption);
    connect(profile_, &ProfilePage::captionChanged, this, &TimingPanel::showCaption);
    connect(&profile_->profiler(), &Profiler::changed, this, &TimingPanel::followProfiler);
    connect(workbench.parts.actions.fullScreen, &QAction::toggled, this, &TimingPanel::followFullScreen);
    followProfiler();
    toggle_->setChecked(QSettings().value("timing/shown").toBool());
}

void TimingPanel::makeActions() {
    QMenu& menu = workbench_.parts.menu;
    menu.addSeparator();
    const auto add = [&](const char* name, const QString& text, const QString& keys) {
        QAction* action = addWindowAction(*window(), name, text, keys);
        menu.addAction(action);
        return action;
    };
    toggle_ = add("timing", tr("&Timing"), "T");
    toggle_->setCheckable(true);
    run_ = add("profile", {}, "Shift+T");
    export_ = add("exportTrace", tr("E&xport trace…"), {});

    connect(toggle_, &QAction::toggled, this, &TimingPanel::setVisible);
    connect(toggle_, &QAction::triggered, this, [](bool on) { QSettings().setValue("timing/shown", on); });
    connect(run_, &QAction::triggered, this, [this] {
        if (profile_->profiler().isRunning())
            profile_->profiler().cancel();
        else
            profile_->start();
    });
    connect(export_, &QAction::triggered, profile_, &ProfilePage::exportTrace);
    connect(profile_, &ProfilePage::starting, this, [this] {
        showPage(profile_);
        if (toggle_->isChecked())
            return;
        toggle_->trigger();
        // The canvas shrinks now, and the profile is of what it will show.
        workbench_.parts.column.activate();
    });
}

QLayout* TimingPanel::makeHeader() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(theme::gutter - 4, 0, 6, 4);
    row->setSpacing(4);
    const auto addTab = [&](const char* name, const QString& text, const QString& tip) {
        auto* tab = new QToolButton(this);
        tab->setObjectName(name);
        tab->setText(text);
        tab->setToolTip(tip);
        tab->setCheckable(true);
        tab->setFocusPolicy(Qt::NoFocus);
        tabs_->addButton(tab, tabs_->buttons().size());
        row->addWidget(tab);
        return tab;
    };
    addTab("framesTab", tr("Frames"), tr("What the recent frames cost"))->setChecked(true);
    addTab("devicesTab", tr("Devices"), tr("The profile of each module on each device"));
    connect(tabs_, &QButtonGroup::idClicked, this, [this](int index) { showPage(pages_->widget(index)); });

    caption_->setObjectName("timingCaption");
    caption_->setFont(QApplication::font());
    caption_->setColor(theme::text);
    row->addSpacing(theme::gutter - 4);
    row->addWidget(caption_, 1);
    profileButton_->setObjectName("profile");
    profileButton_->setToolTip(tr("Time each module alone on every device  (Shift+T)"));
    auto* exportButton = new QPushButton(tr("Export trace…"), this);
    exportButton->setObjectName("exportTrace");
    exportButton->setToolTip(tr("Write the profile's timeline as Chrome trace JSON, for Perfetto"));
    row->addWidget(triggering(profileButton_, run_));
    row->addWidget(triggering(exportButton, export_));
    QToolButton* close = iconButton("close", tr("Hide the timing panel  (T)"), this);
    connect(close, &QToolButton::clicked, toggle_, &QAction::trigger);
    row->addWidget(close);
    return row;
}

void TimingPanel::showPage(QWidget* page) {
    pages_->setCurrentWidget(page);
    tabs_->button(pages_->currentIndex())->setChecked(true);
    showCaption();
}

void TimingPanel::showCaption() {
    caption_->setText(pages_->currentWidget() == profile_ ? profile_->caption() : frames_->caption());
}

void TimingPanel::followProfiler() {
    const bool running = profile_->profiler().isRunning();
    run_->setText(running ? tr("Stop &profiling") : tr("&Profile", "verb: measure the times"));
    profileButton_->setText(running ? tr("Stop") : tr("Profile", "verb: measure the times"));
    for (QAction* action : {run_, export_})
        action->setEnabled(workbench_.parts.editor.document() != nullptr);
}

void TimingPanel::followFullScreen(bool on) {
    if (on)
        shownInWindow_ = toggle_->isChecked();
    toggle_->setChecked(!on && (shownInWindow_ || toggle_->isChecked()));
}

void TimingPanel::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(0, 0, width(), 1, theme::line);
}

} // namespace calotype::gui
