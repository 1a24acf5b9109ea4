#include "app/gui/compare/figures_panel.h"

#include "app/gui/compare/compare_style.h"
#include "app/gui/compare/module_table.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/readout.h"
#include "engine/document/names.h"

#include <QGridLayout>

#include <cmath>

namespace calotype::gui {

namespace {

Readout* namedReadout(const char* name, QWidget* parent) {
    auto* readout = new Readout(Qt::AlignLeft, parent);
    readout->setObjectName(name);
    return readout;
}

void tintReadout(Readout& readout, QColor color) {
    readout.setColor(color);
    readout.update();
}

QFont figureFont(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 1.25);
    return font;
}

/// The engine counts a smaller one as 0.
QString deltaEText(double deltaE, const Difference& of) {
    constexpr double smallest = 0.001;
    return deltaE < smallest && of.largest > 0 ? "< " + numberText(smallest, 3) : errorText(deltaE);
}

QString scopeText(const CompareJob& job, const Figures& figures) {
    const Rect covered = job.covered();
    const QString pixels = covered.size() == job.geometry.resultSize()
                               ? FiguresPanel::tr("The whole picture, at full size: %1")
                               : FiguresPanel::tr("The visible part only, at full size: %1");
    const QString scope = pixels.arg(sizeText(covered.size()));
    return figures.ofAngles ? FiguresPanel::tr("%1, compared as angles").arg(scope) : scope;
}

} // namespace

