#pragma once

#include <cstdint>

namespace sandbox {

/// Which things line up with their neighbours by themselves.
enum class Magnet : std::uint8_t { Off, Pieces, Everything };

} // namespace sandbox
