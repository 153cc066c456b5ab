#pragma once

#include "base/Error.h"

#include <QCoreApplication>

namespace sandbox {

/// Nothing can be drawn. The message is for the user.
class GraphicsError : public Error {
    Q_DECLARE_TR_FUNCTIONS(GraphicsError)

public:
    using Error::Error;
};

} // namespace sandbox
