#include "app/gui/export/export_form.h"

#include "app/gui/devices/dialog_parts.h"
#include "app/gui/editor/photo_files.h"
#include "app/gui/export/credit_rows.h"
#include "app/gui/export/medium_rows.h"
#include "app/gui/export/preset_row.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"
#include "engine/core/error.h"
#include "engine/export/name_pattern.h"
#include "engine/io/encode.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

namespace calotype::gui {

namespace {

QSpinBox* numberField(const char* name, int least, int most, QWidget* parent) {
    auto* field = new QSpinBox(parent);
    field->setObjectName(name);
    field->setRange(least, most);
    field->setButtonSymbols(QSpinBox::NoButtons);
    field->setFixedWidth(field->fontMetrics().horizontalAdvance("00000 px") + 28);
    return field;
}

/// An index into exportFormats().
std::optional<int> formatIndexOf(const QString& file) {
    for (int index = 0; index < std::ssize(exportFormats()); ++index) {
        for (const std::string_view extension : exportFormats()[index].extensions) {
            if (file.endsWith(toQt(extension), Qt::CaseInsensitive))
                return index;
        }
    }
    return std::nullopt;
}

} // namespace

ExportForm::ExportForm(std::filesystem::path photo, Size size, QWidget* parent)
    : QWidget(parent),
      photo_(std::move(photo)),
      size_(size),
      rows_(new QFormLayout(this)),
      file_(new QLineEdit(this)),
      format_(new DropDown(this)),
      depth_(new DropDown(this)),
      quality_(numberField("quality", 1, 100, this)),
      space_(new DropDown(this)),
      limit_(new QCheckBox(tr("Long edge at most"), this)),
      longEdge_(numberField("longEdge", 1, 65535, this)),
      result_(new QLabel(this)) {
    file_->setObjectName("file");
    format_->setObjectName("format");
    depth_->setObjectName("depth");
    space_->setObjectName("space");
    limit_->setObjectName("limit");
    rows_->setContentsMargins(0, 0, 0, 0);
    rows_->setHorizontalSpacing(16);
    rows_->setVerticalSpacing(10);
    for (const ExportFormat& each : exportFormats())
        format_->addItem(toQt(each.name));
    addSpaces();
    describeFields();

    addPresetRow();
    addFileRow();
    rows_->addRow(tr("Format"), format_);
    rows_->addRow(tr("Depth"), depth_);
    rows_->addRow(tr("Quality"), quality_);
    rows_->addRow(tr("Colour space"), space_);
    addSizeRow();
    medium_ = new MediumRows(*rows_);
    credits_ = new CreditRows(*rows_);
    restore();
    file_->setFocus();

    connect(medium_, &MediumRows::changed, this, &ExportForm::refresh);
    connect(credits_, &CreditRows::changed, this, &ExportForm::refresh);
    connect(depth_, &QComboBox::activated, this, &ExportForm::refresh);
    connect(quality_, &QSpinBox::valueChanged, this, &ExportForm::refresh);
    connect(space_, &QComboBox::currentIndexChanged, this, &ExportForm::refresh);
    connect(file_, &QLineEdit::textChanged, this, &ExportForm::followName);
    connect(format_, &QComboBox::activated, this, &ExportForm::followFormat);
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportForm::showFormat);
    connect(space_, &QComboBox::activated, this, &ExportForm::followSpace);
    connect(limit_, &QCheckBox::toggled, this, &ExportForm::refresh);
    connect(longEdge_, &QSpinBox::valueChanged, this, &ExportForm::refresh);
}

ExportForm::ExportForm(const std::filesystem::path& folder, QWidget* parent)
    : ExportForm(folder / "{name}.jpg", {}, parent) {
    rows_->insertRow(
        2, QString(),
        dimLabel(tr("Filled in for each photo: {name} {seq} {date} {time} {camera} {folder}"), this));
}

void ExportForm::describeFields() {
    describe(*file_, tr("File"), tr("Where the picture is written. The ending chooses the format."));
    describe(*format_, tr("Format"), tr("JPEG opens everywhere. TIFF and PNG lose nothing."));
    describe(*depth_, tr("Depth"), tr("More bits keep gradients smooth through further editing"));
    describe(*quality_, tr("Quality"), tr("Higher keeps more detail, in a larger file"));
    describe(*space_, tr("Colour space"),
             tr("sRGB is right for the web. Wider spaces keep stronger colours."));
    limit_->setToolTip(tr("Scales a larger picture down, and never a smaller one up"));
    describe(*longEdge_, tr("Long edge at most"),
             tr("Scales a larger picture down, and never a smaller one up"));
}

