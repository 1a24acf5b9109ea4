#include "app/gui/shoot/filter_bar.h"

#include "app/gui/shoot/cell_painter.h"
#include "app/gui/shoot/clocks_dialog.h"
#include "app/gui/shoot/shoot.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/search_box.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QHBoxLayout>

namespace calotype::gui {

namespace {

constexpr std::array<std::pair<int, int>, 6> isoRanges{
    {{0, 0}, {0, 200}, {0, 800}, {0, 3200}, {1600, 0}, {6400, 0}}};

/// After its first entry, which stands for all.
void offerNames(QComboBox& choice, std::set<std::string> names, const std::string& chosen) {
    names.insert(chosen);
    names.erase(std::string());
    QStringList titles;
    for (const std::string& name : names)
        titles << toQt(name);
    if (choice.property("names").toStringList() != titles) {
        choice.setProperty("names", titles);
        choice.model()->removeRows(1, choice.count() - 1);
        choice.addItems(titles);
        choice.view()->setMinimumWidth(choice.view()->sizeHintForColumn(0));
    }
    choice.setCurrentIndex(static_cast<int>(titles.indexOf(toQt(chosen))) + 1);
}

std::string chosenName(const QComboBox& choice) {
    return choice.currentIndex() > 0 ? choice.currentText().toStdString() : std::string();
}

} // namespace

FilterBar::FilterBar(Shoot& shoot, QWidget* parent)
    : QFrame(parent),
      shoot_(shoot),
      words_(new SearchBox(tr("Name or keyword"), this)),
      subfolders_(new QCheckBox(tr("Subfolders"), this)) {
    setObjectName("filters");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(theme::gutter, 7, theme::gutter, 7);
    row->setSpacing(6);
    QStringList stars{tr("Any rating")};
    for (int count = 1; count <= Marks::mostStars; ++count)
        stars << (count < Marks::mostStars ? "≥ " : "") + QString(count, u'★');
    QStringList isos{tr("Any ISO")};
    for (const auto& [least, most] : std::span(isoRanges).subspan(1))
        isos << (least == 0 ? tr("ISO ≤ %1").arg(most) : tr("ISO ≥ %1").arg(least));
    stars_ = addChoice("stars", stars);
    flags_ =
        addChoice("flags", {tr("Any flag"), tr("Picks"), tr("Not rejected"), tr("Unflagged"), tr("Rejects")});
    label_ = addChoice("label", QStringList(tr("Any label")) + labelTitles());
    camera_ = addChoice("camera", {tr("Any camera")});
    lens_ = addChoice("lens", {tr("Any lens")});
    iso_ = addChoice("iso", isos);
    describe(*stars_, tr("Rating"), tr("Shows only photos with at least so many stars"));
    describe(*flags_, tr("Flag"), tr("Shows only photos with this flag"));
    describe(*label_, tr("Label"), tr("Shows only photos with this colour label"));
    describe(*camera_, tr("Camera"), tr("Shows only photos from this camera"));
    describe(*lens_, tr("Lens"), tr("Shows only photos taken with this lens"));
    describe(*iso_, tr("ISO"), tr("Shows only photos within this range of ISO"));
    for (DropDown* choice : {stars_, flags_, label_, camera_, lens_, iso_})
        connect(choice, &QComboBox::activated, this, &FilterBar::apply);
    words_->setObjectName("words");
    words_->setToolTip(tr("Shows only photos with these words in their name, caption or keywords"));
    words_->setMaximumWidth(220);
    row->addWidget(words_, 3);
    row->addStretch(1);
    subfolders_->setObjectName("subfolders");
    subfolders_->setToolTip(tr("Shows the photos in the folders below this one too"));
    subfolders_->setFocusPolicy(Qt::TabFocus);
    row->addWidget(subfolders_);
    order_ = addChoice("order", {tr("By name"), tr("By time"), tr("Set clocks…")});
    describe(*order_, tr("Order"),
             tr("Sorts the photos. Set the clocks if several cameras disagree on the time."));

    connect(words_, &QLineEdit::textChanged, this, &FilterBar::apply);
    connect(words_, &SearchBox::accepted, this, &FilterBar::finished);
    connect(words_, &QLineEdit::editingFinished, this, &FilterBar::finished);
    connect(order_, &QComboBox::activated, this, &FilterBar::chooseOrder);
    connect(subfolders_, &QCheckBox::clicked, this,
            [this](bool on) { shoot_.setSubfolders(on ? Subfolders::Included : Subfolders::Skipped); });
    connect(&shoot, &Shoot::changed, this, &FilterBar::followShoot);
}

DropDown* FilterBar::addChoice(const char* name, const QStringList& titles) {
    auto* choice = new DropDown(this);
    choice->setObjectName(name);
    choice->addItems(titles);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumWidth(72);
    choice->setMaximumWidth(150);
    choice->view()->setMinimumWidth(choice->view()->sizeHintForColumn(0));
    qobject_cast<QBoxLayout*>(layout())->addWidget(choice, 2);
    return choice;
}

void FilterBar::startSearch() {
    words_->setFocus();
    words_->selectAll();
}

void FilterBar::apply() {
    const auto [least, most] = isoRanges.at(iso_->currentIndex());
    const int label = label_->currentIndex();
    shoot_.setFilter({.leastStars = stars_->currentIndex(),
                      .flags = static_cast<ShootFilter::Flags>(flags_->currentIndex()),
                      .label = label > 0 ? std::optional(static_cast<Label>(label - 1)) : std::nullopt,
                      .camera = chosenName(*camera_),
                      .lens = chosenName(*lens_),
                      .leastIso = least,
                      .mostIso = most,
                      .words = words_->text().toStdString()});
}

void FilterBar::chooseOrder(int index) {
    shoot_.setOrder(
        {index == 0 ? ShootOrder::By::Name : ShootOrder::By::CaptureTime, shoot_.order().clockOffsets});
    if (index == 2)
        (new ClocksDialog(shoot_, this))->open();
}

void FilterBar::followShoot() {
    const ShootFilter& filter = shoot_.filter();
    std::set<std::string> cameras;
    std::set<std::string> lenses;
    for (const ShootItem& item : shoot_.items()) {
        if (item.facts) {
            cameras.insert(item.facts->camera);
            lenses.insert(item.facts->lens);
        }
    }
    offerNames(*camera_, std::move(cameras), filter.camera);
    offerNames(*lens_, std::move(lenses), filter.lens);
    stars_->setCurrentIndex(filter.leastStars);
    flags_->setCurrentIndex(static_cast<int>(filter.flags));
    label_->setCurrentIndex(filter.label ? static_cast<int>(*filter.label) + 1 : 0);
    const auto* range = std::ranges::find(isoRanges, std::pair(filter.leastIso, filter.mostIso));
    iso_->setCurrentIndex(range == isoRanges.end() ? 0 : static_cast<int>(range - isoRanges.begin()));
    order_->setCurrentIndex(static_cast<int>(shoot_.order().by));
    subfolders_->setChecked(shoot_.subfolders() == Subfolders::Included);
    if (words_->text() != toQt(filter.words))
        words_->setText(toQt(filter.words));
}

} // namespace calotype::gui
