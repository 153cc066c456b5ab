#pragma once

#include "content/Modelling.h"

namespace sandbox::content {

/// Rolling hills around a level clearing at height 0.
class Terrain {
public:
    explicit Terrain(unsigned seed) : m_offset(Vec2(seed % 251, seed / 251 % 251) * 1.37 + 0.31) {}

    double heightAt(double x, double z) const;
    Model model() const;

private:
    Vec2 m_offset;
};

} // namespace sandbox::content
