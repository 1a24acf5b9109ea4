#include "app/gui/sweep/sweep_view.h"

#include "app/gui/canvas/canvas.h"
#include "app/gui/editor/editor.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/sweep/range_bar.h"
#include "app/gui/sweep/score_bar.h"
#include "app/gui/sweep/tuning_actions.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/readout.h"
#include "app/gui/window/viewer.h"
#include "app/gui/window/workbench.h"
#include "engine/document/names.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace calotype::gui {

SweepView::SweepView(Workbench& workbench, QWidget* parent)
    : QWidget(parent),
      workbench_(workbench),
      ranges_(new RangeBar(workbench.parts.editor.registry(), this)),
      sheet_(new ContactSheet(this)),
      status_(new Readout(Qt::AlignHCenter, this)),
      scores_(new ScoreBar(this)),
      leave_(new QAction(tr("Close"), this)),
      job_(workbench.parts.editor.registry()) {
    hide();
    status_->setObjectName("sweepStatus");
    leave_->setObjectName("leaveSweep");
    leave_->setShortcut(Qt::Key_Escape);
    leave_->setEnabled(false);
    window()->addAction(leave_);
    addTuningActions(workbench, *window());
    soon_.setSingleShot(true);
    soon_.setInterval(std::chrono::milliseconds(80));

    // Its bars must not keep the window from being made small.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(ranges_);
    column->addWidget(sheet_, 1);
    column->addWidget(status_);
    column->addSpacing(6);
    column->addWidget(scores_);
    setAutoFillBackground(true);
    QPalette colors = palette();
    colors.setColor(QPalette::Window, theme::surround);
    setPalette(colors);
    connectWindow();
    connectParts();
}

void SweepView::connectWindow() {
    const Workbench::Parts& parts = workbench_.parts;
    connect(&parts.editor, &Editor::sweepAsked, this, &SweepView::open);
    connect(&parts.editor, &Editor::editChanged, this, &SweepView::refreshSoon);
    connect(&parts.editor, &Editor::aloneChanged, this, &SweepView::refreshSoon);
    connect(&parts.editor, &Editor::photoChanged, this, [this] {
        leave();
        scores_->startOver(
            std::filesystem::path(workbench_.parts.editor.document()->photo()->path).parent_path());
    });
    connect(&parts.viewer.canvas(), &Canvas::viewChanged, this, &SweepView::refreshSoon);
    connect(&parts.viewer, &Viewer::displaySpaceChanged, this, &SweepView::refreshSoon);
    connect(&parts.viewer, &Viewer::rendererChanged, this, [this] {
        job_.stop();
        shown_.reset();
        refresh();
    });
    connect(&parts.editor, &Editor::toolChanged, this, &SweepView::leave);
    connect(&workbench_, &Workbench::pageChanged, this, &SweepView::followPage);
}

void SweepView::connectParts() {
    const Workbench::Parts& parts = workbench_.parts;
    connect(leave_, &QAction::triggered, this, &SweepView::leave);
    connect(&soon_, &QTimer::timeout, this, &SweepView::refresh);
    connect(ranges_, &RangeBar::changed, this, &SweepView::refresh);
    connect(ranges_, &RangeBar::picked, sheet_, qOverload<>(&QWidget::setFocus));
    connect(ranges_, &RangeBar::narrowAsked, this, &SweepView::narrow);
    connect(ranges_, &RangeBar::closeAsked, this, &SweepView::leave);
    connect(sheet_, &ContactSheet::resized, this, &SweepView::refreshSoon);
    connect(sheet_, &ContactSheet::chosen, this, &SweepView::adopt);
    connect(scores_, &ScoreBar::referenceChanged, this, &SweepView::refresh);
    connect(scores_, &ScoreBar::metricChanged, this, &SweepView::showProgress);
    connect(scores_, &ScoreBar::saveAsked, this, &SweepView::savePreset);
    const auto showProblem = [&banner = parts.banner](const QString& text) {
        banner.showProblem(text);
    };
    connect(&job_, &SweepJob::deviceFailed, &parts.banner, showProblem);
    connect(&job_, &SweepJob::arrived, this, [this](const SweepCell& cell) {
        sheet_->setResult(cell);
        showProgress();
    });
    connect(&job_, &SweepJob::finished, this, [this](const QString& failure) {
        running_ = false;
        if (!failure.isEmpty())
            sheet_->showFailure(failure);
        showProgress();
        if (const std::optional<int> best = sheet_->best(); best && !sheet_->underMouse())
            sheet_->highlight(*best);
    });
}

