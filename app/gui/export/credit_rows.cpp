#include "app/gui/export/credit_rows.h"

#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

namespace calotype::gui {

CreditRows::CreditRows(QFormLayout& rows)
    : QObject(rows.parentWidget()),
      metadata_(new DropDown(nullptr)),
      text_(new QLineEdit),
      place_(new DropDown(nullptr)),
      size_(new QSpinBox),
      opacity_(new QSpinBox) {
    const QSettings settings;
    metadata_->addItems({tr("All"), tr("All but the location"), tr("Copyright only"), tr("None")});
    place_->addItems({tr("Bottom right"), tr("Bottom left"), tr("Top right"), tr("Top left"), tr("Centre")});
    for (const auto& [choice, name] :
         {std::pair(metadata_, "metadata"), std::pair(place_, "watermarkPlace")}) {
        choice->setObjectName(name);
        choice->setCurrentIndex(
            std::clamp(settings.value("export/" + choice->objectName()).toInt(), 0, choice->count() - 1));
        connect(choice, &QComboBox::currentIndexChanged, this, &CreditRows::refresh);
    }
    for (const auto& [number, name, title, usual, most] :
         {std::tuple(size_, "watermarkSize", tr("Size"), Watermark().size, Watermark::largest),
          std::tuple(opacity_, "watermarkOpacity", tr("Opacity"), Watermark().opacity, 100)}) {
        number->setObjectName(name);
        number->setPrefix(title + ' ');
        number->setAccessibleName(title);
        number->setSuffix(tr("%"));
        number->setRange(1, most);
        number->setButtonSymbols(QSpinBox::NoButtons);
        number->setValue(settings.value("export/" + number->objectName(), usual).toInt());
        connect(number, &QSpinBox::valueChanged, this, &CreditRows::refresh);
    }
    text_->setObjectName("watermark");
    text_->setPlaceholderText(tr("None", "no watermark"));
    describe(*text_, tr("Watermark"), tr("Words to write over the exported picture"));
    describe(*metadata_, tr("Metadata"), tr("What the file tells of the camera, the place and you"));
    describe(*place_, tr("Place of the watermark"), tr("Where on the picture the words stand"));
    size_->setToolTip(tr("How large the words are against the picture"));
    opacity_->setToolTip(tr("Lower lets the picture show through the words"));
    text_->setText(settings.value("export/watermark").toString());
    connect(text_, &QLineEdit::textChanged, this, &CreditRows::refresh);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (QWidget* widget : std::initializer_list<QWidget*>{place_, size_, opacity_})
        row->addWidget(widget);
    rows.addRow(tr("Metadata"), metadata_);
    row->addStretch();
    rows.addRow(tr("Watermark"), text_);
    rows.addRow(QString(), row);
    refresh();
}

void CreditRows::refresh() {
    for (QWidget* widget : std::initializer_list<QWidget*>{place_, size_, opacity_})
        widget->setEnabled(!text_->text().trimmed().isEmpty());
    Q_EMIT changed();
}

void CreditRows::applyTo(ExportOptions& options) const {
    options.metadata = static_cast<MetadataChoice>(metadata_->currentIndex());
    options.watermark = {text_->text().trimmed().toStdString(),
                         static_cast<Watermark::Place>(place_->currentIndex()), size_->value(),
                         opacity_->value()};
}

void CreditRows::display(const ExportOptions& options) {
    metadata_->setCurrentIndex(static_cast<int>(options.metadata));
    text_->setText(toQt(options.watermark.text));
    place_->setCurrentIndex(static_cast<int>(options.watermark.place));
    size_->setValue(options.watermark.size);
    opacity_->setValue(options.watermark.opacity);
}

void CreditRows::remember() const {
    QSettings settings;
    settings.setValue("export/watermark", text_->text());
    for (const QComboBox* choice : {metadata_, place_})
        settings.setValue("export/" + choice->objectName(), choice->currentIndex());
    for (const QSpinBox* number : {size_, opacity_})
        settings.setValue("export/" + number->objectName(), number->value());
}

} // namespace calotype::gui
