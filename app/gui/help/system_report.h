#pragma once

#include <QString>

class QScreen;

namespace calotype::gui {

class DeviceSettings;
class FailureLog;

/// For a bug report, and so in English: versions, screen, devices and what has gone wrong with them. It names
/// no photo.
QString systemReport(const DeviceSettings& settings, const FailureLog& failures, const QScreen& screen);

} // namespace calotype::gui
