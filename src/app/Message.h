#pragma once

#include <QString>

#include <functional>

namespace sandbox {

/// Something to tell the user without stopping them. Always shown as plain text.
struct Message {
    enum class Kind {
        Hint,   ///< Goes away by itself.
        Notice, ///< Stays until dismissed.
        Failure ///< Stays, and also goes to standard error.
    };

    Kind kind;
    QString text;
    QString actionText;
    std::function<void()> action;
};

} // namespace sandbox
