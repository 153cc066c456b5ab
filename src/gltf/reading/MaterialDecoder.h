#pragma once

#include "gltf/reading/MeshDecoder.h"

namespace sandbox::gltf {

/// Whether to decode pixels. Work that draws nothing only checks the images' headers.
enum class Images { Decode, Skip };

/// The file's materials, then the default one. Images are decoded on all cores.
Materials decodeMaterials(const Package& package, Accessors& accessors, Images images, QStringList& notices,
                          Task& task);

/// Whether the bytes begin like an image, and state no size for which a file would be refused.
bool isAcceptableImage(QByteArrayView bytes);

} // namespace sandbox::gltf
