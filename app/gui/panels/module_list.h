#pragma once

#include "app/gui/panels/module_search.h"
#include "engine/schedule/scheduler.h"

#include <QDeadlineTimer>
#include <QScrollArea>
#include <QTimer>

#include <map>

class QAbstractButton;
class QLabel;

namespace calotype::gui {

class Editor;
class ModulePanel;
class ModuleSection;

/// A panel for each instance of the edit: the everyday ones on top, and the others in sections.
class ModuleList : public QScrollArea {
    Q_OBJECT

public:
    ModuleList(Editor& editor, QWidget* parent);

    /// A button above the everyday sliders, before those added earlier.
    void addEverydayAction(QAction* action, Qt::ToolButtonStyle style);
    /// That section's modules have a tool and a page of their own. A search that finds one offers this
    /// action.
    void addToolAction(Section section, QAction* action);
    /// Shows only what the query finds. An empty one brings all back, folded as it was.
    void search(const QString& query);
    /// Gives the keyboard to the first control that was found.
    void focusFound();
    /// Gives it to the next header or control in sight, or with -1 to the one before.
    void moveFocus(int direction);

    /// Ends any search, unfolds the instance, and gives the keyboard to that parameter's control.
    void goTo(const std::string& instance, std::string_view key);
    /// In the order of their sections' rows.
    std::vector<const Instance*> listedInstances() const;
    QString sectionTitle(const Instance& instance) const;

    /// After a photo opens, the panels of folded sections are made a few at a time.
    bool isComplete() const { return !filling_.isActive(); }

    void showTiming(const Timing& timing);
    void setHistogram(const Histogram& histogram);
    /// The same, but a module that is on and has a curve gets the histogram of its input.
    void setHistograms(const Overview& overview);

Q_SIGNALS:
    /// The search is in the user's way, and should end.
    void searchDismissed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addSections();
    void addHeadersButton();
    ModuleSection& sectionOf(const Instance& instance) const;
    std::vector<QWidget*> keyboardStops() const;
    void discardPanels(const std::function<bool(const std::string&)>& unwanted);
    ModulePanel* addPanel(const Instance& instance, ModuleSection& section, int row);
    void showEdit();
    /// Once the deadline has passed, it leaves making panels that cannot be seen for later.
    void showEditUntil(QDeadlineTimer deadline);
    void complete();
    void showTool();
    void showFound();

    Editor& editor_;
    ModuleSection* everyday_ = nullptr;
    std::map<Section, ModuleSection*> sections_;
    std::map<Section, QWidget*> toolButtons_;
    std::vector<ModuleSection*> fromTheTop_;
    std::map<std::string, ModulePanel*> panels_; ///< By instance.
    QAbstractButton* everydayHeaders_ = nullptr;
    QLabel* nothingFound_ = nullptr;
    QString query_;
    std::optional<int> scrollBeforeCrop_;
    QTimer filling_;
    // For panels that are yet to come.
    Timing timing_;
    std::optional<Overview> overview_;
};

} // namespace calotype::gui
