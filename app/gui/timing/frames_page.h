#pragma once

#include <QTimer>
#include <QWidget>

class QProgressBar;

namespace calotype {
struct Frame;
class Registry;
} // namespace calotype

namespace calotype::gui {

class BarTable;
class FrameGraph;
class Readout;

/// The recent frames, and the modules of one of them. While it is hidden it only keeps their timings, so
/// that a slow drag can be looked into afterwards.
class FramesPage : public QWidget {
    Q_OBJECT

public:
    FramesPage(const Registry& registry, QWidget* parent);

    void record(const Frame& frame);
    void clear();
    /// Which frame the table shows.
    const QString& caption() const { return caption_; }

Q_SIGNALS:
    void captionChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Registry& registry_;
    BarTable* table_;
    Readout* totals_;
    FrameGraph* graph_;
    Readout* cache_;
    QProgressBar* cacheMeter_;
    QString caption_;
    QTimer pace_;
};

} // namespace calotype::gui
