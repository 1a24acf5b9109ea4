#include "app/gui/canvas/canvas.h"
#include "app/gui/canvas/pixel_probe.h"
#include "app/gui/editor/editor.h"
#include "app/gui/panels/info_panel.h"
#include "app/gui/panels/module_list.h"
#include "app/gui/panels/side_panels.h"
#include "app/gui/panels/tool_page.h"
#include "app/gui/style/theme.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/height_grip.h"
#include "app/gui/widgets/readout.h"
#include "app/gui/widgets/scope_area.h"
#include "app/gui/widgets/search_box.h"
#include "app/gui/widgets/tight_column.h"

#include <QAction>
#include <QBoxLayout>
#include <QStackedLayout>

namespace calotype::gui {

RightPanel::RightPanel(Editor& editor, Canvas& canvas, const Actions& actions, QWidget* parent)
    : QWidget(parent),
      editor_(editor),
      canvas_(canvas),
      readout_(new Readout(Qt::AlignHCenter, this)),
      search_(new SearchBox(tr("Find a tool  (Ctrl+F)"), this)),
      modules_(new ModuleList(editor, this)),
      probe_(new PixelProbe(editor.registry(), this)) {
    setMinimumWidth(310);
    setMaximumWidth(640);
    readout_->setObjectName("pixel");
    auto* scopes = new ScopeArea(readout_, this);
    auto* bar = new BottomBar(this);
    bar->row().addWidget(triggering(new QPushButton(tr("Reset all"), bar), actions.resetAll));
    bar->row().addWidget(triggering(primaryButton(tr("Export…"), bar), actions.exportPhoto));

    QVBoxLayout* column = tightColumn(this);
    column->addWidget(scopes, HeightGrip::stretch);
    auto* searchRow = new QHBoxLayout;
    searchRow->setContentsMargins(theme::gutter, 0, theme::gutter, 7);
    searchRow->addWidget(search_);
    auto* modulesPage = new QWidget(this);
    QVBoxLayout* modulesColumn = tightColumn(modulesPage);
    modulesColumn->addLayout(searchRow);
    modulesColumn->addWidget(modules_, 1);
    pages_ = new QStackedLayout;
    column->addLayout(pages_, 1);
    pages_->addWidget(modulesPage);
    column->addWidget(bar);
    connectSearch();

    connect(scopes, &ScopeArea::clicked, actions.clipping, &QAction::trigger);
    connect(&canvas.preview(), &Preview::overviewArrived, this, [this, scopes](const Overview& overview) {
        scopes->display(overview);
        modules_->setHistograms(overview);
        if (hovered_)
            probe();
    });
    connect(&canvas, &Canvas::hovered, this, [this](std::optional<QPointF> fraction) {
        hovered_ = fraction;
        probe();
    });
    connect(&editor, &Editor::photoChanged, this, [this, scopes] {
        scopes->display({});
        hovered_.reset();
        probe_->forget();
        showPixel({});
    });
    connect(probe_, &PixelProbe::measured, this, &RightPanel::showPixel);
}

void RightPanel::connectSearch() {
    search_->setEnabled(false);
    search_->setToolTip(tr("Shows only the tools that go by these words, here or in other editors"));
    connect(&editor_, &Editor::photoChanged, this, [this] { search_->setEnabled(true); });
    connect(search_, &QLineEdit::textChanged, modules_, &ModuleList::search);
    connect(search_, &SearchBox::accepted, modules_, &ModuleList::focusFound);
    connect(modules_, &ModuleList::searchDismissed, search_, &QLineEdit::clear);
}

void RightPanel::addToolPage(ToolPage* page) {
    pages_->addWidget(page);
    connect(&editor_, &Editor::toolChanged, this, [this, page] {
        if (page->isInUse() == (pages_->currentWidget() == page))
            return;
        // Qt would give the keyboard to the next page's first slider.
        canvas_.setFocus();
        pages_->setCurrentIndex(page->isInUse() ? pages_->indexOf(page) : 0);
    });
}

void RightPanel::showModules() {
    if (pages_->currentIndex() > 0)
        editor_.setTool({});
}

void RightPanel::startSearch() {
    showModules();
    search_->setFocus(Qt::ShortcutFocusReason);
    search_->selectAll();
}

void RightPanel::showTiming(const Timing& timing) {
    modules_->showTiming(timing);
}

void RightPanel::probe() {
    if (hovered_) {
        probe_->measure(canvas_.request(), *hovered_);
        return;
    }
    probe_->cancel();
    showPixel({});
}

void RightPanel::showPixel(QColor color) {
    if (color.isValid())
        readout_->setText(
            tr("R %1      G %2      B %3").arg(color.red()).arg(color.green()).arg(color.blue()));
    else if (editor_.document())
        readout_->setText(InfoPanel::exposureText(editor_.document()->photo()->info));
}

} // namespace calotype::gui
