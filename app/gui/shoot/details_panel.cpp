#include "app/gui/shoot/details_panel.h"

#include "app/gui/devices/dialog_parts.h"
#include "app/gui/shoot/commands.h"
#include "app/gui/shoot/shoot.h"
#include "app/gui/shoot/shoot_actions.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/number_box.h"
#include "app/gui/widgets/readout.h"
#include "engine/core/strings.h"

#include <QDateTime>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

namespace calotype::gui {

namespace {

std::vector<std::string> typedKeywords(const QString& text) {
    std::vector<std::string> keywords;
    for (const QString& keyword : text.split(QRegularExpression("[,，、]"))) {
        if (!keyword.trimmed().isEmpty())
            keywords.push_back(keyword.trimmed().toStdString());
    }
    return keywords;
}

std::vector<std::string> withoutAll(std::vector<std::string> words, const std::vector<std::string>& others) {
    std::erase_if(words, [&](const std::string& word) { return std::ranges::count(others, word) > 0; });
    return words;
}

} // namespace

DetailsPanel::DetailsPanel(const Registry& registry, Shoot& shoot, ShootCommands& commands,
                           const ShootActions& actions, QAction* exportPhotos, QWidget* parent)
    : QWidget(parent), shoot_(shoot), commands_(commands) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::gutter, theme::gutter, theme::gutter, theme::gutter);
    column->setSpacing(4);
    for (Readout*& line : lines_) {
        line = new Readout(Qt::AlignLeft, this);
        column->addWidget(line);
    }
    lines_.front()->setObjectName("selection");
    lines_.front()->setColor(theme::bright);
    keywords_ = addField(*column, "keywords", tr("Keywords"));
    keywords_->setToolTip(tr("Those that all selected photos have, with commas between"));
    fields_ = {{addField(*column, "caption", tr("Caption")), &Marks::caption, &MarksChange::caption},
               {addField(*column, "creator", tr("Creator")), &Marks::creator, &MarksChange::creator},
               {addField(*column, "copyright", tr("Copyright")), &Marks::copyright, &MarksChange::copyright}};
    addNudging(*column, registry, actions);
    column->addStretch();
    column->addWidget(triggering(new QPushButton(tr("Sync settings…"), this), actions.sync));
    column->addWidget(triggering(primaryButton(tr("Export…"), this), exportPhotos));
    setFixedWidth(std::max(250, minimumSizeHint().width()));

    connect(&shoot, &Shoot::changed, this, &DetailsPanel::followSelection);
    connect(&shoot.selection(), &QItemSelectionModel::selectionChanged, this, &DetailsPanel::followSelection);
}

QLineEdit* DetailsPanel::addField(QVBoxLayout& column, const char* name, const QString& title) {
    auto* field = new QLineEdit(this);
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setToolTip(tr("Kept beside each selected photo, and written into its exports"));
    field->installEventFilter(this);
    column.addSpacing(6);
    column.addWidget(dimLabel(title, this));
    column.addWidget(field);
    connect(field, &QLineEdit::editingFinished, this, [this, field] { store(field); });
    return field;
}

