#include "engine/shoot/arrangement.h"

#include "engine/core/strings.h"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <limits>

namespace calotype {
namespace {

bool passesFlags(ShootFilter::Flags wanted, Flag flag) {
    switch (wanted) {
    case ShootFilter::Flags::Picks:
        return flag == Flag::Pick;
    case ShootFilter::Flags::NotRejected:
        return flag != Flag::Reject;
    case ShootFilter::Flags::Unflagged:
        return flag == Flag::None;
    case ShootFilter::Flags::Rejects:
        return flag == Flag::Reject;
    case ShootFilter::Flags::Any:
        break;
    }
    return true;
}

bool hasAllWords(const ShootItem& item, const std::string& words) {
    const std::string& path = item.entry.ref.path;
    const std::string text = lowerCased(path.substr(path.rfind('/') + 1) + ' ' + item.marks.caption + ' ' +
                                        joined(item.marks.keywords, " "));
    const std::string wanted = lowerCased(words);
    return std::ranges::all_of(partsBetween(' ', wanted),
                               [&](std::string_view word) { return text.find(word) != std::string::npos; });
}

} // namespace

bool ShootFilter::passes(const ShootItem& item) const {
    if (!item.facts)
        return *this == ShootFilter();
    const PhotoFacts& facts = *item.facts;
    const bool isoSuits = (leastIso == 0 && mostIso == 0) ||
                          (facts.iso >= std::max(leastIso, 1) && (mostIso == 0 || facts.iso <= mostIso));
    return item.marks.stars >= leastStars && passesFlags(flags, item.marks.flag) &&
           (!label || item.marks.label == label) && (camera.empty() || facts.camera == camera) &&
           (lens.empty() || facts.lens == lens) && isoSuits && (words.empty() || hasAllWords(item, words));
}

std::optional<std::int64_t> ShootOrder::timeOf(const ShootItem& item) const {
    using namespace std::chrono;
    if (!item.facts || item.facts->takenAt.size() < std::string_view("2024-05-31 18:04:09").size())
        return std::nullopt;
    const auto field = [&text = item.facts->takenAt](std::size_t at, std::size_t length) {
        int number = 0;
        std::from_chars(&text[at], &text[at] + length, number);
        return number;
    };
    const sys_days date = year(field(0, 4)) / field(5, 2) / field(8, 2);
    const auto offset = clockOffsets.empty() ? clockOffsets.end() : clockOffsets.find(item.facts->body());
    const seconds time =
        date.time_since_epoch() + hours(field(11, 2)) + minutes(field(14, 2)) + seconds(field(17, 2));
    return time.count() + (offset == clockOffsets.end() ? 0 : offset->second);
}

std::vector<int> arrange(std::span<const ShootItem> items, const ShootFilter& filter,
                         const ShootOrder& order) {
    std::vector<int> shown;
    std::vector<std::int64_t> times(items.size());
    for (int index = 0; index < std::ssize(items); ++index) {
        if (filter.passes(items[index]))
            shown.push_back(index);
        if (order.by == ShootOrder::By::CaptureTime)
            times[index] = order.timeOf(items[index]).value_or(std::numeric_limits<std::int64_t>::max());
    }
    if (order.by == ShootOrder::By::CaptureTime)
        std::ranges::stable_sort(shown, {}, [&](int index) { return times[index]; });
    return shown;
}

} // namespace calotype