FiguresPanel::FiguresPanel(const Registry& registry, QWidget* parent)
    : QFrame(parent),
      registry_(registry),
      verdict_(namedReadout("verdict", this)),
      scope_(namedReadout("scope", this)),
      grid_(new QGridLayout),
      moduleScope_(namedReadout("moduleScope", this)),
      table_(new ModuleTable(this)),
      modules_(makeModules()) {
    setObjectName("bar");
    verdict_->setFont(figureFont(theme::strongFont()));
    const QString time = tr("From scratch, with no cache and without compiling");
    const QString deltaE = tr("The difference in colour. About 1 can just be seen");
    addCell("largest", tr("Largest error"), tr("In sRGB codes from 0 to 255, not rounded"));
    addCell("mean", tr("Mean error"), tr("In sRGB codes from 0 to 255, not rounded"));
    addCell("psnr", tr("PSNR"), tr("The peak signal-to-noise ratio: higher is closer"));
    addCell("past", {},
            tr("The share of the pixels that are more than %1 codes apart")
                .arg(numberText(Difference::tolerance, 1)));
    addCell("largestDeltaE", tr("Largest ΔE2000"), deltaE);
    addCell("meanDeltaE", tr("Mean ΔE2000"), deltaE);
    addCell("timeA", tr("Time of A"), time);
    addCell("timeB", tr("Time of B"), time);
    grid_->setHorizontalSpacing(6);
    grid_->setVerticalSpacing(8);

    auto* summary = new QVBoxLayout;
    summary->setSpacing(0);
    summary->addWidget(verdict_);
    summary->addWidget(scope_);
    summary->addSpacing(8);
    summary->addLayout(grid_);
    summary->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(theme::gutter, 10, theme::gutter - 6, 8);
    row->setSpacing(theme::gutter);
    row->addLayout(summary, 1);
    row->addWidget(modules_, 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QWidget* FiguresPanel::makeModules() {
    auto* box = new QWidget(this);
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(table_, 1);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(6, 0, 0, 0);
    foot->addWidget(moduleScope_);
    column->addLayout(foot);
    box->setFixedHeight(9 * (table_->fontMetrics().height() + 3) + 10);
    box->setMaximumWidth(520);
    return box;
}

void FiguresPanel::addCell(const char* name, const QString& title, const QString& tip) {
    auto* box = new QWidget(this);
    const Cell cell{box, new Readout(Qt::AlignLeft, box), namedReadout(name, box)};
    box->setToolTip(tip);
    cell.title->setText(title);
    cell.value->setFont(figureFont(font()));
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(cell.title);
    column->addWidget(cell.value);
    cells_.push_back(cell);
}

void FiguresPanel::reset(bool ofDevices) {
    ofDevices_ = ofDevices;
    measured_.reset();
    figuresHold_ = modulesHold_ = false;
    const int columns = ofDevices ? 4 : 8;
    for (int index = 0; const Cell& cell : cells_) {
        grid_->removeWidget(cell.box);
        grid_->addWidget(cell.box, index / columns, index % columns);
        grid_->setColumnStretch(index, index < columns ? 1 : 0);
        cell.value->setText("–");
        ++index;
    }
    cells_[Past].title->setText(ofDevices ? tr("Past tolerance") : tr("Pixels changed"));
    verdict_->setToolTip(
        ofDevices ? plainTip(tr("Two devices agree if at most %1 of the values are more than %2 codes apart, "
                                "and none more than %3.")
                                 .arg(shareText(Difference::sharePastTolerance),
                                      numberText(Difference::tolerance, 1), numberText(Difference::limit, 0)))
                  : QString());
    scope_->setText({});
    table_->clear();
    modules_->setVisible(ofDevices);
    showState();
}

void FiguresPanel::expect(const CompareJob& job) {
    figuresHold_ = measured_ && measured_->pairing == job.pairing && measured_->covered() == job.covered();
    modulesHold_ = modulesHold_ && figuresHold_;
    showState();
}

void FiguresPanel::showFigures(const CompareJob& job, const Figures& figures) {
    measured_ = job;
    figures_ = figures;
    figuresHold_ = true;
    const Difference& difference = figures.difference;
    cells_[Largest].value->setText(errorText(difference.largest));
    cells_[Mean].value->setText(errorText(difference.mean));
    cells_[Psnr].value->setText(
        std::isinf(difference.psnr) ? "∞" : tr("%1 dB").arg(numberText(difference.psnr, 1)));
    cells_[Past].value->setText(shareText(difference.pixelsPast));
    cells_[LargestDeltaE].value->setText(deltaEText(difference.largestDeltaE, difference));
    cells_[MeanDeltaE].value->setText(deltaEText(difference.meanDeltaE, difference));
    cells_[TimeA].value->setText(millisecondsText(figures.ms[0]));
    cells_[TimeB].value->setText(millisecondsText(figures.ms[1]));
    const QString& note = job.pairing->note;
    scope_->setText(scopeText(job, figures) + (note.isEmpty() ? note : "   ·   " + note));
    scope_->setToolTip(plainTip(scope_->text()));
    showState();
}

void FiguresPanel::showModules(const ModuleFigures& figures) {
    const ModuleDifference* first = firstToDiverge(figures.modules);
    culprit_ = first ? toQt(instanceTitle(registry_, first->id, first->name)) : QString();
    modulesHold_ = true;
    table_->display(registry_, figures.modules);
    moduleScope_->setText(
        figures.region == measured_->covered()
            ? tr("In codes, over the same pixels")
            : tr("In codes, over %1 around the worst pixel").arg(sizeText(figures.region.size())));
    showState();
}

void FiguresPanel::showState() {
    for (const Cell& cell : cells_)
        tintReadout(*cell.value, figuresHold_ ? theme::bright : theme::faint);
    if (figuresHold_ && ofDevices_ && figures_.difference.largest > Difference::limit)
        tintReadout(*cells_[Largest].value, differColor);
    if (figuresHold_ && ofDevices_ && figures_.difference.valuesPast > Difference::sharePastTolerance)
        tintReadout(*cells_[Past].value, differColor);
    tintReadout(*scope_, figuresHold_ ? theme::dim : theme::faint);
    table_->setEnabled(modulesHold_);
    tintReadout(*moduleScope_, modulesHold_ ? theme::faint : theme::accent);
    if (!modulesHold_)
        moduleScope_->setText(figuresHold_ ? tr("Measuring each module…") : QString());
    showVerdict();
}

void FiguresPanel::showVerdict() {
    const auto say = [this](const QString& words, QColor color) {
        verdict_->setText(words);
        tintReadout(*verdict_, color);
    };
    if (!figuresHold_) {
        say(tr("Measuring…"), theme::dim);
        return;
    }
    const bool blames = modulesHold_ && !culprit_.isEmpty();
    const bool identical = figures_.difference.largest == 0;
    const bool whole = measured_->covered().size() == measured_->geometry.resultSize();
    //: After a whole verdict, such as "The devices agree".
    const QString within = whole ? QString("%1") : tr("%1 in this part");
    if (!ofDevices_ && !identical)
        say(tr("From A to B"), theme::bright);
    else if (!ofDevices_ && !measured_->pairing->frameOfA.isEmpty())
        say(within.arg(tr("A and B differ only in their crop")), theme::bright);
    else if (!ofDevices_)
        say(within.arg(tr("A and B are identical")), theme::bright);
    else if (!figures_.difference.passes())
        say(blames ? tr("The devices differ, first in %1").arg(culprit_) : tr("The devices differ"),
            differColor);
    else if (blames)
        say(tr("The pictures agree, but %1 differs").arg(culprit_), differColor);
    else
        say(within.arg(identical ? tr("The devices agree exactly") : tr("The devices agree")), agreeColor);
}

} // namespace calotype::gui
