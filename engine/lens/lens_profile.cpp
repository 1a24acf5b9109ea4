#include "engine/lens/lens_profile.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace calotype {

namespace {

struct TextField {
    const char* key;
    std::string LensProfile::* text;
};

struct TermsField {
    const char* key;
    Numbers LensProfile::* terms;
    std::size_t most;
    double largest;

    bool accepts(const LensProfile& profile) const {
        const Numbers& given = profile.*terms;
        return given.size() <= most &&
               std::ranges::all_of(given, [&](double term) { return std::abs(term) <= largest; });
    }
};

constexpr std::array textFields{TextField{"choice", &LensProfile::choice},
                                TextField{"shot", &LensProfile::shot}, TextField{"name", &LensProfile::name}};
constexpr std::array termsFields{TermsField{"distortion", &LensProfile::distortion, 6, 10},
                                 TermsField{"red", &LensProfile::red, 3, 0.05},
                                 TermsField{"blue", &LensProfile::blue, 3, 0.05},
                                 TermsField{"vignetting", &LensProfile::vignetting, 3, 100}};

bool isPlausible(const LensProfile& profile) {
    return !profile.choice.empty() &&
           std::ranges::all_of(termsFields, [&](const TermsField& field) { return field.accepts(profile); });
}

/// Throws for a member of the wrong type.
LensProfile profileFromJson(const nlohmann::ordered_json& json) {
    LensProfile profile{.isFisheye = json.value("fisheye", false)};
    for (const TextField& field : textFields)
        profile.*field.text = json.value(field.key, profile.*field.text);
    for (const TermsField& field : termsFields)
        profile.*field.terms = json.value(field.key, Numbers());
    return profile;
}

} // namespace

std::optional<LensProfile> LensProfile::from(const Value& value) {
    std::optional<LensProfile> profile;
    if (const auto* text = std::get_if<std::string>(&value))
        profile = LensProfile{.choice = *text};
    if (const auto* object = std::get_if<Opaque>(&value)) {
        try {
            profile = profileFromJson(nlohmann::ordered_json::parse(object->json));
        } catch (const nlohmann::json::exception&) {
            return std::nullopt;
        }
    }
    return profile && isPlausible(*profile) ? profile : std::nullopt;
}

std::optional<Value> LensProfile::toValue() const {
    if (!isPlausible(*this))
        return std::nullopt;
    nlohmann::ordered_json json;
    for (const TextField& field : textFields) {
        if (!(this->*field.text).empty())
            json[field.key] = this->*field.text;
    }
    if (isFisheye)
        json["fisheye"] = true;
    for (const TermsField& field : termsFields) {
        // Seven decimals are a thousandth of a pixel, and keep the sidecar readable.
        for (const double term : this->*field.terms)
            json[field.key].push_back(std::round(term * 1e7) / 1e7 + 0.0);
    }
    return Opaque{json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
}

bool LensProfile::hasNumbers() const {
    return std::ranges::any_of(termsFields,
                               [&](const TermsField& field) { return !(this->*field.terms).empty(); });
}

} // namespace calotype
