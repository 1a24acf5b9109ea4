#include "app/gui/panels/asset_problem_label.h"

#include "app/gui/editor/asset_watch.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"

#include <QLabel>
#include <QVBoxLayout>

namespace calotype::gui {

QWidget* assetProblemLabel(const AssetWatch& watch, const std::string& instance, QWidget* parent) {
    auto* frame = new QWidget(parent);
    auto* label = new QLabel(frame);
    label->setObjectName("problem");
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // A long path must not widen the panel.
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(theme::gutter, 0, theme::gutter, 4);
    layout->addWidget(label);
    const auto follow = [&watch, instance, frame, label] {
        const QString problem = watch.problemOf(instance);
        label->setText(problem);
        label->setToolTip(plainTip(problem));
        frame->setVisible(!problem.isEmpty());
    };
    QObject::connect(&watch, &AssetWatch::changed, frame, follow);
    follow();
    return frame;
}

} // namespace calotype::gui
