#pragma once

#include "content/Modelling.h"

// The built-in props, at true size.
namespace sandbox::content::props {

Model block(const Vec3& size, unsigned rgb, double roughness = 0.7);
Model ball(double radius, unsigned rgb);
Model cylinder();
Model cone();
Model bowl();
Model mug(unsigned rgb);
Model bottle();
Model apple(unsigned rgb);
Model book(unsigned rgb);
Model skittle();
Model barrel();
Model closedCrate();
Model openCrate();
Model table();
Model stool();
Model shelf();
Model tree();

inline constexpr double tableHeight = 0.76;
inline constexpr double bookThickness = 0.04;
inline constexpr double crateSide = 0.5;
inline constexpr unsigned pine = 0xD9B27C;
inline constexpr unsigned oak = 0xB07D4B;
inline constexpr unsigned walnut = 0x7A5233;

} // namespace sandbox::content::props