bool SweepView::isOpen() const {
    return workbench_.page() == this;
}

void SweepView::open(const std::string& instance, const std::string& key, bool second) {
    Editor& editor = workbench_.parts.editor;
    editor.commit();
    editor.setTool({});
    ranges_->choose(editor.document()->edit(), instance, key, second && isOpen());
    if (!isOpen())
        focusBefore_ = window()->focusWidget();
    workbench_.showPage(this);
    sheet_->setFocus();
    refreshSoon(); // Once the sheet has its size.
}

void SweepView::leave() {
    if (!isOpen())
        return;
    workbench_.showPage(nullptr);
    (focusBefore_ ? focusBefore_.data() : &workbench_.parts.viewer.canvas())->setFocus();
}

void SweepView::followPage() {
    leave_->setEnabled(isOpen());
    if (isOpen())
        return;
    soon_.stop();
    job_.stop();
    running_ = false;
    shown_.reset();
    sheet_->setCells({}, {}, 1);
}

void SweepView::refreshSoon() {
    if (isOpen())
        soon_.start();
}

void SweepView::refresh() {
    if (!isOpen())
        return;
    soon_.stop();
    const Workbench::Parts& parts = workbench_.parts;
    const SheetPlan plan = planSheet(parts.editor, parts.viewer.canvas(), *sheet_,
                                     ranges_->axesFor(parts.editor.document()->edit()), scores_->reference());
    if (plan == shown_)
        return;
    shown_ = plan;
    sheet_->setCells(plan.shape, plan.cells(), plan.magnification);
    running_ = true;
    job_.start(plan.sweep, plan.reference, parts.viewer.rendererOptions());
    showProgress();
}

void SweepView::showProgress() {
    std::vector<std::optional<Score>> scores;
    for (const ContactSheet::Cell& cell : sheet_->cells()) {
        if (cell.result && !cell.result->draft)
            scores.push_back(cell.result->score);
    }
    sheet_->setBest(running_ ? std::nullopt : bestScore(scores, scores_->metric()));
    scores_->setCanSave(sheet_->best().has_value());
    QStringList facts;
    const Editor& editor = workbench_.parts.editor;
    if (const Instance* alone = editor.document()->edit().find(editor.alone()))
        facts << tr("Output of %1").arg(toQt(instanceTitle(editor.registry(), alone->id, alone->name)));
    if (running_)
        facts << tr("%1 of %2 done").arg(scores.size()).arg(sheet_->cells().size());
    else if (sheet_->best())
        facts << tr("Scored on %1").arg(sizeText(shown_->sweep.area->size()));
    if (!sheet_->cells().empty())
        facts << tr("Click a cell to use it") << tr("Z switches between fit and 100%");
    status_->setText(facts.join("   ·   "));
}

void SweepView::adopt(int cell) {
    // From the edit as it is now, which a slider may have changed a moment ago.
    Sweep sweep = shown_->sweep;
    leave();
    workbench_.parts.editor.change([&](Document& document) {
        sweep.edit = document.edit();
        const auto exists = [&](const SweepAxis& axis) {
            return sweep.edit.find(axis.instance) != nullptr;
        };
        return std::ranges::all_of(sweep.axes, exists) && document.apply(cellEdit(sweep, cell));
    });
}

void SweepView::narrow() {
    if (sheet_->cells().empty())
        return;
    ranges_->narrowAround(shown_->sweep.axes, sheet_->highlighted());
    refresh();
}

void SweepView::savePreset() {
    const Sweep& sweep = shown_->sweep;
    const int best = *sheet_->best();
    const SweepAxis& first = sweep.axes.front();
    const QString module =
        toQt(instanceTitle(workbench_.parts.editor.registry(), first.module->id, first.instance));
    Q_EMIT workbench_.parts.editor.presetOffered(module + ' ' + sheet_->cells()[best].title,
                                                 cellPreset(sweep, best));
}

bool SweepView::event(QEvent* event) {
    // Here Tab goes from field to field, and does not hide the panels.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void SweepView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        sheet_->setFocus(); // A field has taken its value.
    else if (event->key() == Qt::Key_N)
        narrow();
    else
        QWidget::keyPressEvent(event);
}

} // namespace calotype::gui
