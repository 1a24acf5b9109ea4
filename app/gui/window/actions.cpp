#include "app/gui/window/actions.h"

#include "app/gui/style/theme.h"
#include "app/gui/widgets/window_action.h"

#include <QWidget>

namespace calotype::gui {

Actions::Actions(QWidget* window) {
    const auto plain = [window](const char* name, const QString& text, const QString& keys = {},
                                const char* icon = nullptr) {
        QAction* action = addWindowAction(*window, name, text, keys);
        action->setAutoRepeat(true);
        if (icon)
            action->setIcon(theme::icon(icon));
        return action;
    };
    const auto toggle = [&](const char* name, const QString& text, const QString& keys,
                            const char* icon = nullptr) {
        QAction* action = plain(name, text, keys, icon);
        action->setCheckable(true);
        action->setAutoRepeat(false);
        return action;
    };

    open = plain("open", tr("&Open…"), "Ctrl+O");
    openFolder = plain("openFolder", tr("Open a &folder…"), "Ctrl+Shift+O");
    openSample = plain("openSample", tr("Open the &sample"));
    exportPhoto = plain("exportPhoto", tr("&Export…"), "Ctrl+Shift+E; Ctrl+E");
    quit = plain("quit", tr("&Quit"), "Ctrl+Q");

    undo = plain("undo", tr("&Undo"), "Ctrl+Z", "undo");
    redo = plain("redo", tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", "redo");
    applyAuto = plain("applyAuto", tr("Au&to exposure, tone and white balance"), "Ctrl+U");
    applyAuto->setIconText(tr("Auto"));
    resetAll = plain("resetAll", tr("Reset &all"), "Ctrl+Shift+R");
    preferences = plain("preferences", tr("Pre&ferences…"), "Ctrl+,");

    findTool = plain("findTool", tr("Find a &tool"), "Ctrl+F");
    nextControl = plain("nextControl", tr("Next control"), ".");
    previousControl = plain("previousControl", tr("Previous control"), ",");

    crop = toggle("crop", tr("&Crop"), "R", "crop");
    pick = toggle("pick", tr("Pick &white"), "W", "picker");
    swapCrop = plain("swapCrop", tr("Lying or standing"), "X", "swap");
    finishTool = plain("finishTool", tr("Done"), "Return; Enter");
    cancelTool = plain("cancelTool", tr("Cancel"), "Esc");

    retouch = toggle("retouch", tr("&Heal and clone"), "Q", "heal");
    retouch->setIconText(tr("Heal"));
    masks = toggle("masks", tr("&Masks"), "Shift+W", "mask");
    newBrush = plain("newBrush", tr("New &brush mask"), "K");
    newLinear = plain("newLinear", tr("New &linear gradient"), "M");
    newRadial = plain("newRadial", tr("New radial &gradient"), "Shift+M");
    maskOverlay = toggle("maskOverlay", tr("Mask &overlay"), "O", "eye");
    largerBrush = plain("largerBrush", tr("Larger brush"), "]");
    smallerBrush = plain("smallerBrush", tr("Smaller brush"), "[");
    softerBrush = plain("softerBrush", tr("Softer brush"), "}");
    harderBrush = plain("harderBrush", tr("Harder brush"), "{");
    deleteSelected = plain("deleteSelected", tr("Delete"), "Del; Backspace");

    zoomToggle = plain("zoomToggle", tr("Fit or 100%"), "Z");
    zoomFit = plain("zoomFit", tr("&Fit"), "Ctrl+0");
    zoomActual = plain("zoomActual", tr("&100%"), "Ctrl+1");
    zoomIn = plain("zoomIn", tr("Zoom &in"), "Ctrl++; Ctrl+=");
    zoomOut = plain("zoomOut", tr("Zoom &out"), "Ctrl+-");

    before = toggle("before", tr("&Before"), "\\", "before");
    sideBySide = toggle("sideBySide", tr("&Side by side"), "Y", "side-by-side");
    clipping = toggle("clipping", tr("&Clipping warning"), "J", "clipping");
    focusPeaking = toggle("focusPeaking", tr("Focus pea&king"), "Shift+J", "focus");
    hidePanels = toggle("hidePanels", tr("&Hide panels"), "Tab");
    fullScreen = toggle("fullScreen", tr("F&ull screen"), "F; F11");

    selfTest = plain("selfTest", tr("Run se&lf-test"));
    failures = plain("failures", tr("OpenCL &failures…"));
    tryAgain = plain("tryAgain", tr("Try OpenCL &again"));
    tryAgain->setIconText(tr("Try again"));

    findCommand = plain("findCommand", tr("Find a &command…"), "Ctrl+K");
    shortcuts = plain("shortcuts", tr("&Keyboard shortcuts"), "F1; ?");
    tourOnward = plain("tourOnward", tr("Next of all controls"), "Ctrl+Tab");
    tourBack = plain("tourBack", tr("Previous of all controls"), "Ctrl+Shift+Tab; Ctrl+Shift+Backtab");
    systemReport = plain("systemReport", tr("Copy &system report"));
    about = plain("about", tr("&About Calotype"));
    addHelp();
}

/// For tooltips and the command search.
void Actions::addHelp() const {
    const std::initializer_list<std::pair<QAction*, QString>> helps{
        {open, tr("Opens a photo with its folder. The original is never changed.")},
        {openFolder, tr("Shows a folder's photos as a grid. There is no import.")},
        {openSample, tr("Opens a photo to try the tools on.")},
        {exportPhoto, tr("Saves the edited picture as a new file, such as a JPEG.")},
        {undo, tr("Takes back the last step. The history keeps it.")},
        {redo, tr("Brings back the step that was undone.")},
        {applyAuto, tr("Sets them from the picture, as one step.")},
        {resetAll, tr("Returns the photo to how it first opened. That can be undone.")},
        {preferences, tr("The device, its memory and the language.")},
        {crop, tr("Cuts away the edges, and rotates or straightens the picture.")},
        {pick, tr("Removes a colour cast: click something that should be grey.")},
        {swapCrop, tr("Swaps the width and the height of the crop.")},
        {finishTool, tr("Keeps the changes, and puts the tool away.")},
        {retouch, tr("Covers dust and blemishes with another part of the picture.")},
        {masks, tr("Changes only a part of the picture.")},
        {maskOverlay, tr("Tints the part that the mask covers. It is not exported.")},
        {before, tr("Shows the photo as it first opened, with your crop.")},
        {sideBySide, tr("Shows the photo before and after your edit.")},
        {clipping, tr("Paints clipped highlights red and clipped shadows blue. It is not exported.")},
        {focusPeaking, tr("Paints sharp edges green. It is not exported.")},
        {selfTest, tr("Check each OpenCL kernel against the CPU")},
        {failures, tr("All that has gone wrong with OpenCL since Calotype started")},
        {tryAgain, tr("Start the OpenCL device afresh")},
        {systemReport, tr("Copies versions, devices and their failures, for a bug report.")}};
    for (const auto& [action, help] : helps) {
        action->setWhatsThis(help);
        action->setToolTip(help);
    }
}

} // namespace calotype::gui
