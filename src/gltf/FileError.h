#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace sandbox {

/// A failure to tell the user about, in a whole translated sentence. Thrown before anything has changed.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

namespace gltf {

/// The translation context of this folder's messages.
struct File {
    Q_DECLARE_TR_FUNCTIONS(File)
};

/// Reads "place: cause", where the place is a file or a JSON pointer. Wrapping one in another gives both.
class FileError : public Error {
public:
    FileError(const QString& place, const QString& cause) : Error(place.isEmpty() ? cause : place + ": " + cause) {}
};

} // namespace gltf
} // namespace sandbox
