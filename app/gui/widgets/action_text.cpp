#include "app/gui/widgets/action_text.h"

#include "app/gui/style/wording.h"

#include <QAction>
#include <QRegularExpression>

namespace calotype::gui {

QString withoutMnemonic(const QString& text) {
    // Chinese menus add the key in brackets.
    static const QRegularExpression mark(R"(\(&\w\)|&(.))");
    return QString(text).replace(mark, "\\1");
}

QString literalLabel(QString text) {
    return text.replace("&", "&&");
}

QString labelOf(const QAction& action) {
    // Qt's own short name would keep the brackets around a Chinese menu's key.
    const bool hasOwn = action.iconText() != QAction(action.text()).iconText();
    return hasOwn ? action.iconText() : withoutMnemonic(action.text());
}

QString keysOf(const QAction& action) {
    return action.shortcut().toString(QKeySequence::NativeText);
}

QString tipOf(const QAction& action) {
    QString tip = withoutMnemonic(action.text());
    if (!action.shortcut().isEmpty())
        tip += QString("  (%1)").arg(keysOf(action));
    return action.whatsThis().isEmpty() ? tip : plainTip(tip + '\n' + action.whatsThis());
}

} // namespace calotype::gui
