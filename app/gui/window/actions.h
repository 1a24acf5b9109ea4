#pragma once

#include <QAction>
#include <QCoreApplication>

namespace calotype::gui {

/// Everything that has a key, a menu entry or a button. Each is named as its member is.
struct Actions {
    explicit Actions(QWidget* window);

    QAction *open, *openSample, *exportPhoto, *quit;
    QAction *undo, *redo, *applyAuto, *resetAll, *preferences;
    QAction *findTool, *nextControl, *previousControl;
    QAction *crop, *pick, *swapCrop, *finishTool, *cancelTool;
    QAction *zoomToggle, *zoomFit, *zoomActual, *zoomIn, *zoomOut;
    QAction *before, *sideBySide, *clipping, *focusPeaking, *hidePanels, *fullScreen;
    QAction *selfTest, *failures, *tryAgain;
    QAction* about;
    QAction *retouch, *masks, *newBrush, *newLinear, *newRadial, *maskOverlay;
    QAction *largerBrush, *smallerBrush, *softerBrush, *harderBrush, *deleteSelected;
    QAction* openFolder;
    QAction *findCommand, *shortcuts, *systemReport, *tourOnward, *tourBack;

private:
    void addHelp() const;

    Q_DECLARE_TR_FUNCTIONS(Actions)
};

} // namespace calotype::gui
