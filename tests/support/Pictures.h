#pragma once

#include "scene/Camera.h"

#include <QImage>

namespace sandbox::test {

inline constexpr int mostUnseen = 40; ///< Levels of 255, summed over red, green and blue.

/// In levels of 255, where a picture shows this point.
Vec3 colourAt(const QImage& picture, const Camera& camera, const Vec3& point);

/// The share of pixels that differ visibly, in two pictures of one size.
double visibleDifference(const QImage& a, const QImage& b);

/// The share that differ visibly even from any blend of the nine nearest in the other picture. An edge that has moved
/// by less than a pixel does not count.
double differenceBeyondEdges(const QImage& a, const QImage& b, int unseen = mostUnseen);

/// For `initTestCase_data()`: runs every test once for each backend, which the global column `backend` names.
void addBackendRows();

/// While it lives, Vulkan devices are made under the validation layer, if that is installed. One at a time.
class VulkanValidation {
public:
    VulkanValidation();
    ~VulkanValidation();
    VulkanValidation(const VulkanValidation&) = delete;
    VulkanValidation& operator=(const VulkanValidation&) = delete;

    /// What the layer has found, on any thread, since the last call. One error a line.
    static QString takeErrors();
    /// Makes a harmless call that breaks a rule. Returns false if there is no layer to notice it.
    static bool provokeError();
};

} // namespace sandbox::test
