#pragma once

#include "app/gui/compare/measurer.h"

#include <QFrame>

class QGridLayout;

namespace calotype::gui {

class ModuleTable;
class Readout;

/// Under the pictures: the verdict, the figures and what they cover, and for devices the modules' table.
class FiguresPanel : public QFrame {
    Q_OBJECT

public:
    FiguresPanel(const Registry& registry, QWidget* parent);

    /// Without figures, and laid out for the one kind of comparison or the other.
    void reset(bool ofDevices);
    /// Greys out all that is not true of this job.
    void expect(const CompareJob& job);
    void showFigures(const CompareJob& job, const Figures& figures);
    void showModules(const ModuleFigures& figures);

    /// Null unless they are of the job that is expected.
    const Figures* figures() const { return figuresHold_ ? &figures_ : nullptr; }

private:
    struct Cell {
        QWidget* box;
        Readout* title;
        Readout* value;
    };
    enum CellIndex { Largest, Mean, Psnr, Past, LargestDeltaE, MeanDeltaE, TimeA, TimeB };

    void addCell(const char* name, const QString& title, const QString& tip);
    QWidget* makeModules();
    void showState();
    void showVerdict();

    const Registry& registry_;
    Readout* verdict_;
    Readout* scope_;
    QGridLayout* grid_;
    std::vector<Cell> cells_;
    Readout* moduleScope_;
    ModuleTable* table_;
    QWidget* modules_;

    bool ofDevices_ = false;
    std::optional<CompareJob> measured_;
    Figures figures_;
    QString culprit_;
    bool figuresHold_ = false;
    bool modulesHold_ = false;
};

} // namespace calotype::gui
