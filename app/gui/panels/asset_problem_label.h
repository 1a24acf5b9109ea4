#pragma once

#include <string>

class QWidget;

namespace calotype::gui {

class AssetWatch;

/// Shows itself while the instance lacks a file, and says which.
QWidget* assetProblemLabel(const AssetWatch& watch, const std::string& instance, QWidget* parent);

} // namespace calotype::gui
