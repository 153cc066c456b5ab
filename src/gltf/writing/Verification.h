#pragma once

#include "gltf/format/Package.h"

namespace sandbox::gltf {

/// Throws FileError, with no place, if the reader would refuse an edited package. It runs the reader itself, but
/// leaves out pixels and vertices, which no edit changes.
void requireReadable(const Package& package);

/// The same, for the package's JSON once it is text.
void requireReadable(QByteArrayView text);

} // namespace sandbox::gltf
