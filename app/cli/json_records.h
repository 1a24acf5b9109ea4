#pragma once

#include "engine/render/timing.h"

#include <nlohmann/json.hpp>

// The parts that the commands' JSON is made of.

namespace calotype::cli {

using Json = nlohmann::ordered_json;

/// File names and Exif strings need not be valid UTF-8.
std::string printed(const Json& json);

/// For facts that are an empty text or 0 where they are unknown.
template <class Fact>
Json orNull(const Fact& fact) {
    return fact == Fact() ? Json() : Json(fact);
}

double toMicroseconds(double ms);
const char* deviceKey(DeviceKind device);

Json failureRecord(const DeviceFailure& failure);
/// With one more time, under `extraKey`, unless that is null.
Json timingRecord(const Timing& timing, const char* extraKey = nullptr, double extraMs = 0);

} // namespace calotype::cli
