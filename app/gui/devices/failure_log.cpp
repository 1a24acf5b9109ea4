#include "app/gui/devices/failure_log.h"

#include "app/gui/style/wording.h"
#include "engine/render/devices.h"

#include <QCoreApplication>
#include <QSysInfo>

#include <algorithm>

namespace calotype::gui {

namespace {

/// A call that fails does so for any module, but each wrong or unbuildable kernel is a fault of its own.
/// That leaves out fused ones, since each renderer fuses a bad kernel with others.
QString faultBehind(const DeviceFailure& failure) {
    const bool ofKernel = (failure.call.empty() || !failure.buildLog.empty()) &&
                          failure.kernel.find(" + ") == std::string::npos;
    return toQt(ofKernel ? failure.kernel + failure.error : failure.call + failure.error);
}

} // namespace

bool FailureLog::add(const DeviceNotice& notice) {
    const qsizetype knownBefore = known_.size();
    QString text = toQt(notice.text) + '\n';
    for (const DeviceFailure& failure : notice.failures) {
        text += '\n' + toQt(failure.details());
        known_.insert(faultBehind(failure));
        // Another renderer may yet meet the same kernel fused, which is no news.
        known_.insert(toQt(failure.call + failure.error));
    }
    if (notice.failures.empty())
        known_.insert(text);
    record(text);
    return known_.size() > knownBefore;
}

void FailureLog::record(const QString& text) {
    // A driver that fails without end must not fill the memory.
    constexpr std::size_t mostEntries = 200;
    Entry entry{text, QTime::currentTime()};
    if (const auto same = std::ranges::find(entries_, text, &Entry::text); same != entries_.end()) {
        entry.count += same->count;
        entries_.erase(same);
    }
    entries_.push_front(entry);
    if (entries_.size() > mostEntries)
        entries_.pop_back();
    Q_EMIT changed();
}

QString FailureLog::report() const {
    return QString("Calotype %1, Qt %2\n%3, %4\n")
               .arg(QCoreApplication::applicationVersion(), qVersion(), QSysInfo::prettyProductName(),
                    toQt(cpuDeviceName())) +
           entries();
}

QString FailureLog::entries() const {
    QString text;
    for (const Entry& entry : entries_) {
        const QString time = entry.last.toString(Qt::ISODate);
        text +=
            QString("\n[%1] ").arg(entry.count > 1 ? tr("%1, %2 times").arg(time).arg(entry.count) : time);
        text += entry.text;
    }
    return text;
}

} // namespace calotype::gui
