#pragma once

#include <QString>

#include <exception>

namespace sandbox {

/// What to tell the user about any exception; by default, the one being handled.
QString describeFailure(const std::exception_ptr& failure = std::current_exception());

} // namespace sandbox
