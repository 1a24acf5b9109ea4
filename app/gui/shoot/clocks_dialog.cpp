#include "app/gui/shoot/clocks_dialog.h"

#include "app/gui/devices/dialog_parts.h"
#include "app/gui/shoot/shoot.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace calotype::gui {

namespace {

QString clockOffsetText(std::int64_t seconds) {
    const std::int64_t size = std::abs(seconds);
    return QString("%1%2:%3:%4")
        .arg(seconds < 0 ? '-' : '+')
        .arg(size / 3600)
        .arg(size / 60 % 60, 2, 10, QChar('0'))
        .arg(size % 60, 2, 10, QChar('0'));
}

} // namespace

std::optional<int> typedClockOffset(const QString& text) {
    static const QRegularExpression form(R"(^\s*([+−-]?)\s*(\d{0,6})(?::([0-5]?\d))?(?::([0-5]?\d))?\s*$)");
    const QRegularExpressionMatch match = form.match(text);
    const qint64 seconds = match.captured(2).toLongLong() * 3600 + match.captured(3).toLongLong() * 60 +
                           match.captured(4).toLongLong();
    if (!match.hasMatch() || seconds > std::numeric_limits<int>::max())
        return std::nullopt;
    return static_cast<int>(match.captured(1).isEmpty() || match.captured(1) == "+" ? seconds : -seconds);
}

ClocksDialog::ClocksDialog(Shoot& shoot, QWidget* parent)
    : QDialog(parent),
      shoot_(shoot),
      status_(dimLabel(tr("Added to each camera's time for sorting this folder, as hours:minutes:seconds. No "
                          "file is changed."),
                       this)) {
    setWindowTitle(tr("Camera clocks"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(460);
    auto* rows = new QFormLayout;
    for (const ShootItem& item : shoot.items()) {
        if (!item.facts || item.facts->takenAt.empty() || fields_.contains(item.facts->body()))
            continue;
        const std::string body = item.facts->body();
        const auto offset = shoot.order().clockOffsets.find(body);
        auto* field = new QLineEdit(
            clockOffsetText(offset == shoot.order().clockOffsets.end() ? 0 : offset->second), this);
        field->setObjectName(toQt(body));
        field->setToolTip(tr("What to add to this camera's time, as hours:minutes:seconds"));
        fields_[body] = field;
        QLabel* title = plainLabel(body.empty() ? tr("Unknown camera") : toQt(body), this);
        title->setWordWrap(false);
        rows->addRow(title, field);
    }
    QPushButton* align = dialogButton("align", tr("Selected photos were taken together"), this);
    align->setToolTip(
        tr("Select one photo from each camera first. The first one's clock is taken as right."));
    align->setEnabled(shoot.selected().size() > 1);
    QPushButton* done = primaryButton(tr("Apply"), this);
    done->setObjectName("apply");
    done->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(align);
    buttons->addStretch();
    buttons->addWidget(done);
    QVBoxLayout* column = dialogColumn(this);
    column->addLayout(rows);
    column->addWidget(status_);
    column->addLayout(buttons);
    connect(align, &QPushButton::clicked, this, &ClocksDialog::alignSelected);
    connect(done, &QPushButton::clicked, this, &ClocksDialog::apply);
}

void ClocksDialog::alignSelected() {
    std::optional<std::int64_t> moment;
    std::set<std::string> aligned;
    for (const ShootItem& item : shoot_.selected()) {
        const std::optional<std::int64_t> own = ShootOrder().timeOf(item);
        if (!own || !item.facts || !fields_.contains(item.facts->body()) ||
            !aligned.insert(item.facts->body()).second)
            continue;
        QLineEdit& field = *fields_[item.facts->body()];
        if (!moment)
            moment = *own + typedClockOffset(field.text()).value_or(0);
        field.setText(clockOffsetText(*moment - *own));
    }
}

void ClocksDialog::apply() {
    ShootOrder order = shoot_.order();
    for (const auto& [body, field] : fields_) {
        const std::optional<int> seconds = typedClockOffset(field->text());
        if (!seconds) {
            status_->setText(tr("“%1” is no offset. Type one such as +1:00 or -0:02:30.").arg(field->text()));
            field->setFocus();
            return;
        }
        order.clockOffsets[body] = *seconds;
    }
    std::erase_if(order.clockOffsets, [](const auto& offset) { return offset.second == 0; });
    shoot_.setOrder(order);
    accept();
}

} // namespace calotype::gui
