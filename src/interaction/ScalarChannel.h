#pragma once

#include "interaction/Input.h"

#include <stdexcept>

namespace sandbox {

/// A number that eases toward a target, the same at any frame rate. Throws std::invalid_argument for any input that
/// is not finite, and for a negative rate or time.
class ScalarChannel {
public:
    explicit ScalarChannel(double rate, double value = 0)
        : m_rate(checked(rate, 0)), m_value(checked(value)), m_target(value)
    {
    }

    double value() const { return m_value; }
    double target() const { return m_target; }
    void setTarget(double target) { m_target = checked(target); }
    void snap(double value) { m_value = m_target = checked(value); }

    void update(Seconds delta)
    {
        constexpr double closeEnough = 1e-5;
        m_value += (m_target - m_value) * (1 - std::exp(-m_rate * checked(delta.count(), 0)));
        if (std::abs(m_target - m_value) < closeEnough)
            m_value = m_target;
    }

private:
    static double checked(double number, double least = -infinity)
    {
        if (!std::isfinite(number) || number < least)
            throw std::invalid_argument("a scalar channel takes finite numbers, and no negative rate or time");
        return number;
    }

    double m_rate; ///< Per second.
    double m_value;
    double m_target;
};

} // namespace sandbox
