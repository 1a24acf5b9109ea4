#include "app/gui/shoot/shoot.h"

#include "app/gui/shoot/clock_settings.h"
#include "app/gui/style/wording.h"

#include <QSettings>

#include <algorithm>

namespace calotype::gui {

QString titleOf(const PhotoRef& photo) {
    QString name = pathText(std::filesystem::path(photo.path).filename());
    if (photo.copy.empty())
        return name;
    return photo.copy == PhotoRef::embeddedJpeg ? Shoot::tr("%1 (embedded JPEG)").arg(name)
                                                : Shoot::tr("%1 (copy %2)").arg(name, toQt(photo.copy));
}

Shoot::Shoot() : selection_(this) {
    if (QSettings().value("browse/byTime").toBool())
        order_.by = ShootOrder::By::CaptureTime;
    connect(&scan_, &FolderScan::listed, this, &Shoot::takeListing);
    connect(&scan_, &FolderScan::wasRead, this, &Shoot::takeRead);
    connect(&selection_, &QItemSelectionModel::currentChanged, this, &Shoot::followSelection);
    connect(&selection_, &QItemSelectionModel::selectionChanged, this, [this] {
        if (selectedCount() == 1)
            lead_ = at(selection_.selection().front().top()).entry.ref;
    });
}

void Shoot::open(const std::filesystem::path& folder, const PhotoRef& wanted) {
    if (std::exchange(folder_, folder) != folder) {
        beginResetModel();
        items_.clear();
        indices_.clear();
        isRead_.clear();
        shown_.clear();
        endResetModel();
        isListed_ = false;
        subfolders_ = Subfolders::Skipped;
        order_.clockOffsets = storedClockOffsets(folder);
    }
    current_ = awaited_ = guest_ = wanted;
    scan_.start(folder_, subfolders_, guest_);
    setFilter({});
    Q_EMIT currentChanged();
}

void Shoot::setSubfolders(Subfolders subfolders) {
    subfolders_ = subfolders;
    scan_.start(folder_, subfolders_, guest_);
}

void Shoot::setFilter(const ShootFilter& filter) {
    filter_ = filter;
    rearrange(keep());
    Q_EMIT rearranged();
}

void Shoot::setOrder(const ShootOrder& order) {
    QSettings().setValue("browse/byTime", order.by == ShootOrder::By::CaptureTime);
    if (order.clockOffsets != order_.clockOffsets)
        storeClockOffsets(folder_, order.clockOffsets);
    order_ = order;
    rearrange(keep());
    Q_EMIT rearranged();
}

QVariant Shoot::data(const QModelIndex& index, int role) const {
    return role == Qt::DisplayRole && index.isValid() ? titleOf(at(index.row()).entry.ref) : QVariant();
}

std::vector<ShootItem> Shoot::selected() const {
    std::set<int> rows;
    for (const QModelIndex& index : selection_.selection().indexes())
        rows.insert(index.row());
    if (rows.empty() && currentRow() >= 0)
        rows.insert(currentRow());
    std::vector<ShootItem> photos(rows.size());
    std::ranges::transform(rows, photos.begin(), [this](int row) { return at(row); });
    return photos;
}

int Shoot::selectedCount() const {
    int rows = 0;
    for (const QItemSelectionRange& range : selection_.selection())
        rows += range.height();
    return rows;
}

const PhotoRef& Shoot::lead() const {
    return selection_.isSelected(index(rowOf(lead_))) ? lead_ : current_;
}

void Shoot::goTo(int row, bool extending) {
    if (count() > 0)
        selection_.setCurrentIndex(index(std::clamp(row, 0, count() - 1)),
                                   extending ? QItemSelectionModel::Select
                                             : QItemSelectionModel::ClearAndSelect);
}

void Shoot::goTo(const PhotoRef& photo) {
    if (const int row = rowOf(photo); row >= 0)
        goTo(row);
    else
        awaited_ = photo;
}

void Shoot::selectAll() {
    selection_.select({index(0), index(count() - 1)}, QItemSelectionModel::Select);
}

int Shoot::rowOf(const PhotoRef& photo) const {
    const auto item = indices_.find(photo);
    const auto row = item == indices_.end() ? shown_.end() : std::ranges::find(shown_, item->second);
    return row == shown_.end() ? -1 : static_cast<int>(row - shown_.begin());
}

void Shoot::followSelection() {
    if (isRestoring_ || currentRow() < 0)
        return;
    awaited_ = {};
    if (std::exchange(current_, at(currentRow()).entry.ref) != at(currentRow()).entry.ref)
        Q_EMIT currentChanged();
}

void Shoot::anticipate(const std::vector<ShootItem>& photos, const MarksChange& change) {
    for (const ShootItem& photo : photos) {
        if (const auto found = indices_.find(photo.entry.ref); found != indices_.end()) {
            items_[found->second].marks = change.appliedTo(items_[found->second].marks);
            isRead_[found->second] = false;
        }
    }
    rearrange(keep());
}

void Shoot::takeListing(const ShootListing& listing) {
    const Kept before = keep();
    std::vector<ShootItem> items(listing.entries.size());
    std::vector<bool> isRead(items.size());
    std::vector<ShootEntry> unread;
    for (std::size_t at = 0; at < items.size(); ++at) {
        const ShootEntry& entry = listing.entries[at];
        if (const auto known = indices_.find(entry.ref); known != indices_.end()) {
            items[at] = std::move(items_[known->second]);
            isRead[at] = isRead_[known->second] && items[at].entry.fileStamp == entry.fileStamp &&
                         items[at].entry.marksStamp == entry.marksStamp;
        }
        items[at].entry = entry;
        if (!isRead[at])
            unread.push_back(entry);
    }
    items_ = std::move(items);
    isRead_ = std::move(isRead);
    indices_.clear();
    for (int at = 0; at < std::ssize(items_); ++at)
        indices_.emplace_hint(indices_.end(), items_[at].entry.ref, at);
    const bool isFirst = !std::exchange(isListed_, true);
    rearrange(before);
    if (isFirst)
        Q_EMIT rearranged();
    // The photos around the current one are on the screen.
    const auto own = std::ranges::find(unread, current_, &ShootEntry::ref);
    if (own != unread.end())
        std::ranges::rotate(unread, own - std::min<std::ptrdiff_t>(own - unread.begin(), 40));
    scan_.read(std::move(unread), listing.entries);
}

void Shoot::takeRead(const std::vector<ShootItem>& read) {
    for (const ShootItem& item : read) {
        const int at = indices_.at(item.entry.ref);
        items_[at] = item;
        isRead_[at] = true;
    }
    rearrange(keep());
}

Shoot::Kept Shoot::keep() const {
    Kept kept{.row = std::max(currentRow(), 0)};
    kept.shown.reserve(shown_.size());
    for (const int item : shown_)
        kept.shown.push_back(items_[item].entry.ref);
    for (const QModelIndex& index : selection_.selection().indexes())
        kept.selected.insert(kept.shown[index.row()]);
    return kept;
}

void Shoot::rearrange(const Kept& before) {
    std::vector<int> shown = arrange(items_, filter_, order_);
    const auto refOf = [this](int item) -> const PhotoRef& {
        return items_[item].entry.ref;
    };
    const bool isSame = std::ranges::equal(shown, before.shown, {}, refOf);
    if (!isSame)
        beginResetModel();
    shown_ = std::move(shown);
    if (!isSame)
        endResetModel();
    if (isListed_ && (!isSame || rowOf(awaited_) >= 0 || count() == 0 || current_.path.empty()))
        restore(before);
    Q_EMIT changed();
}

void Shoot::restore(const Kept& before) {
    const bool hasCome = rowOf(awaited_) >= 0;
    int row = rowOf(hasCome ? std::exchange(awaited_, {}) : current_);
    // It has gone: the next that is left takes its place.
    for (std::size_t next = before.row; row < 0 && next < before.shown.size(); ++next) {
        const auto item = indices_.find(before.shown[next]);
        if (item != indices_.end() && filter_.passes(items_[item->second]))
            row = rowOf(item->first);
    }
    if (row < 0)
        row = before.shown.empty() ? std::min(0, count() - 1) : count() - 1;

    QItemSelection ranges;
    for (int first = 0; !hasCome && first < count(); ++first) {
        int end = first;
        while (end < count() && before.selected.contains(at(end).entry.ref))
            ++end;
        if (end > first)
            ranges.select(index(first), index(end - 1));
        first = end;
    }
    if (ranges.isEmpty())
        ranges.select(index(row), index(row));
    isRestoring_ = true;
    selection_.setCurrentIndex(index(row), QItemSelectionModel::NoUpdate);
    selection_.select(ranges, QItemSelectionModel::ClearAndSelect);
    isRestoring_ = false;
    const PhotoRef now = row < 0 ? PhotoRef() : at(row).entry.ref;
    if (std::exchange(current_, now) != now)
        Q_EMIT currentChanged();
}

} // namespace calotype::gui