void DetailsPanel::addNudging(QVBoxLayout& column, const Registry& registry, const ShootActions& actions) {
    auto* slider = new DropDown(this);
    auto* amount = new NumberBox(this);
    slider->setObjectName("nudged");
    describe(*slider, tr("Slider to change"),
             tr("The slider to move in each selected photo, from its own value"));
    slider->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    amount->setObjectName("amount");
    describe(*amount, tr("Change by"), tr("How far + and − move it"));
    amount->setAlignment(Qt::AlignCenter);
    std::vector<std::pair<const Module*, const Float*>> sliders;
    for (const Module* module : registry) {
        for (const Param& param : module->params) {
            if (const auto* number = std::get_if<Float>(&param); number != nullptr && module->isEveryday) {
                sliders.emplace_back(module, number);
                slider->addItem(tableText(number->title));
            }
        }
    }
    const auto followSlider = [=] {
        const Float& param = *sliders.at(slider->currentIndex()).second;
        const double span = param.slider.max - param.slider.min;
        amount->setDecimals(param.decimals);
        amount->setRange(0, span);
        amount->setSuffix(param.unit.empty() ? QString() : ' ' + tableText(param.unit));
        // About a thirtieth of its travel, as one round digit.
        const double unit = std::pow(10, std::floor(std::log10(span / 30)));
        amount->setValue(std::round(span / 30 / unit) * unit);
    };
    connect(slider, &QComboBox::currentIndexChanged, this, followSlider);
    slider->setCurrentIndex(static_cast<int>(
        std::ranges::find(sliders, Section::Light, [](const auto& each) { return each.first->section; }) -
        sliders.begin()));
    followSlider();
    auto* row = new QHBoxLayout;
    for (QAction* action : {actions.nudgeDown, actions.nudgeUp}) {
        row->addWidget(triggering(new QPushButton(action->iconText(), this), action));
        connect(action, &QAction::triggered, this, [=, this, sign = action == actions.nudgeUp ? 1 : -1] {
            const auto [module, param] = sliders.at(slider->currentIndex());
            commands_.nudge(std::string(module->id), std::string(param->key), sign * amount->value());
        });
    }
    row->insertWidget(1, amount, 1);
    column.addSpacing(14);
    column.addWidget(dimLabel(tr("Change each photo"), this));
    column.addWidget(slider);
    column.addLayout(row);
}

void DetailsPanel::startKeywords() {
    keywords_->setFocus();
    if (!keywords_->text().isEmpty())
        keywords_->setText(keywords_->text() + ", ");
}

void DetailsPanel::showEvent(QShowEvent*) {
    followSelection();
}

bool DetailsPanel::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    if (key == Qt::Key_Escape)
        qobject_cast<QLineEdit*>(watched)->setModified(false);
    Q_EMIT finished();
    followSelection();
    return true;
}

void DetailsPanel::followSelection() {
    // What is being typed is meant for the photos that were selected then.
    const auto* typing = qobject_cast<QLineEdit*>(focusWidget());
    if (!isVisible() || (typing != nullptr && typing->hasFocus()))
        return;
    photos_ = shoot_.selected();
    const ShootItem first = photos_.empty() ? ShootItem() : photos_.front();
    const PhotoFacts facts = photos_.size() == 1 ? first.facts.value_or(PhotoFacts()) : PhotoFacts();
    lines_[0]->setText(photos_.size() > 1 ? tr("%1 photos").arg(photos_.size()) : titleOf(first.entry.ref));
    lines_[1]->setText(toQt(facts.camera) +
                       (facts.iso > 0 ? "   " + tr("ISO %1").arg(facts.iso) : QString()));
    lines_[2]->setText(toQt(facts.lens));
    lines_[3]->setText(toQt(facts.takenAt));

    sharedKeywords_ = first.marks.keywords;
    for (const ShootItem& photo : photos_)
        sharedKeywords_ = withoutAll(sharedKeywords_, withoutAll(sharedKeywords_, photo.marks.keywords));
    keywords_->setText(toQt(joined(sharedKeywords_, ", ")));
    keywords_->setPlaceholderText(tr("With commas between"));
    for (const Field& field : fields_) {
        const bool isShared = std::ranges::all_of(photos_, [&](const ShootItem& photo) {
            return photo.marks.*field.text == first.marks.*field.text;
        });
        field.edit->setText(isShared ? toQt(first.marks.*field.text) : QString());
        field.edit->setPlaceholderText(isShared ? QString() : tr("Several"));
        field.edit->setCursorPosition(0);
    }
}

void DetailsPanel::store(QLineEdit* field) {
    if (!field->isModified())
        return;
    field->setModified(false);
    MarksChange change;
    if (field == keywords_) {
        // As the field showed them, since a keyword from another program may hold a comma.
        const std::vector<std::string> shown = typedKeywords(toQt(joined(sharedKeywords_, ", ")));
        const std::vector<std::string> typed = typedKeywords(field->text());
        change.addedKeywords = withoutAll(typed, shown);
        change.removedKeywords = withoutAll(shown, typed);
        sharedKeywords_ = typed;
    } else {
        change.*std::ranges::find(fields_, field, &Field::edit)->change =
            field->text().trimmed().toStdString();
    }
    commands_.mark(std::vector(photos_), change);
}

} // namespace calotype::gui
