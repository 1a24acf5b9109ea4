#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace calotype {

// File structures are put together in strings.

inline std::string littleEndian(std::uint64_t value, int width) {
    std::string bytes(width, '\0');
    for (int i = 0; i < width; ++i)
        bytes[i] = static_cast<char>(value >> (8 * i));
    return bytes;
}

inline std::string bigEndian(std::uint64_t value, int width) {
    const std::string bytes = littleEndian(value, width);
    return {bytes.rbegin(), bytes.rend()};
}

inline std::uint64_t fromLittleEndian(std::string_view bytes) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
        value |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    return value;
}

inline std::uint64_t fromBigEndian(std::string_view bytes) {
    return fromLittleEndian(std::string(bytes.rbegin(), bytes.rend()));
}

inline std::string_view asCharacters(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

} // namespace calotype
