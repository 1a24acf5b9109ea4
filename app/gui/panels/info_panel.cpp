#include "app/gui/panels/info_panel.h"

#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/readout.h"
#include "engine/geometry/geometry.h"

#include <QDateTime>
#include <QGridLayout>
#include <QLabel>

namespace calotype::gui {

InfoPanel::InfoPanel(QWidget* parent) : QWidget(parent), rows_(new QGridLayout(this)) {
    rows_->setContentsMargins(theme::gutter, 8, theme::gutter, 8);
    rows_->setHorizontalSpacing(10);
    rows_->setVerticalSpacing(2);
    rows_->setColumnStretch(1, 1);
}

void InfoPanel::display(const Photo& photo) {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    const PhotoInfo& info = photo.info;
    const QDateTime taken = QDateTime::fromString(toQt(info.takenAt), "yyyy-MM-dd HH:mm:ss");
    addRow(tr("Camera"), toQt(info.camera));
    addRow(tr("Lens"), toQt(info.lens));
    addRow(tr("Taken"), QLocale().toString(taken, QLocale::ShortFormat));
    addRow(tr("Size"), sizeText(Geometry(photo.pixels.size(), photo.orientation).picture()));
    addRow(tr("Type"), toQt(info.fileType));
    addRow(tr("Colours"), tableText(info.colorSpace));
}

void InfoPanel::addRow(const QString& title, const QString& value) {
    if (value.isEmpty())
        return;
    auto* label = new QLabel(title, this);
    label->setFont(theme::smallFont());
    label->setProperty("dim", true);
    auto* text = new Readout(Qt::AlignLeft, this);
    text->setColor(theme::text);
    text->setText(value);
    text->setToolTip(plainTip(value));
    const int row = rows_->count() / 2;
    rows_->addWidget(label, row, 0);
    rows_->addWidget(text, row, 1);
}

QString InfoPanel::exposureText(const PhotoInfo& info) {
    const auto number = [](double value) {
        return QLocale().toString(qRound(value * 10) / 10.0);
    };
    QStringList parts;
    if (info.iso > 0)
        parts << tr("ISO %1").arg(info.iso);
    if (info.focalLengthMm > 0)
        parts << tr("%1 mm").arg(number(info.focalLengthMm));
    if (info.fNumber > 0)
        parts << tr("f/%1").arg(number(info.fNumber));
    if (info.exposureSeconds > 0.26)
        parts << tr("%1 s").arg(number(info.exposureSeconds));
    else if (info.exposureSeconds > 0)
        parts << tr("1/%1 s").arg(numberText(1 / info.exposureSeconds, 0));
    return parts.join("      ");
}

} // namespace calotype::gui
