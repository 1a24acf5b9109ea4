#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace calotype {

struct Photo;

/// A kind of file that modules work with, such as a LUT. The class that it loads holds it as `type`.
struct AssetType {
    /// In place of a path: made-up contents, so that a module can be tried without a file.
    static constexpr std::string_view trialName = "<trial>";

    std::string_view title;    ///< For a file dialog's filter.
    std::string_view patterns; ///< Such as "*.cube *.png".
    /// Throws FileError.
    std::shared_ptr<const void> (*read)(const std::string& path) = nullptr;
    std::shared_ptr<const void> (*trial)() = nullptr;
    bool isForRaws = false; ///< Other pictures do not read it, so they cannot miss it.
};

/// The file's contents, or null for an empty path or a photo with no use for it. A relative path starts at
/// the photo's folder. A file is read again only when it has changed. Any thread may call it. Throws
/// FileError.
std::shared_ptr<const void> loadAsset(const AssetType& type, const Photo& photo, const std::string& path);

/// A path that means the same from anywhere.
std::string anchoredAssetPath(const std::string& path, const std::string& folder);

} // namespace calotype
