#pragma once

#include <cstdint>

// docs/files.md states these for users.
namespace sandbox::gltf::limits {

inline constexpr int jsonDepth = 200;
inline constexpr std::int64_t jsonBytes = std::int64_t{2} << 30;
inline constexpr std::int64_t fileBytes = (std::int64_t{4} << 30) - 1; ///< What a GLB header can state.
inline constexpr std::int64_t nodes = 4'000'000;
inline constexpr int imageSide = 16384;
inline constexpr int drawnImageSide = 4096;
inline constexpr std::int64_t drawnPixels = std::int64_t{192} << 20; ///< Of all of a file's images.
inline constexpr double coordinate = 1e12; ///< Metres; also bounds every other number that the editor uses.

/// Decoding may give this many bytes, plus `expansion` for each byte in the file.
inline constexpr std::int64_t decodedBytes = std::int64_t{256} << 20;
inline constexpr std::int64_t expansion = 400;

} // namespace sandbox::gltf::limits
