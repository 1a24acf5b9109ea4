#pragma once

#include "engine/params/values.h"

#include <nlohmann/json.hpp>

// Between Values and JSON. Only for this folder's sources: stored_file.h has what others need.

namespace calotype {

using Json = nlohmann::ordered_json;

/// Takes comments, and refuses a key that comes twice. Throws Error, with a cause that reads well after a
/// file's name.
Json parseJson(std::string_view text);

/// What no other type of Value can hold becomes Opaque.
Value valueOf(const Json& json);
/// An object's members, among which lists of objects become Records.
Values paramsOf(const Json& object);

/// Leaves the members that the object has already.
void addMembers(Json& object, const Values& values);
Json objectOf(const Values& values);

/// Gives the first `levels` of nesting a line for each item, and keeps the rest on one.
std::string laidOut(const Json& json, int levels = 0, const std::string& indent = "");

} // namespace calotype
