#pragma once

#include "app/gui/controls/control.h"
#include "engine/params/param.h"

class QAbstractButton;

namespace calotype::gui {

/// Chooses a module's file, or steps through the others in its folder.
class AssetControl : public Control {
    Q_OBJECT

public:
    AssetControl(const Asset& param, QWidget* parent);
    void display(const Values& values, bool active) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QStringList patterns() const;
    void choose();
    void step(int by);
    void adopt(const QString& path);
    void showName();

    Asset param_;
    QString path_;
    QAbstractButton* name_;
    QList<QAbstractButton*> needingFile_;
};

} // namespace calotype::gui
