#include "app/gui/timing/frames_page.h"

#include "app/gui/style/wording.h"
#include "app/gui/timing/timing_text.h"
#include "app/gui/widgets/readout.h"
#include "engine/schedule/scheduler.h"

#include <QGridLayout>
#include <QProgressBar>

namespace calotype::gui {

FramesPage::FramesPage(const Registry& registry, QWidget* parent)
    : QWidget(parent),
      registry_(registry),
      table_(new BarTable(this)),
      totals_(new Readout(Qt::AlignLeft, this)),
      graph_(new FrameGraph(this)),
      cache_(new Readout(Qt::AlignLeft, this)),
      cacheMeter_(new QProgressBar(this)),
      pace_(this) {
    table_->setObjectName("frameTable");
    table_->setToolTip(tr("What each module cost in the chosen frame"));
    table_->setAccessibleName(tr("The modules of the frame"));
    table_->setPlaceholder(tr("No frame has been computed yet."));
    totals_->setObjectName("frameTotals");
    cache_->setObjectName("cacheUse");
    cache_->setToolTip(plainTip(tr("The pictures that the device keeps for reuse, against its whole memory "
                                   "budget. The cache takes up to half of that.")));
    cacheMeter_->setTextVisible(false);
    cacheMeter_->setAccessibleName(tr("Cache"));
    cacheMeter_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(theme::gutter - 6, 0, theme::gutter, 6);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(2);
    grid->addWidget(table_, 0, 0, 2, 2);
    grid->addWidget(totals_, 2, 1);
    grid->addWidget(graph_, 0, 2);
    grid->addWidget(cacheMeter_, 1, 2);
    grid->addWidget(cache_, 2, 2);
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(0, 1);

    // Painted for every frame, it would slow the drag that it measures.
    pace_.setObjectName("pace");
    pace_.setSingleShot(true);
    pace_.setInterval(std::chrono::milliseconds(125));
    connect(&pace_, &QTimer::timeout, this, &FramesPage::refresh);
    connect(graph_, &FrameGraph::choiceChanged, this, &FramesPage::refresh);
}

void FramesPage::record(const Frame& frame) {
    // The last band has the sum of them all.
    if (frame.exact && !frame.last)
        return;
    graph_->add({frame.exact, frame.timing});
    if (isVisible() && !pace_.isActive())
        pace_.start();
}

void FramesPage::clear() {
    graph_->clear();
    refresh();
}

void FramesPage::showEvent(QShowEvent*) {
    refresh();
}

void FramesPage::refresh() {
    graph_->update();
    const FrameGraph::Cost frame = graph_->chosen();
    const Timing& timing = frame ? frame->timing : Timing();
    const auto ifAny = [&](const QString& text) {
        return frame ? text : QString();
    };
    table_->setContents(frame ? TimingText::ofFrame(registry_, *frame) : BarRows());
    totals_->setText(ifAny(TimingText::totals(timing)));
    cache_->setText(
        ifAny(tr("Cache %1 of %2")
                  .arg(TimingText::bytes(timing.cachedBytes), TimingText::bytes(timing.budgetBytes))));
    cacheMeter_->setValue(
        std::min(qRound(100.0 * timing.cachedBytes / std::max<double>(timing.budgetBytes, 1)), 100));

    const QString kind = frame && frame->exact ? tr("Exact %1") : tr("Draft %1");
    QStringList parts{kind.arg(TimingText::time(timing.pipelineMs)), toQt(timing.deviceName)};
    if (graph_->holdsChosen())
        parts.prepend(tr("Held"));
    caption_ = ifAny(parts.join("   ·   "));
    Q_EMIT captionChanged();
}

} // namespace calotype::gui
