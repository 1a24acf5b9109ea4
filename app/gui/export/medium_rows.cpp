#include "app/gui/export/medium_rows.h"

#include "app/gui/export/rendering_settings.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/number_box.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSettings>
#include <QSpinBox>

namespace calotype::gui {

namespace {

void addRowOf(QFormLayout& rows, const QString& title, std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    row->addStretch();
    rows.addRow(title, row);
}

/// Its name is the key of its setting too.
void fillChoice(QComboBox& choice, const QString& name, const QStringList& titles, int usual) {
    choice.setObjectName(name);
    choice.addItems(titles);
    const int remembered = QSettings().value("export/" + name, usual).toInt();
    choice.setCurrentIndex(remembered >= 0 && remembered < choice.count() ? remembered : usual);
}

} // namespace

MediumRows::MediumRows(QFormLayout& rows)
    : QObject(rows.parentWidget()),
      rows_(rows),
      print_(new QCheckBox(tr("Fit", "fit the picture to a print size"))),
      width_(new NumberBox),
      height_(new NumberBox),
      unit_(new DropDown(nullptr)),
      ppi_(new QSpinBox),
      medium_(new DropDown(nullptr)),
      strength_(new DropDown(nullptr)),
      intent_(new DropDown(nullptr)),
      blackPoint_(new QCheckBox(tr("Black point compensation"))) {
    addPrintRow();
    addSharpeningRow();
    addIntentRow();
    for (QComboBox* choice : {unit_, medium_, strength_, intent_})
        connect(choice, &QComboBox::currentIndexChanged, this, &MediumRows::refresh);
    for (QCheckBox* box : {print_, blackPoint_})
        connect(box, &QCheckBox::toggled, this, &MediumRows::refresh);
    for (QDoubleSpinBox* length : {width_, height_})
        connect(length, &QDoubleSpinBox::valueChanged, this, &MediumRows::refresh);
    connect(ppi_, &QSpinBox::valueChanged, this, &MediumRows::refresh);
    refresh();
}

void MediumRows::addPrintRow() {
    const QSettings settings;
    print_->setObjectName("print");
    print_->setToolTip(tr("Scales the picture, up or down, to fit the sheet lying or standing"));
    print_->setChecked(settings.value("export/print").toBool());
    for (const auto& [length, name, title, usual] :
         {std::tuple(width_, "printWidth", tr("Print width"), 30),
          std::tuple(height_, "printHeight", tr("Print height"), 20)}) {
        length->setObjectName(name);
        describe(*length, title, print_->toolTip());
        length->setRange(0.5, 999);
        length->setDecimals(1);
        length->setValue(settings.value("export/" + length->objectName(), usual).toDouble());
    }
    fillChoice(*unit_, "printUnit", {tr("cm"), tr("in", "inches")}, 0);
    ppi_->setObjectName("ppi");
    describe(*ppi_, tr("Resolution"), tr("Pixels for each inch of paper"));
    describe(*unit_, tr("Unit"), tr("The unit of the width and the height"));
    ppi_->setRange(1, ExportOptions::mostPpi);
    ppi_->setSuffix(' ' + tr("ppi"));
    ppi_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    ppi_->setValue(settings.value("export/ppi", usualPpi).toInt());
    addRowOf(rows_, tr("Print", "a picture on paper"),
             {print_, width_, new QLabel("×"), height_, unit_, new QLabel(tr("at", "30 × 20 cm at 300 ppi")),
              ppi_});
}

void MediumRows::addSharpeningRow() {
    fillChoice(*medium_, "medium", {tr("Nothing"), tr("A screen"), tr("Glossy paper"), tr("Matte paper")}, 0);
    fillChoice(*strength_, "strength", {tr("Low"), tr("Standard"), tr("High")}, 1);
    describe(*medium_, tr("Sharpen for"),
             tr("Makes up for the sharpness that scaling and printing take away"));
    describe(*strength_, tr("Strength"), tr("How strongly the export is sharpened"));
    addRowOf(rows_, tr("Sharpen for"), {medium_, strength_});
}

void MediumRows::addIntentRow() {
    const Rendering shared = RenderingSettings::load();
    intent_->setObjectName("intent");
    describe(*intent_, tr("Intent"),
             tr("What becomes of colours that the profile cannot hold. The soft proof uses the same."));
    blackPoint_->setToolTip(tr("Keeps shadow detail on paper whose black is not deep"));
    intent_->addItems(RenderingSettings::intentTitles());
    intent_->setCurrentIndex(static_cast<int>(shared.intent));
    blackPoint_->setObjectName("blackPoint");
    blackPoint_->setChecked(shared.compensatesBlack);
    intentRow_ = rows_.rowCount();
    addRowOf(rows_, tr("Intent"), {intent_, blackPoint_});
}

void MediumRows::showIntent(bool shown) {
    rows_.setRowVisible(intentRow_, shown);
}

void MediumRows::refresh() {
    for (QWidget* field : std::initializer_list<QWidget*>{width_, height_, unit_, ppi_})
        field->setEnabled(print_->isChecked());
    strength_->setEnabled(medium_->currentIndex() > 0);
    Q_EMIT changed();
}

Rendering MediumRows::rendering() const {
    return {static_cast<Rendering::Intent>(intent_->currentIndex()), blackPoint_->isChecked()};
}

void MediumRows::applyTo(ExportOptions& options) const {
    if (print_->isChecked()) {
        const double inAnInch = unit_->currentIndex() == 0 ? PrintSize::centimetresInAnInch : 1;
        options.print = {width_->value() / inAnInch, height_->value() / inAnInch};
        options.ppi = ppi_->value();
    }
    options.sharpening = {static_cast<Sharpening::Medium>(medium_->currentIndex()),
                          static_cast<Sharpening::Strength>(strength_->currentIndex())};
    options.rendering = rendering();
}

void MediumRows::display(const ExportOptions& options) {
    print_->setChecked(options.print.has_value());
    if (options.print) {
        const double inAnInch = unit_->currentIndex() == 0 ? PrintSize::centimetresInAnInch : 1;
        width_->setValue(options.print->width * inAnInch);
        height_->setValue(options.print->height * inAnInch);
        ppi_->setValue(options.ppi.value_or(usualPpi));
    }
    medium_->setCurrentIndex(static_cast<int>(options.sharpening.medium));
    strength_->setCurrentIndex(static_cast<int>(options.sharpening.strength));
    intent_->setCurrentIndex(static_cast<int>(options.rendering.intent));
    blackPoint_->setChecked(options.rendering.compensatesBlack);
}

void MediumRows::remember() const {
    QSettings settings;
    settings.setValue("export/print", print_->isChecked());
    settings.setValue("export/ppi", ppi_->value());
    for (const QDoubleSpinBox* length : {width_, height_})
        settings.setValue("export/" + length->objectName(), length->value());
    for (const QComboBox* choice : {unit_, medium_, strength_})
        settings.setValue("export/" + choice->objectName(), choice->currentIndex());
    RenderingSettings::store(rendering());
}

} // namespace calotype::gui