void ExportForm::addPresetRow() {
    presets_ = new PresetRow(*rows_);
    connect(presets_, &PresetRow::chosen, this, &ExportForm::display);
    connect(presets_, &PresetRow::problem, this, &ExportForm::problem);
    connect(this, &ExportForm::changed, presets_, &PresetRow::letGo);
    connect(presets_, &PresetRow::saveAsked, this, [this](const QString& name) {
        ExportOptions saved = options();
        if (!isBatch())
            saved.path = "{name}" + saved.path.extension().string();
        presets_->save(name, saved);
    });
}

void ExportForm::display(const ExportOptions& options) {
    // The name that was typed stays, unless the preset has a pattern of its own.
    const std::filesystem::path typed = toPath(file_->text().trimmed());
    const std::filesystem::path name =
        isBatch() && options.path.stem() != "{name}"
            ? options.path
            : this->options().path.filename().replace_extension(options.path.extension());
    file_->setText(pathText(typed.parent_path() / name));
    depth_->setCurrentIndex(std::max(depth_->findData(options.depth.value_or(0)), 0));
    quality_->setValue(options.quality);
    selectSpace(pathText(options.profile));
    limit_->setChecked(options.fitInside.has_value());
    if (options.fitInside)
        longEdge_->setValue(std::max(options.fitInside->width, options.fitInside->height));
    medium_->display(options);
    credits_->display(options);
}

void ExportForm::addFileRow() {
    auto* choose = new QPushButton(tr("Choose…"), this);
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, &ExportForm::browse);
    choose->setToolTip(tr("Choose the folder and the name in a dialog"));
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(file_, 1);
    row->addWidget(choose);
    rows_->addRow(tr("File"), row);
    setTabOrder(file_, choose);
}

void ExportForm::addSizeRow() {
    longEdge_->setSuffix(' ' + tr("px"));
    result_->setProperty("dim", true);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(limit_);
    row->addWidget(longEdge_);
    row->addStretch();
    row->addWidget(result_);
    rows_->addRow(tr("Size"), row);
}

void ExportForm::addSpaces() {
    const QMap<QString, QString> titles{{"srgb", tr("sRGB")},
                                        {"linear-srgb", tr("Linear sRGB")},
                                        {"display-p3", tr("Display P3")},
                                        {"adobe-rgb", tr("Adobe RGB")},
                                        {"prophoto", tr("ProPhoto RGB")},
                                        {"rec2020", tr("Rec. 2020")},
                                        {"linear-rec2020", tr("Linear Rec. 2020")}};
    for (const std::string_view name : outputSpaceNames())
        space_->addItem(titles.value(toQt(name), toQt(name)), toQt(name));
    space_->addItem(tr("ICC profile…"));
}

std::filesystem::path ExportForm::usualFolder() const {
    return photo_ == samplePath() ? toPath(QDir::homePath()) : photo_.parent_path();
}

void ExportForm::restore() {
    const QSettings settings;
    format_->setCurrentIndex(std::max(format_->findText(settings.value("export/format").toString()), 0));
    showFormat();
    depth_->setCurrentIndex(std::max(depth_->findData(settings.value("export/depth").toInt()), 0));
    quality_->setValue(settings.value("export/quality", ExportOptions().quality).toInt());
    selectSpace(settings.value("export/space", "srgb").toString());
    limit_->setChecked(settings.value("export/limit").toBool());
    longEdge_->setValue(settings.value("export/longEdge", 2048).toInt());
    const QDir folder(settings.value("export/folder", pathText(usualFolder())).toString());
    const QString name =
        isBatch() ? settings.value("export/pattern", tr("Exported", "a folder's name") + "/{name}").toString()
                  : folder.absoluteFilePath(tr("%1-edit", "a file's name").arg(pathText(photo_.stem())));
    file_->setText(name + toQt(format().extensions.front()));
    refresh();
}

