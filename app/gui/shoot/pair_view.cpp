#include "app/gui/shoot/pair_view.h"

#include "app/gui/canvas/canvas.h"
#include "app/gui/canvas/zoom_button.h"
#include "app/gui/editor/editor.h"
#include "app/gui/shoot/cell_painter.h"
#include "app/gui/shoot/shoot.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/readout.h"
#include "app/gui/widgets/tight_column.h"
#include "app/gui/window/viewer.h"
#include "engine/document/sidecar.h"

#include <QKeyEvent>

namespace calotype::gui {

PairView::PairView(Shoot& shoot, Editor& editor, Viewer& viewer, QWidget* parent)
    : QWidget(parent), shoot_(shoot), editor_(editor), viewer_(viewer) {
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Two photos side by side"));
    auto* row = new QHBoxLayout;
    for (Side& side : sides_) {
        side.canvas = new Canvas(editor.registry(), this);
        row->addWidget(side.canvas, 1);
        connect(&side.canvas->preview(), &Preview::problem, &editor, &Editor::problem);
    }
    auto* bar = new BottomBar(this);
    auto* hint = new Readout(Qt::AlignHCenter, bar);
    hint->setText(tr("Marks go to the right photo.   ← → another   ·   ↑ it is the better one   ·   ↓ swap   "
                     "·   Z zoom   ·   Esc leave"));
    bar->row().addWidget(hint, 1);
    bar->row().addWidget(zoomButton(canvas(1), bar));
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(row, 1);
    column->addWidget(bar);

    for (const int side : {0, 1})
        connect(&canvas(side), &Canvas::viewChanged, this,
                [this, side] { canvas(1 - side).setView(canvas(side).view()); });
    connect(&shoot, &Shoot::currentChanged, this, [this] { display(sides_[1], shoot_.current()); });
    connect(&shoot, &Shoot::changed, this, &PairView::showCaptions);
}

void PairView::start() {
    const std::vector<ShootItem> selected = shoot_.selected();
    const PhotoRef best = selected.size() > 1 ? selected.front().entry.ref : shoot_.current();
    if (selected.size() > 1)
        shoot_.goTo(selected[1].entry.ref);
    else
        shoot_.goTo(shoot_.currentRow() + (shoot_.currentRow() + 1 < shoot_.count() ? 1 : -1));
    editor_.commit();
    isOn_ = true;
    for (const Side& side : sides_) {
        side.canvas->setView({});
        side.canvas->preview().start(viewer_.rendererOptions());
    }
    display(sides_[0], best);
    display(sides_[1], shoot_.current());
}

void PairView::stop() {
    isOn_ = false;
    for (Side& side : sides_) {
        side.photo = {};
        side.canvas->preview().stop();
        side.canvas->setRequest({});
    }
}

void PairView::display(Side& side, const PhotoRef& photo) {
    if (!isOn_ || std::exchange(side.photo, photo) == photo)
        return;
    // The old picture must not stand under the new name while the user rates it.
    side.canvas->setRequest({});
    showCaptions();
    if (photo.path.empty())
        return;
    side.loader.runInstead([this, &side, photo, space = viewer_.displaySpace()] {
        try {
            editor_.awaitSaves();
            const auto decoded = editor_.photos().get(photo);
            const RenderRequest request{.photo = decoded,
                                        .edit = openDocument(editor_.registry(), decoded).document.edit(),
                                        .space = space};
            post(this, [&side, photo, request] {
                if (side.photo == photo)
                    side.canvas->setRequest(request);
            });
        } catch (const std::exception& error) {
            post(this, [this, text = toQt(error.what())] { Q_EMIT editor_.problem(text); });
        }
    });
}

void PairView::showCaptions() {
    if (!isOn_)
        return;
    for (const Side& side : sides_) {
        const auto item = std::ranges::find(shoot_.items(), side.photo,
                                            [](const ShootItem& each) { return each.entry.ref; });
        const QString marks = item == shoot_.items().end() ? QString() : marksText(item->marks);
        side.canvas->setCaption((titleOf(side.photo) + "   " + marks).trimmed());
    }
}

void PairView::keyPressEvent(QKeyEvent* event) {
    const PhotoRef best = sides_[0].photo;
    if (event->key() == Qt::Key_Up) {
        display(sides_[0], shoot_.current());
        shoot_.goTo(shoot_.currentRow() + 1);
    } else if (event->key() == Qt::Key_Down) {
        display(sides_[0], shoot_.current());
        shoot_.goTo(best);
    } else if (event->key() == Qt::Key_Z) {
        canvas(canvas(0).underMouse() ? 0 : 1).toggleZoom();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PairView::resizeEvent(QResizeEvent*) {
    // Both must have the same width.
    layout()->itemAt(0)->layout()->setSpacing(2 - width() % 2);
}

} // namespace calotype::gui
