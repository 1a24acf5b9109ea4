#include "app/gui/controls/make_controls.h"

#include "app/gui/controls/asset_control.h"
#include "app/gui/controls/crop_control.h"
#include "app/gui/controls/curve_editor.h"
#include "app/gui/controls/grid_editor.h"
#include "app/gui/controls/simple_controls.h"
#include "app/gui/controls/slider.h"
#include "app/gui/controls/slider_scale.h"
#include "app/gui/editor/crop_values.h"
#include "app/gui/style/wording.h"

namespace calotype::gui {

namespace {

/// Returns null for a parameter that an earlier control has taken.
struct ControlMaker {
    const Module& module;
    const Values& initial;
    QWidget* parent;

    Control* operator()(const Float& param) const {
        return new Slider(param, initial.number(param.key), parent);
    }
    Control* operator()(const Int& param) const { return (*this)(asFloat(param)); }
    Control* operator()(const Bool& param) const { return new BoolControl(param, parent); }
    Control* operator()(const Choice& param) const { return new ChoiceControl(param, parent); }
    Control* operator()(const Grid& param) const { return new GridEditor(param, parent); }
    Control* operator()(const Asset& param) const { return new AssetControl(param, parent); }
    Control* operator()(const Box&) const { return new CropControl(module, parent); }

    Control* operator()(const Curve& param) const {
        std::vector<Curve> curves;
        for (const Param& each : module.params) {
            if (const auto* curve = std::get_if<Curve>(&each))
                curves.push_back(*curve);
        }
        return param.key == curves.front().key ? new CurveEditor(curves, parent) : nullptr;
    }
};

} // namespace

std::vector<Control*> makeControls(const Module& module, const Values& initial, QWidget* parent) {
    const Box* box = boxOf(module);
    std::vector<Control*> controls;
    for (const Param& param : module.params) {
        const std::string_view key = keyOf(param);
        if (box && (key == box->turnKey || key == box->flipHorizontalKey || key == box->flipVerticalKey))
            continue;
        if (Control* control = std::visit(ControlMaker{module, initial, parent}, param)) {
            control->setObjectName(toQt(key));
            controls.push_back(control);
        }
    }
    return controls;
}

} // namespace calotype::gui
