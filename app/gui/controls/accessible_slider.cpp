#include "app/gui/controls/accessible_slider.h"

#include "app/gui/controls/slider.h"
#include "app/gui/controls/slider_scale.h"

#include <QAccessibleWidget>

#include <cmath>

namespace calotype::gui {

namespace {

class AccessibleSlider : public QAccessibleWidget, public QAccessibleValueInterface {
public:
    explicit AccessibleSlider(Slider& slider)
        : QAccessibleWidget(&slider, QAccessible::Slider), slider_(slider) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        if (type == QAccessible::ValueInterface)
            return static_cast<QAccessibleValueInterface*>(this);
        return QAccessibleWidget::interface_cast(type);
    }

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Value ? valueText(slider_.param(), slider_.value())
                                          : QAccessibleWidget::text(kind);
    }

    QVariant currentValue() const override { return slider_.value(); }
    QVariant minimumValue() const override { return slider_.param().slider.min; }
    QVariant maximumValue() const override { return slider_.param().slider.max; }
    QVariant minimumStepSize() const override { return std::pow(10.0, -slider_.param().decimals); }

    void setCurrentValue(const QVariant& value) override {
        if (std::isfinite(value.toDouble()))
            slider_.enter(withinLimit(slider_.param(), value.toDouble()));
    }

private:
    Slider& slider_;
};

} // namespace

void makeSlidersAccessible() {
    QAccessible::installFactory([](const QString&, QObject* object) -> QAccessibleInterface* {
        auto* slider = qobject_cast<Slider*>(object);
        return slider != nullptr ? new AccessibleSlider(*slider) : nullptr;
    });
}

} // namespace calotype::gui
