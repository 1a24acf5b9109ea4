#include "app/gui/compare/compare_view.h"

#include "app/gui/canvas/canvas.h"
#include "app/gui/compare/compare_bar.h"
#include "app/gui/compare/compare_pane.h"
#include "app/gui/compare/figures_panel.h"
#include "app/gui/compare/obstacle_page.h"
#include "app/gui/editor/editor.h"
#include "app/gui/panels/history_list.h"
#include "app/gui/window/actions.h"
#include "app/gui/window/viewer.h"
#include "app/gui/window/workbench.h"

#include <QActionGroup>
#include <QMenu>
#include <QStackedLayout>

#include <cmath>

namespace calotype::gui {

namespace {

constexpr double largestGain = 1 << 22;

void stackTightly(QWidget& parent, QWidget* growing, QWidget* foot) {
    auto* column = new QVBoxLayout(&parent);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(growing, 1);
    column->addWidget(foot);
}

} // namespace

CompareView::CompareView(Workbench& workbench, QWidget* parent)
    : QWidget(parent),
      workbench_(workbench),
      canvas_(workbench.parts.viewer.canvas()),
      actions_(*parent->window(), workbench.parts.menu),
      sides_(workbench.parts.editor),
      pane_(new ComparePane(actions_, this)),
      figures_(new FiguresPanel(workbench.parts.editor.registry(), this)),
      results_(new QWidget(this)),
      obstacle_(new ObstaclePage(actions_.steps, this)),
      bar_(new CompareBar(actions_, *pane_, this)),
      stack_(new QStackedLayout(new QWidget(this))),
      runner_(workbench.parts.editor.registry(), [this] { return canvas_.preview().isAtRest(); }) {
    stackTightly(*results_, pane_, figures_);
    stack_->addWidget(results_);
    stack_->addWidget(obstacle_);
    stackTightly(*this, stack_->parentWidget(), bar_);
    hide();
    connectActions();
    connectWindow();
    connectRunner();
    setMode(CompareMode::Split);
    enableActions();
}

void CompareView::connectActions() {
    const auto on = [this](QAction* action, auto reaction) {
        connect(action, &QAction::triggered, this, reaction);
    };
    on(actions_.toggle, [this] {
        if (open_)
            leave();
        else
            enter([this] { sides_.useDevices(true); });
    });
    on(actions_.steps, [this] { enter([this] { sides_.useSteps(); }); });
    on(actions_.leave, &CompareView::leave);
    for (const CompareMode mode :
         {CompareMode::Split, CompareMode::SideBySide, CompareMode::Flicker, CompareMode::Heat})
        on(actions_.mode(mode), [this, mode] { setMode(mode); });
    on(actions_.flip, [this] {
        setMode(CompareMode::Flicker);
        pane_->flip();
    });
    on(actions_.swap, [this] { sides_.swap(); });
    on(actions_.worst, [this] {
        const Difference& difference = figures_->figures()->difference;
        pane_->jumpTo({difference.worstX, difference.worstY});
    });
    const auto onGain = [&](QAction* action, auto wanted) {
        on(action, [this, wanted] {
            setGain(wanted());
            setMode(CompareMode::Heat);
        });
    };
    onGain(actions_.moreGain, [this] { return gain() * 2; });
    onGain(actions_.lessGain, [this] { return gain() / 2; });
    onGain(actions_.fitGain, [this] {
        return std::exp2(std::floor(std::log2(255 / figures_->figures()->difference.largest)));
    });

    connect(bar_, &CompareBar::sideChosen, &sides_, &SideChoice::choose);
    connect(bar_, &CompareBar::kindChosen, this,
            [this](bool ofDevices) { ofDevices ? sides_.useDevices(false) : sides_.useSteps(); });
    connect(obstacle_, &ObstaclePage::retried, this, &CompareView::retry);
}

void CompareView::connectWindow() {
    const Workbench::Parts& parts = workbench_.parts;
    connect(&workbench_, &Workbench::pageChanged, this, &CompareView::followPage);
    connect(&sides_, &SideChoice::changed, this, &CompareView::followSides);
    connect(&canvas_, &Canvas::requestChanged, this, &CompareView::followEdit);
    connect(pane_, &ComparePane::wantsOtherPixels, this, &CompareView::followView);
    connect(&parts.editor, &Editor::photoChanged, this, [this] {
        leave();
        enableActions();
    });
    // These happen on the canvas.
    connect(&parts.editor, &Editor::toolChanged, this, &CompareView::leave);
    for (QAction* action : {parts.actions.before, parts.actions.sideBySide})
        connect(action, &QAction::triggered, this, &CompareView::leave);

    if (const auto* history = window()->findChild<HistoryList*>()) {
        connect(history, &HistoryList::compareRequested, this,
                [this](const QString& id) { enter([&] { sides_.useStep(id); }); });
        parts.menu.addAction(history->snapshotAction());
        window()->addAction(history->snapshotAction());
    }
    parts.menu.addSeparator();
}

void CompareView::connectRunner() {
    connect(&runner_, &CompareRunner::started, this, [this](const CompareJob& job) {
        pane_->setStatus(pane_->pictures() ? tr("Out of date") : tr("Rendering both sides…"));
        figures_->expect(job);
        enableActions();
    });
    connect(&runner_, &CompareRunner::measuring, this, [this](double fraction) {
        pane_->setStatus(tr("Draft · measuring %1%").arg(qRound(fraction * 100)));
    });
    connect(&runner_, &CompareRunner::picturesReady, this, [this](const Compared& compared) {
        if (!pane_->pictures())
            pane_->setStatus(tr("Draft"));
        pane_->setPictures(compared);
        if (!compared.figures)
            return;
        pane_->setStatus({});
        figures_->showFigures(compared.job, *compared.figures);
        enableActions();
    });
    connect(&runner_, &CompareRunner::modulesReady, figures_, &FiguresPanel::showModules);
    connect(&runner_, &CompareRunner::failed, this,
            [this](const QString& summary, const QString& details, bool ofDevice) {
                showObstacle(ofDevice ? tr("OpenCL failed, so there is nothing to compare")
                                      : tr("The comparison failed"),
                             summary, details);
            });
}

void CompareView::enter(const std::function<void()>& chooseSides) {
    workbench_.parts.editor.commit();
    workbench_.parts.editor.setTool({});
    workbench_.showPage(this);
    chooseSides();
    pane_->setFocus();
}

void CompareView::leave() {
    if (!open_)
        return;
    workbench_.showPage(nullptr);
    canvas_.setFocus();
}

void CompareView::followPage() {
    if (open_ == (workbench_.page() == this))
        return;
    open_ = !open_;
    canvas_.setStandIn(open_ ? pane_ : nullptr);
    candidates_.clear();
    dropComparison();
}

void CompareView::dropComparison() {
    runner_.stop();
    pairing_.reset();
    pane_->clear();
    figures_->reset(sides_.ofDevices());
    enableActions();
}

void CompareView::followSides() {
    if (!open_)
        return;
    candidates_ = sides_.candidates();
    bar_->display(sides_.ofDevices(), candidates_, sides_.ids());
    if (!pairing_ || pairing_->ofDevices != sides_.ofDevices())
        dropComparison();
    if (sides_.ofDevices() && sides_.obstacle()) {
        showObstacle(sides_.obstacle()->title, sides_.obstacle()->cause);
        return;
    }
    stack_->setCurrentWidget(results_);
    enableActions();
    if (candidates_.empty())
        pane_->setStatus(tr("Looking for OpenCL devices…"));
    setGain(gain());
    runner_.setOptions(workbench_.parts.viewer.rendererOptions());
    followEdit();
}

void CompareView::followEdit() {
    const Document* document = workbench_.parts.editor.document();
    // A device that has failed is left alone until the user asks for it.
    if (!open_ || candidates_.empty() || stack_->currentWidget() != results_)
        return;
    Pairing next = sides_.ofDevices() ? pairDevices(canvas_.request(), candidates_, sides_.ids())
                                      : pairSteps(canvas_.request(), *document, candidates_, sides_.ids());
    if (sides_.ofDevices() && !workbench_.parts.actions.sideBySide->isChecked())
        next.note = canvas_.caption();
    else if (sides_.madeDo() && next.note.isEmpty())
        next.note = sides_.obstacle()->title;
    if (!pairing_ || *pairing_ != next)
        pairing_ = std::make_shared<Pairing>(std::move(next));
    followView();
}

void CompareView::followView() {
    const Editor& editor = workbench_.parts.editor;
    if (pairing_)
        runner_.run(pane_->jobFor(pairing_, geometryOf(editor.registry(), pairing_->request(1))),
                    editor.focus());
}

void CompareView::showObstacle(const QString& title, const QString& cause, const QString& details) {
    obstacle_->display(title, cause, details, sides_.ofDevices());
    const bool hadFocus = pane_->hasFocus();
    stack_->setCurrentWidget(obstacle_);
    if (hadFocus)
        obstacle_->setFocus();
    dropComparison();
}

void CompareView::retry() {
    if (sides_.ofDevices())
        sides_.insistOnDevices();
    else
        followSides();
    pane_->setFocus();
}

void CompareView::setMode(CompareMode mode) {
    actions_.mode(mode)->setChecked(true);
    pane_->setMode(mode);
}

void CompareView::setGain(double wanted) {
    gain() = std::clamp(wanted, 1.0, largestGain);
    runner_.setGain(gain());
    pane_->setGain(gain());
}

void CompareView::enableActions() {
    for (QAction* action : {actions_.toggle, actions_.steps})
        action->setEnabled(workbench_.parts.editor.document() != nullptr);
    actions_.inView->setEnabled(open_);
    // Without pictures, Space must reach the obstacle's buttons.
    actions_.flip->setEnabled(stack_->currentWidget() == results_);
    const Figures* figures = figures_->figures();
    for (QAction* action : {actions_.worst, actions_.fitGain})
        action->setEnabled(figures != nullptr && figures->difference.largest > 0);
}

} // namespace calotype::gui
