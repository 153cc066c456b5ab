#pragma once

#include "base/Error.h"

#include <QCoreApplication>

namespace sandbox::gltf {

/// The translation context of this folder's messages.
struct File {
    Q_DECLARE_TR_FUNCTIONS(File)
};

/// Reads "place: cause", where the place is a file or a JSON pointer. Wrapping one in another gives both.
class FileError : public Error {
public:
    FileError(const QString& place, const QString& cause) : Error(place.isEmpty() ? cause : place + ": " + cause) {}
};

} // namespace sandbox::gltf
