#include "app/gui/controls/lens_dialog.h"

#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"
#include "engine/lens/lens_database.h"
#include "engine/lens/lens_profile.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

namespace calotype::gui {

LensDialog::LensDialog(const std::string& current, QWidget* parent)
    : QDialog(parent), lenses_(new QListWidget(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Choose a lens"));
    resize(480, 460);
    auto* search = new QLineEdit(this);
    search->setPlaceholderText(tr("Search, such as: nikon 24-70"));
    describe(*search, tr("Search"), tr("Lists the lenses with all of these words in their name"));
    describe(*lenses_, tr("Lenses"), tr("The measurements of the chosen lens correct the picture"));
    lenses_->setFocusPolicy(Qt::NoFocus);
    auto* cancel = new QPushButton(tr("Cancel"), this);
    cancel->setAutoDefault(false);
    cancel->setObjectName("cancel");
    QPushButton* use = primaryButton(tr("Use this lens"), this);
    use->setDefault(true);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(use);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(lenses_);
    layout->addLayout(buttons);

    connect(search, &QLineEdit::textChanged, this, [this, current, use](const QString& words) {
        list(words, current);
        use->setEnabled(lenses_->count() > 0);
    });
    connect(lenses_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(use, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    list({}, current);
}

std::string LensDialog::choice() const {
    return lenses_->currentItem()->data(Qt::UserRole).toString().toStdString();
}

/// The search box keeps the keyboard, and passes on the keys that it has no use for.
void LensDialog::keyPressEvent(QKeyEvent* event) {
    const int row = lenses_->currentRow() + (event->key() == Qt::Key_Up ? -1 : 1);
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        QDialog::keyPressEvent(event);
    else if (row >= 0 && row < lenses_->count())
        lenses_->setCurrentRow(row);
}

void LensDialog::list(const QString& words, const std::string& current) {
    lenses_->clear();
    const auto add = [&](const QString& text, std::string_view choice) {
        auto* item = new QListWidgetItem(text, lenses_);
        item->setData(Qt::UserRole, toQt(choice));
        if (lenses_->count() == 1 || choice == current)
            lenses_->setCurrentItem(item);
    };
    if (words.trimmed().isEmpty()) {
        add(tr("Automatic: the lens that the photo names"), LensProfile::automatic);
        add(tr("No profile"), LensProfile::none);
    }
    for (const std::string& name : lensNames(words.toStdString()))
        add(toQt(name), name);
}

} // namespace calotype::gui
