#pragma once

#include "engine/render/failure.h"

#include <QObject>
#include <QSet>
#include <QTime>

#include <deque>

namespace calotype::gui {

/// What has gone wrong with OpenCL since the program started.
class FailureLog : public QObject {
    Q_OBJECT

public:
    /// Returns whether it is news. The canvas, its twin and an export each meet the same fault, though
    /// perhaps in different modules.
    bool add(const DeviceNotice& notice);
    /// From now on, a fault that comes back is news again.
    void startAfresh() { known_.clear(); }

    bool isEmpty() const { return entries_.empty(); }
    /// For a bug report: the versions, and then each failure, the newest first.
    QString report() const;
    /// The same without the versions.
    QString entries() const;

Q_SIGNALS:
    void changed();

private:
    struct Entry {
        QString text;
        QTime last;
        int count = 1;
    };

    void record(const QString& text);

    std::deque<Entry> entries_; ///< The newest first.
    QSet<QString> known_;
};

} // namespace calotype::gui
