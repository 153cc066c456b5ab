#pragma once

#include <optional>
#include <string>

namespace sandbox::physics {

/// Keeps the results of fitting from one run of the program to the next. Any thread may call it.
class FitStore {
public:
    virtual ~FitStore() = default;

    /// Exactly what was last stored under the key, or nothing.
    virtual std::optional<std::string> load(std::string_view key) = 0;
    /// May keep nothing.
    virtual void store(std::string_view key, std::string_view bytes) = 0;
};

} // namespace sandbox::physics
