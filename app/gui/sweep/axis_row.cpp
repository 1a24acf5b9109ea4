#include "app/gui/sweep/axis_row.h"

#include "app/gui/controls/slider_scale.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"
#include "engine/document/names.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

#include <cmath>

namespace calotype::gui {

namespace {

QLabel* dimAxisLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(text, parent);
    label->setProperty("dim", true);
    return label;
}

void includeCurrentValue(std::vector<Value>& values, double current, bool mayReplace) {
    const auto offset = [current](const Value& value) {
        return std::get<double>(value) - current;
    };
    const auto before = std::ranges::adjacent_find(
        values, [&](const Value& a, const Value& b) { return offset(a) * offset(b) < 0; });
    if (before == values.end())
        return;
    if (mayReplace && values.size() > 2)
        *std::ranges::min_element(values.begin() + 1, values.end() - 1, {},
                                  [&](const Value& value) { return std::abs(offset(value)); }) = current;
    else
        values.insert(before + 1, current);
}

} // namespace

QString sweptValueLabel(const Param& param, const Value& value) {
    if (const std::optional<Float> slider = sliderOf(param))
        return valueText(*slider, std::get<double>(value));
    if (const auto* choice = std::get_if<Choice>(&param))
        return tableText(
            std::ranges::find(choice->options, std::get<std::string>(value), &Option::key)->title);
    return std::get<bool>(value) ? AxisRow::tr("On") : AxisRow::tr("Off");
}

AxisRow::AxisRow(const Registry& registry, const QString& title, QString none, QWidget* parent)
    : QWidget(parent),
      registry_(registry),
      none_(std::move(none)),
      parameters_(new DropDown(this)),
      range_(new QWidget(this)),
      fromField_(makeEnd("from", tr("The first value"), from_)),
      toField_(makeEnd("to", tr("The last value"), to_)),
      count_(new QSpinBox(range_)) {
    parameters_->setObjectName("parameter");
    parameters_->setAccessibleName(title);
    parameters_->setToolTip(none_.isEmpty() ? tr("The parameter to try. You can also right-click its slider.")
                                            : tr("A second parameter makes a grid. You can also right-click "
                                                 "its slider with Shift held."));
    parameters_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    parameters_->setMinimumContentsLength(8);
    parameters_->setMaximumWidth(fontMetrics().averageCharWidth() * 46);
    count_->setObjectName("count");
    count_->setRange(2, 25);
    count_->setKeyboardTracking(false);
    count_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    count_->setAlignment(Qt::AlignRight);
    count_->setToolTip(tr("How many values to try"));
    count_->setAccessibleName(count_->toolTip());

    auto* fields = new QHBoxLayout(range_);
    fields->setContentsMargins(0, 0, 0, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{dimAxisLabel(tr("from"), range_), fromField_,
                                                           dimAxisLabel(tr("to"), range_), toField_,
                                                           dimAxisLabel(tr("steps"), range_), count_})
        fields->addWidget(widget);
    QSizePolicy steady(QSizePolicy::Fixed, QSizePolicy::Fixed);
    steady.setRetainSizeWhenHidden(true);
    range_->setSizePolicy(steady);

    QLabel* heading = dimAxisLabel(title, this);
    heading->setMinimumWidth(fontMetrics().averageCharWidth() * 7);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(heading);
    row->addWidget(parameters_, 1);
    row->addWidget(range_);
    row->addStretch();

    connect(parameters_, &QComboBox::activated, this, [this] {
        widen();
        Q_EMIT changed();
        Q_EMIT picked();
    });
    connect(count_, &QSpinBox::valueChanged, this, [this] {
        typed_ = true;
        Q_EMIT changed();
    });
}

QLineEdit* AxisRow::makeEnd(const char* name, const QString& tip, double& end) {
    auto* field = new QLineEdit(range_);
    field->setObjectName(name);
    field->setToolTip(tip);
    field->setAccessibleName(tip);
    field->setAlignment(Qt::AlignRight);
    field->setFixedWidth(fontMetrics().horizontalAdvance("-00000.00") + 4);
    connect(field, &QLineEdit::editingFinished, this, [this, field, &end] {
        const std::optional<Float> slider = chosen() ? sliderOf(*chosen()->param) : std::nullopt;
        if (!slider || !field->isModified())
            return;
        end = typedValue(*slider, field->text()).value_or(end);
        typed_ = true;
        showRange();
        Q_EMIT changed();
    });
    return field;
}

const SweepAxis* AxisRow::chosen() const {
    const int index = parameters_->currentIndex() - (none_.isEmpty() ? 0 : 1);
    return index >= 0 ? &offered_[index] : nullptr;
}

void AxisRow::offer(const Edit& edit) {
    std::vector<SweepAxis> axes;
    for (const Instance& instance : edit.instances) {
        const Module* module = registry_.find(instance.id);
        for (const Param& param : module ? std::span(module->params) : std::span<const Param>()) {
            if (isSweepable(param))
                axes.push_back({.instance = instance.name, .module = module, .param = &param});
        }
    }
    if (axes == offered_)
        return;
    const QVariant before = parameters_->currentData();
    offered_ = std::move(axes);
    parameters_->clear();
    if (!none_.isEmpty())
        parameters_->addItem(none_);
    for (const SweepAxis& each : offered_) {
        const QString module = toQt(instanceTitle(registry_, each.module->id, each.instance));
        const bool plain = titleOf(*each.param) == each.module->title;
        parameters_->addItem(plain ? module : tr("%1: %2").arg(module, tableText(titleOf(*each.param))),
                             toQt(each.name()));
    }
    const int kept = parameters_->findData(before);
    parameters_->setCurrentIndex(std::max(kept, 0));
    if (kept <= 0)
        widen();
}

void AxisRow::choose(const std::string& instance, std::string_view key) {
    parameters_->setCurrentIndex(std::max(parameters_->findData(toQt(instance) + '.' + toQt(key)), 0));
    widen();
}

void AxisRow::setCount(int count) {
    const QSignalBlocker silent(count_);
    count_->setValue(count);
}

void AxisRow::widen() {
    const std::optional<Float> slider = chosen() ? sliderOf(*chosen()->param) : std::nullopt;
    range_->setVisible(slider.has_value());
    if (!slider)
        return;
    typed_ = false;
    from_ = slider->slider.min;
    to_ = slider->slider.max;
    showRange();
}

void AxisRow::narrowAround(const SweepAxis& axis, int index) {
    if (!limitOf(*axis.param))
        return;
    typed_ = false;
    from_ = std::get<double>(axis.values[std::max(index - 1, 0)]);
    to_ = std::get<double>(axis.values[std::min<std::size_t>(index + 1, axis.values.size() - 1)]);
    showRange();
}

void AxisRow::showRange() {
    const int decimals = sliderOf(*chosen()->param)->decimals;
    fromField_->setText(numberText(from_, decimals));
    toField_->setText(numberText(to_, decimals));
}

std::optional<SweepAxis> AxisRow::axis(const Edit& edit) const {
    if (!chosen())
        return std::nullopt;
    SweepAxis axis = *chosen();
    const std::optional<Float> slider = sliderOf(*axis.param);
    int count = count_->value();
    // No finer than the slider itself can be set.
    if (slider)
        count =
            std::min<double>(count, std::round(std::abs(to_ - from_) * std::pow(10, slider->decimals)) + 1);
    axis.values = valuesAcross(*axis.module, *axis.param, from_, to_, count);
    if (slider)
        includeCurrentValue(axis.values, edit.find(axis.instance)->values.number(slider->key), !typed_);
    return axis;
}

} // namespace calotype::gui
