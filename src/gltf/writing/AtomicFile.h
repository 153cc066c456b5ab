#pragma once

#include <QByteArray>
#include <QString>

#include <span>

namespace sandbox::gltf {

/// The file that writing to `path` would change: the end of a chain of links, whether or not it exists yet.
QString followLinks(const QString& path);

/// Throws FileError, with no place, if something other than a regular file is at `path`.
void requireRegularOutput(const QString& path);

/// Atomic: the file holds either what it held before, or all of `pieces`. It keeps its mode, and its owner and group
/// as far as the system lets this user set them. Throws FileError, with no place.
void writeFile(const QString& path, std::span<const QByteArray> pieces);

} // namespace sandbox::gltf
