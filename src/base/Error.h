#pragma once

#include <QString>

#include <stdexcept>

namespace sandbox {

/// A failure to tell the user about, in a whole translated sentence. Thrown before anything has changed.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// What to tell the user about any exception; by default, the one being handled.
QString describeFailure(const std::exception_ptr& failure = std::current_exception());

} // namespace sandbox
