#include "app/gui/controls/asset_control.h"

#include "app/gui/style/wording.h"
#include "app/gui/widgets/action_text.h"
#include "app/gui/widgets/buttons.h"
#include "engine/assets/asset.h"

#include <QDir>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QSettings>

namespace calotype::gui {

AssetControl::AssetControl(const Asset& param, QWidget* parent)
    : Control(parent), param_(param), name_(new QPushButton(this)) {
    name_->setObjectName("choose");
    name_->setAccessibleName(tableText(param.title));
    name_->setFocusPolicy(Qt::TabFocus);
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(name_, &QAbstractButton::clicked, this, &AssetControl::choose);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 6);
    layout->setSpacing(2);
    layout->addWidget(name_, 1);
    const auto add = [&](const char* icon, const QString& tip, const std::function<void()>& action) {
        QToolButton* button = iconButton(icon, tip, this);
        button->setObjectName(icon);
        button->setIconSize({14, 14});
        connect(button, &QAbstractButton::clicked, this, action);
        layout->addWidget(button);
        needingFile_.append(button);
    };
    add("chevron-left", tr("The previous file in its folder"), [this] { step(-1); });
    add("chevron-right", tr("The next file in its folder"), [this] { step(1); });
    add("close", tr("Use no file"), [this] { adopt({}); });
}

void AssetControl::display(const Values& values, bool) {
    path_ = toQt(values.choice(param_.key));
    name_->setToolTip(plainTip(path_.isEmpty() ? tableText(param_.help) : path_));
    for (QAbstractButton* button : std::as_const(needingFile_))
        button->setEnabled(!path_.isEmpty());
    showName();
}

void AssetControl::resizeEvent(QResizeEvent*) {
    showName();
}

void AssetControl::showName() {
    const QString name = path_.isEmpty() ? tr("Choose a file…") : QFileInfo(path_).fileName();
    name_->setText(literalLabel(fontMetrics().elidedText(name, Qt::ElideMiddle, name_->width() - 24)));
}

QStringList AssetControl::patterns() const {
    return toQt(param_.type->patterns).split(' ');
}

void AssetControl::choose() {
    const QString lastChoice = "files/" + toQt(param_.type->title);
    const QString filter = QString("%1 (%2)").arg(tableText(param_.type->title), patterns().join(' '));
    auto* dialog =
        new QFileDialog(this, tableText(param_.title),
                        QFileInfo::exists(path_) ? path_ : QSettings().value(lastChoice).toString(),
                        filter + ";;" + tr("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, lastChoice](const QString& path) {
        QSettings().setValue(lastChoice, path);
        adopt(path);
    });
    dialog->open();
}

void AssetControl::step(int by) {
    const QFileInfo file(path_);
    const QStringList names = file.dir().entryList(patterns(), QDir::Files, QDir::Name | QDir::IgnoreCase);
    if (!names.isEmpty())
        adopt(file.dir().absoluteFilePath(
            names[(names.indexOf(file.fileName()) + by + 2 * names.size()) % names.size()]));
}

void AssetControl::adopt(const QString& path) {
    Q_EMIT changed({{std::string(param_.key), path.toStdString()}});
    Q_EMIT finished();
}

} // namespace calotype::gui
