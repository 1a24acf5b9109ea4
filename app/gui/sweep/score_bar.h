#pragma once

#include "app/gui/sweep/sweep_job.h"
#include "app/gui/widgets/buttons.h"

class QSpinBox;

namespace calotype::gui {

/// Chooses what cells are scored against, and which score tells the best.
class ScoreBar : public BottomBar {
    Q_OBJECT

public:
    explicit ScoreBar(QWidget* parent);

    SweepReference reference() const;
    Metric metric() const;
    void setCanSave(bool can);
    /// For another photo: no reference, and a folder in which to look for one.
    void startOver(const std::filesystem::path& folder);

Q_SIGNALS:
    void referenceChanged();
    void metricChanged();
    void saveAsked();

private:
    enum Source { None, AddedNoise, File };

    QSpinBox* makeNumber(const char* name, const QString& prefix, const QString& tip, int most, int initial);
    void chooseFile();
    void use(Source source);

    Source source_ = None;
    std::filesystem::path folder_;
    std::filesystem::path file_;
    QComboBox* sources_;
    QSpinBox* sigma_;
    QSpinBox* seed_;
    QComboBox* metrics_;
    QPushButton* save_;
};

} // namespace calotype::gui
