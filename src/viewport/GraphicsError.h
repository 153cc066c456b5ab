#pragma once

#include <QCoreApplication>

#include <stdexcept>

namespace sandbox {

/// Nothing can be drawn. The message is for the user.
class GraphicsError : public std::runtime_error {
    Q_DECLARE_TR_FUNCTIONS(GraphicsError)

public:
    explicit GraphicsError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

} // namespace sandbox
