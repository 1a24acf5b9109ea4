#include "app/gui/controls/lens_control.h"

#include "app/gui/controls/lens_dialog.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/action_text.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace calotype::gui {

LensControl::LensControl(const Lens& param, QWidget* parent)
    : Control(parent), key_(param.key), name_(new QPushButton(this)), knowledge_(new QLabel(this)) {
    setToolTip(plainTip(tableText(param.help)));
    name_->setObjectName("lensName");
    name_->setAccessibleName(tableText(param.title));
    name_->setFocusPolicy(Qt::TabFocus);
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    knowledge_->setObjectName("lensKnowledge");
    knowledge_->setWordWrap(true);
    knowledge_->setFont(theme::smallFont());
    QPalette dimmed = knowledge_->palette();
    dimmed.setColor(QPalette::WindowText, theme::dim);
    knowledge_->setPalette(dimmed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 6);
    layout->setSpacing(3);
    layout->addWidget(name_);
    layout->addWidget(knowledge_);
    connect(name_, &QPushButton::clicked, this, &LensControl::choose);
}

void LensControl::display(const Values& values, bool) {
    profile_ = LensProfile::from(*values.find(key_)).value_or(LensProfile());
    name_->setToolTip(plainTip(tr("%1\nClick to choose a lens.").arg(nameText())));
    knowledge_->setText(knowledgeText());
    showName();
}

void LensControl::resizeEvent(QResizeEvent*) {
    showName();
}

QString LensControl::nameText() const {
    if (!profile_.name.empty())
        return toQt(profile_.name);
    if (profile_.hasNumbers())
        return tr("Custom profile");
    if (profile_.choice == LensProfile::none)
        return tr("No profile");
    if (profile_.choice != LensProfile::automatic)
        return toQt(profile_.choice);
    return profile_.isOpen() ? tr("Automatic") : tr("No lens found");
}

QString LensControl::knowledgeText() const {
    if (profile_.isOpen())
        return tr("The lens is looked up when this is switched on.");
    QStringList known;
    if (!profile_.distortion.empty())
        known << tr("distortion");
    if (!profile_.vignetting.empty())
        known << tr("vignetting");
    if (!profile_.red.empty() || !profile_.blue.empty())
        known << tr("fringes");
    QString text = tr("Choose a lens, or correct by hand.");
    if (!known.isEmpty())
        text = tr("Measured: %1.").arg(known.join(", "));
    else if (!profile_.name.empty())
        text = tr("Nothing else is known of it.");
    return profile_.isFisheye ? tr("A fisheye, so its lines stay curved. %1").arg(text) : text;
}

void LensControl::showName() {
    name_->setText(literalLabel(fontMetrics().elidedText(nameText(), Qt::ElideMiddle, width() - 24)));
}

void LensControl::choose() {
    auto* dialog = new LensDialog(profile_.choice, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        Q_EMIT changed({{key_, dialog->choice()}});
        Q_EMIT finished();
    });
    dialog->open();
}

} // namespace calotype::gui
