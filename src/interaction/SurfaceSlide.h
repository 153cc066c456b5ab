#pragma once

#include "scene/Camera.h"
#include "scene/building/Landing.h"

namespace sandbox {

/// Slides a thing over the surfaces around it. The pointer steers the point where it touches, from wherever on the
/// thing it was pressed, so a small movement of the one is a small movement of the other.
class SurfaceSlide {
public:
    struct Contact {
        Pose motion; ///< From where the thing started.
        Vec3 normal; ///< Of the plane in which it may be snapped.
    };

    /// The first two must outlive it.
    SurfaceSlide(const Cargo& cargo, const Site& site, const View& view, const Vec2& press);

    /// Nothing over the sky.
    std::optional<Contact> contactFor(const Vec2& pixel);

private:
    using Hit = PlacedObjects::Hit;

    Hit findAnchor() const;
    Hit planeAt(const Hit& hit) const;
    double liftOnto(const Vec3& normal) const;
    Contact onFloor(const Hit& hit) const;
    Contact onWall(const Hit& hit) const;

    const Cargo& m_cargo;
    const Site& m_site;
    View m_view;
    Hit m_anchor;                   ///< What it touched at the start.
    Vec2 m_offset;                  ///< From the pointer to that, on the screen.
    std::vector<ObjectId> m_hiding; ///< What was in front of it, which is looked through until the pointer leaves it.
};

} // namespace sandbox
