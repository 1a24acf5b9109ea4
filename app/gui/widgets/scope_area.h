#pragma once

#include "app/gui/widgets/scope_view.h"
#include "engine/schedule/scheduler.h"

class QButtonGroup;
class QStackedLayout;
class QToolButton;

namespace calotype::gui {

class HeightGrip;
class HistogramView;
class Readout;

/// The histogram or one of the scopes, with the buttons that choose. Each remembers its own height.
class ScopeArea : public QWidget {
    Q_OBJECT

public:
    /// `footer` goes below the view.
    ScopeArea(QWidget* footer, QWidget* parent);

    void display(const Overview& overview);

Q_SIGNALS:
    /// On the histogram or a waveform, which show clipping.
    void clicked();

private:
    struct Choice {
        const char* name; ///< Of its icon, its button and its settings.
        QString title;
        QString help;
        int height;
        std::optional<ScopeView::Kind> scope;
    };

    QLayout* makeHeader();
    void choose(int index);

    std::vector<Choice> choices_;
    Readout* title_;
    QButtonGroup* buttons_;
    QToolButton* magnify_;
    QStackedLayout* views_;
    HistogramView* histogram_;
    ScopeView* scope_;
    HeightGrip* grip_;
};

} // namespace calotype::gui
