#include "app/gui/canvas/zoom_button.h"

#include "app/gui/canvas/picture_view.h"
#include "app/gui/widgets/buttons.h"

#include <QMenu>

namespace calotype::gui {

QToolButton* zoomButton(PictureView& picture, QWidget* parent) {
    const auto percent = [](double zoom) {
        return PictureView::tr("%1%").arg(qRound(zoom * 100));
    };
    const QString fit = PictureView::tr("Fit");
    const QString fitAt = PictureView::tr("Fit (%1)");
    QToolButton* button = menuButton(parent);
    button->setToolTip(PictureView::tr("Zoom"));
    button->setFixedWidth(parent->fontMetrics().horizontalAdvance(fitAt.arg(percent(1))) + 32);
    button->menu()->addAction(fit, &picture, [&picture] { picture.zoomTo(std::nullopt); });
    for (const double zoom : {0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0})
        button->menu()->addAction(percent(zoom), &picture, [&picture, zoom] { picture.zoomTo(zoom); });
    const auto follow = [=, &picture] {
        const QString zoom = percent(picture.placement().zoom);
        const QString fitted = picture.shownGeometry() ? fitAt.arg(zoom) : fit;
        button->setText(picture.view().zoom ? zoom : fitted);
    };
    QObject::connect(&picture, &PictureView::viewChanged, button, follow);
    follow();
    return button;
}

} // namespace calotype::gui