void ExportForm::remember() const {
    QSettings settings;
    settings.setValue("export/format", format_->currentText());
    settings.setValue("export/depth", depth_->currentData());
    settings.setValue("export/quality", quality_->value());
    settings.setValue("export/space", space_->currentData());
    settings.setValue("export/limit", limit_->isChecked());
    settings.setValue("export/longEdge", longEdge_->value());
    medium_->remember();
    credits_->remember();
    if (isBatch()) {
        // Inside the shoot's folder, it is meant for the next shoot's too.
        const QString pattern = pathText(options().path.replace_extension());
        const QString own = pathText(usualFolder() / "");
        settings.setValue("export/pattern", pattern.startsWith(own) ? pattern.mid(own.size()) : pattern);
        return;
    }
    // An export beside its photo means that the next belongs beside its own.
    const QDir folder(pathText(options().path.parent_path()));
    if (folder.absolutePath() == QDir(pathText(usualFolder())).absolutePath())
        settings.remove("export/folder");
    else
        settings.setValue("export/folder", folder.absolutePath());
}

const ExportFormat& ExportForm::format() const {
    return exportFormats()[format_->currentIndex()];
}

ExportOptions ExportForm::options() const {
    QString file = file_->text().trimmed();
    if (file.startsWith("~/"))
        file.replace(0, 1, QDir::homePath());
    if (!formatIndexOf(file))
        file += toQt(format().extensions.front());
    ExportOptions options{.path = usualFolder() / toPath(file),
                          .fitInside = limit_->isChecked()
                                           ? std::optional(Size{longEdge_->value(), longEdge_->value()})
                                           : std::nullopt,
                          .profile = toPath(space_->currentData().toString()),
                          .depth = depth_->currentData().toInt(),
                          .quality = quality_->value()};
    medium_->applyTo(options);
    credits_->applyTo(options);
    return options;
}

void ExportForm::showFormat() {
    depth_->clear();
    for (const int depth : format().depths)
        depth_->addItem(tr("%1 bits").arg(depth == 16 ? format().bitsFor16 : depth), depth);
    depth_->setEnabled(depth_->count() > 1);
    quality_->setEnabled(format().lossy);
    space_->setEnabled(format().fixedSpace.empty());
}

void ExportForm::followFormat() {
    QString file = file_->text().trimmed();
    if (formatIndexOf(file))
        file.truncate(file.lastIndexOf('.'));
    file_->setText(file + toQt(format().extensions.front()));
}

void ExportForm::followName() {
    if (const std::optional<int> index = formatIndexOf(file_->text().trimmed()))
        format_->setCurrentIndex(*index);
    refresh();
}

void ExportForm::followSpace() {
    if (space_->currentData().isValid()) {
        lastSpace_ = space_->currentData().toString();
        return;
    }
    const QString file = QFileDialog::getOpenFileName(this, tr("Colour profile"), {},
                                                      tr("ICC profiles (*.icc *.icm);;All files (*)"));
    selectSpace(file.isEmpty() ? lastSpace_ : file);
}

void ExportForm::selectSpace(const QString& nameOrPath) {
    if (space_->findData(nameOrPath) < 0)
        space_->insertItem(space_->count() - 1, QFileInfo(nameOrPath).fileName(), nameOrPath);
    space_->setCurrentIndex(space_->findData(nameOrPath));
    lastSpace_ = nameOrPath;
}

void ExportForm::browse() {
    const QString file = QFileDialog::getSaveFileName(this, tr("Export as"), pathText(options().path), {},
                                                      nullptr, QFileDialog::DontConfirmOverwrite);
    if (!file.isEmpty())
        file_->setText(file);
}

QString ExportForm::resultText() const {
    if (isBatch())
        return {};
    const ExportOptions chosen = options();
    if (!chosen.print)
        return sizeText(fitInside(size_, chosen.fitInside.value_or(size_)));
    try {
        const Size pixels = pixelsForPrint(size_, *chosen.print, chosen.ppi.value_or(usualPpi));
        return pixels.width > size_.width ? tr("%1, enlarged").arg(sizeText(pixels)) : sizeText(pixels);
    } catch (const UsageError&) {
        return tr("Too large");
    }
}

void ExportForm::refresh() {
    limit_->setEnabled(!options().print);
    longEdge_->setEnabled(limit_->isChecked() && !options().print);
    medium_->showIntent(space_->currentIndex() >= std::ssize(outputSpaceNames()));
    result_->setText(resultText());
    Q_EMIT changed();
}

} // namespace calotype::gui
