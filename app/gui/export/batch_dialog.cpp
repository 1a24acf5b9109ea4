#include "app/gui/export/batch_dialog.h"

#include "app/gui/devices/dialog_parts.h"
#include "app/gui/export/export_form.h"
#include "app/gui/shoot/shoot.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"
#include "engine/core/error.h"
#include "engine/export/name_pattern.h"

#include <QFormLayout>
#include <QSettings>

namespace calotype::gui {

BatchDialog::BatchDialog(const Shoot& shoot, const RendererOptions& renderer, ExportQueue& queue,
                         QWidget* parent)
    : QDialog(parent),
      queue_(queue),
      batch_{.renderer = renderer},
      form_(new ExportForm(shoot.folder(), this)),
      existing_(new DropDown(form_)),
      status_(dimLabel({}, this)) {
    const std::vector<ShootItem> photos = shoot.selected();
    for (const ShootItem& photo : photos) {
        batch_.photos.push_back(photo.entry);
        rejects_ += photo.marks.flag == Flag::Reject ? 1 : 0;
    }
    for (const ShootItem& photo : shoot.items())
        batch_.shoot.push_back(photo.entry.ref);
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(600);
    existing_->setObjectName("existing");
    describe(*existing_, tr("If a file exists"),
             tr("Keeping both gives the new file a number. An original is never replaced."));
    existing_->addItems({tr("Keep both"), tr("Skip the photo"), tr("Replace it")});
    // Replacing is chosen each time.
    existing_->setCurrentIndex(QSettings().value("export/skipsExisting").toBool() ? 1 : 0);
    qobject_cast<QFormLayout*>(form_->layout())->addRow(tr("If a file exists"), existing_);
    status_->setObjectName("status");
    QPushButton* cancel = dialogButton("cancel", tr("Cancel"), this);
    QPushButton* go =
        primaryButton(photos.size() == 1 ? tr("Export") : tr("Export %1 photos").arg(photos.size()), this);
    go->setObjectName("export");
    go->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(status_, 1);
    buttons->addWidget(cancel, 0, Qt::AlignBottom);
    buttons->addWidget(go, 0, Qt::AlignBottom);
    QVBoxLayout* column = dialogColumn(this);
    column->addWidget(form_);
    column->addStretch();
    column->addLayout(buttons);

    connect(form_, &ExportForm::changed, this, &BatchDialog::showExample);
    connect(form_, &ExportForm::problem, status_, &QLabel::setText);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(go, &QPushButton::clicked, this, &BatchDialog::start);
    showExample();
}

void BatchDialog::showExample() {
    const ExportBatch one{
        .photos = {batch_.photos.front()}, .options = form_->options(), .shoot = batch_.shoot};
    const std::filesystem::path first = one.names().front();
    status_->setText(
        tr("The first will be %1").arg(pathText(first.parent_path().filename() / first.filename())) +
        (rejects_ > 0 ? '\n' + tr("Rejected photos among them: %1").arg(rejects_) : QString()));
}

void BatchDialog::start() {
    batch_.options = form_->options();
    batch_.existing = static_cast<ExportBatch::Existing>(existing_->currentIndex());
    try {
        checkExportSettings(batch_.options);
        outputSpaceFor(batch_.options.path, batch_.options.profile);
        prepareOutput(nameFromPattern(batch_.options.path.native(), batch_.photos.front().ref, 1));
    } catch (const Error& error) {
        status_->setText(toQt(error.what()));
        return;
    }
    form_->remember();
    QSettings().setValue("export/skipsExisting", batch_.existing == ExportBatch::Existing::Skip);
    queue_.add(std::move(batch_));
    accept();
}

} // namespace calotype::gui
