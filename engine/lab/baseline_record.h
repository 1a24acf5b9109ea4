#pragma once

#include "engine/lab/baseline.h"

#include <nlohmann/json.hpp>

#include <functional>

// What the two kinds of baseline share. Only for their own sources.

namespace calotype::baseline {

using Written = nlohmann::ordered_json;
using Read = nlohmann::json;

/// Writes the members after the format, the version, and what the request was.
void writeRecord(const std::filesystem::path& file, const RenderRequest& request, const std::string& version,
                 const Written& members, IfExists ifExists);

/// Checks the format and the request, lets `read` take the members, and returns the version.
std::string readRecord(const std::filesystem::path& file, const RenderRequest& request,
                       const std::function<void(const Read&)>& read);

Written labelRecord(const DeviceLabel& label);
DeviceLabel readLabel(const Read& record);
double readMilliseconds(const Read& record, const char* key);

/// 16 hexadecimal digits.
std::string fingerprintOf(const PixelBuffer& pixels);

} // namespace calotype::baseline
