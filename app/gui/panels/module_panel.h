#pragma once

#include "app/gui/controls/control.h"
#include "app/gui/panels/module_search.h"
#include "engine/document/edit.h"

#include <vector>

class QAbstractButton;

namespace calotype::gui {

class Editor;
class FoldHeader;

/// One instance of a module: a header with its time and buttons, over controls made from its table.
/// The widget is named as the instance is.
class ModulePanel : public QWidget {
    Q_OBJECT

public:
    ModulePanel(Editor& editor, const Module& module, const std::string& instance, QWidget* parent);

    /// True of the first control that a search has found by its own name.
    static constexpr const char* foundProperty = "found";

    QString title() const;
    /// Whether it differs from the default look.
    bool isChanged() const;
    /// Whether it is on, and does more than decode.
    bool isInUse() const;
    bool lacksFile() const;

    /// Takes it out of the window, and deletes it soon.
    void discard();
    /// Leaves only the controls, except during a search.
    void setBare(bool bare);
    /// Unfolds it, unless the user has folded it.
    void openAtFirst();
    /// Unfolds it, and gives the keyboard to that parameter's control, or else to its first.
    void focusOn(std::string_view key);
    /// Shows only what was found, unfolded. Null brings back how it was.
    void showFound(const SearchResult* found);
    void display(const Instance& instance);
    void showTool(const Tool& tool);
    void showTime(const ModuleTime& time);
    void setHistogram(const Histogram& histogram);

protected:
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void showHeader();
    void showControls(const std::vector<std::string_view>& keys);
    void toggleAlone();
    void showRareButtons(bool hovered);
    void showMenu(QPoint at);
    void offerSweep(Control& control);
    void change(const Values& values);
    void addButtons();
    void addControls(QWidget* body);
    QAbstractButton* addButton(const char* icon, const QString& tip, const std::function<void()>& action);

    Editor& editor_;
    const Module& module_;
    std::string name_;
    Instance initial_;
    std::optional<Instance> shown_;
    const Module* replacement_ = nullptr;
    bool bare_ = false;
    bool searching_ = false;
    FoldHeader* header_;
    QAbstractButton* eye_ = nullptr;
    QAbstractButton* presets_ = nullptr;
    QAbstractButton* mask_ = nullptr;
    QAbstractButton* picker_ = nullptr;
    QAbstractButton* reset_ = nullptr;
    QAbstractButton* switch_ = nullptr;
    std::vector<Control*> controls_;
};

} // namespace calotype::gui
