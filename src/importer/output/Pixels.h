#pragma once

#include <QImage>

namespace sandbox::importer {

/// Null unless the bytes really are an image, so that a model cannot have a private file copied into the output.
/// A TGA has no signature, and is only tried where `name` says so.
QImage decodeImage(const QByteArray& bytes, const QString& name);
QByteArray encodePng(const QImage& image);

/// Whether a bump map holds directions, and not heights.
bool isNormalMap(const QImage& image);
/// Whether nearly every pixel is solid or clear, as on a leaf, and some are clear.
bool isCutOut(const QImage& image);
bool usesAlpha(const QImage& image);

/// `colour`, or white if it is null, with the alpha of `opacity`, or its brightness if it uses none.
QImage withOpacity(const QImage& colour, const QImage& opacity);
/// The one map that glTF has for both. One of them may be null.
QImage packMetalAndRoughness(const QImage& metal, const QImage& roughness);

} // namespace sandbox::importer
