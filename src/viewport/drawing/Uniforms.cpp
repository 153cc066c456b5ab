#include "viewport/drawing/Uniforms.h"

#include "viewport/drawing/RendererResources.h"

namespace sandbox {
namespace {

constexpr double gridStrengthOfGround = 0.4; // as a share of the world's grid

void setShadows(FrameUniforms& u, RendererResources& r, const Vec3& eye)
{
    // The eye's own place across the rays goes into the cascades' centres, where doubles can take it out.
    Mat4 toSun = r.shadows.toSun(eye);
    const Vec2 across(toSun[3]);
    toSun[3].x = toSun[3].y = 0;
    u.toSun = toSun;
    u.cascades.fill({1e9, 1e9, 1, 0});
    for (std::size_t i = 0; const ShadowPlan::Cascade& cascade : r.shadows.cascades())
        u.cascades[i++] = {cascade.centre - across, 1 / cascade.halfWidth, cascade.texel()};
    const double side = r.targets.kept(Targets::Kept::SunShadows).texture->pixelSize().width();
    u.atlas = {ShadowPlan::resolution / side, 1 / side, -(toSun * Vec4(r.lighting.towardSun, 0)).z, 0};
}

void setLights(FrameUniforms& u, RendererResources& r, const Vec3& eye)
{
    const Lighting& lighting = r.lighting;
    u.sunDirection = {lighting.towardSun, 0};
    u.sunColour = {lighting.sunColour, std::exp2(lighting.ambience.exposure)};
    std::ranges::transform(lighting.ambient, u.ambient.begin(), [](const Vec3& light) { return Vec4(light, 0); });
    const double rowShare = static_cast<double>(LampShadowPlan::resolution) /
                            r.targets.kept(Targets::Kept::LampShadows).texture->pixelSize().height();
    const Environment* sky = lighting.ambience.environment.get();
    u.rich = {lighting.lamps.size(), rowShare, sky ? 1 : 0, sky ? std::log2(sky->height) : 0};
    for (std::size_t i = 0; const Lamp& lamp : lighting.lamps) {
        u.lamps[i++] = {lamp.position.value_or(eye) - eye, 1 / lamp.range};
        u.lamps[i++] = {lamp.colour, lamp.position ? 1 : 0};
        u.lamps[i++] = {lamp.direction, 0};
        u.lamps[i++] = {lamp.cone, r.lampShadows.rowOf(lamp), 0};
    }
}

void setRays(FrameUniforms& u, const Shot& shot)
{
    const double pixel = shot.camera.heightAt(1) / shot.size.height();
    const Vec2 corner =
        Vec2(shot.region.x() - shot.size.width() / 2.0, shot.size.height() / 2.0 - shot.region.y()) * pixel;
    const Quat rotation = shot.camera.rotation();
    const bool isParallel = shot.camera.isOrthographic();
    u.rayOrigin = {rotation * Vec3(corner, isParallel ? 0 : -1), 0};
    u.rayAcross = {rotation * Vec3(pixel, 0, 0), pixel};
    u.rayDown = {rotation * Vec3(0, -pixel, 0), 0};
    u.backward = isParallel ? Vec4(-shot.camera.forward(), 0) : Vec4(0, 0, 0, 1);
}

} // namespace

FrameUniforms FrameUniforms::of(RendererResources& resources, const Shot& shot)
{
    const Vec3& eye = shot.camera.position;
    FrameUniforms u{};
    setShadows(u, resources, eye);
    setLights(u, resources, eye);
    setRays(u, shot);
    const auto [height, ownPitch] = Grid::of(shot.placed).value_or(Grid{eye.y, 1});
    const double pitch = shot.gridPitch > 0 ? shot.gridPitch : ownPitch;
    const Vec2 inGrid = glm::mod(Vec2(eye.x, eye.z), pitch * 10);
    u.ground = {inGrid.x, height - eye.y, inGrid.y, pitch};
    u.grid = {shot.gridPitch > 0 ? 1 : gridStrengthOfGround, shot.pixelRatio, 0, 0};
    const QRect& area = resources.occlusion.area();
    u.occlusion = {shot.region.x() - area.x(), shot.region.y() - area.y(), area.width() - 1, area.height() - 1};
    return u;
}

} // namespace sandbox
