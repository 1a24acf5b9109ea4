#include "app/gui/sweep/score_bar.h"

#include "app/gui/editor/photo_files.h"
#include "app/gui/style/wording.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QSpinBox>

namespace calotype::gui {

ScoreBar::ScoreBar(QWidget* parent)
    : BottomBar(parent),
      sources_(new DropDown(this)),
      sigma_(makeNumber("sigma", "σ", tr("The noise's standard deviation, in 8-bit sRGB codes"),
                        static_cast<int>(Noise::strongest), 15)),
      seed_(makeNumber("seed", tr("seed"), tr("The same seed gives the same noise"), 999, 1)),
      metrics_(new DropDown(this)),
      save_(primaryButton(tr("Save best as preset…"), this)) {
    sources_->setObjectName("reference");
    sources_->setAccessibleName(tr("Scores"));
    sources_->setToolTip(
        plainTip(tr("Score the cells by PSNR and SSIM: against this photo, after adding noise "
                    "to a copy, or against a second photo of the same size.")));
    sources_->addItems({tr("No scores"), tr("Score with added noise"), tr("Score against a photo…")});
    metrics_->setObjectName("metric");
    metrics_->setToolTip(tr("The score that tells the best cell"));
    metrics_->setAccessibleName(metrics_->toolTip());
    metrics_->addItems({tr("Best by PSNR"), tr("Best by SSIM")});
    save_->setObjectName("savePreset");
    save_->setToolTip(tr("Keep the best cell's settings of the swept modules as a preset"));
    for (QWidget* widget : std::initializer_list<QWidget*>{sources_, sigma_, seed_, metrics_})
        row().addWidget(widget);
    row().addStretch();
    row().addWidget(save_);

    connect(sources_, &QComboBox::activated, this, [this](int index) {
        if (index == File)
            chooseFile();
        else
            use(static_cast<Source>(index));
    });
    connect(metrics_, &QComboBox::activated, this, &ScoreBar::metricChanged);
    connect(save_, &QPushButton::clicked, this, &ScoreBar::saveAsked);
    use(None);
}

QSpinBox* ScoreBar::makeNumber(const char* name, const QString& prefix, const QString& tip, int most,
                               int initial) {
    auto* number = new QSpinBox(this);
    number->setObjectName(name);
    number->setPrefix(prefix + ' ');
    number->setToolTip(tip);
    number->setAccessibleName(tip);
    number->setRange(0, most);
    number->setValue(initial);
    number->setKeyboardTracking(false);
    number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    connect(number, &QSpinBox::valueChanged, this, &ScoreBar::referenceChanged);
    return number;
}

SweepReference ScoreBar::reference() const {
    if (source_ == AddedNoise)
        return {.noise =
                    Noise{static_cast<double>(sigma_->value()), static_cast<std::uint64_t>(seed_->value())}};
    return {.file = source_ == File ? file_ : std::filesystem::path()};
}

Metric ScoreBar::metric() const {
    return metrics_->currentIndex() == 0 ? Metric::Psnr : Metric::Ssim;
}

void ScoreBar::setCanSave(bool can) {
    save_->setEnabled(can);
}

void ScoreBar::startOver(const std::filesystem::path& folder) {
    folder_ = folder;
    use(None);
}

void ScoreBar::chooseFile() {
    sources_->setCurrentIndex(source_);
    auto* dialog = new QFileDialog(this, tr("Choose the reference"), pathText(folder_),
                                   tr("Photos (%1);;All files (*)").arg(photoPatterns().join(' ')));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) {
        file_ = toPath(file);
        use(File);
    });
    dialog->open();
}

void ScoreBar::use(Source source) {
    source_ = source;
    sources_->setCurrentIndex(source);
    sources_->setItemText(File, source == File ? tr("Score against %1").arg(pathText(file_.filename()))
                                               : tr("Score against a photo…"));
    for (QWidget* widget : {sigma_, seed_})
        widget->setVisible(source == AddedNoise);
    metrics_->setVisible(source != None);
    save_->setVisible(source != None);
    Q_EMIT referenceChanged();
}

} // namespace calotype::gui
