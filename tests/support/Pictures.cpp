#include "support/Pictures.h"

#include "viewport/gpu/GraphicsDevice.h"

#include <QTest>

#include <glm/glm.hpp>

#include <algorithm>
#include <mutex>

#if QT_CONFIG(vulkan) && __has_include(<vulkan/vulkan.h>)
#define SANDBOX_HAS_VULKAN
#include <QVulkanFunctions>
#include <QVulkanInstance>
#endif

namespace sandbox::test {
namespace {

constexpr const char* validationLayer = "VK_LAYER_KHRONOS_validation";

struct ValidationLog {
    std::mutex mutex;
    QStringList errors;
    QtMessageHandler nextHandler = nullptr;
};

ValidationLog& validationLog()
{
    static ValidationLog log;
    return log;
}

/// Qt passes the layer's reports on as debug messages.
void noteValidationErrors(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    ValidationLog& log = validationLog();
    if (!message.contains("Validation Error") && !message.contains("VUID-"))
        return log.nextHandler(type, context, message);
    const std::scoped_lock lock(log.mutex);
    log.errors << message;
}

bool hasValidationLayer()
{
#ifdef SANDBOX_HAS_VULKAN
    return QVulkanInstance().supportedLayers().contains(validationLayer);
#else
    return false;
#endif
}

glm::ivec3 levelsAt(const QImage& picture, int x, int y)
{
    const QRgb colour = picture.pixel(std::clamp(x, 0, picture.width() - 1), std::clamp(y, 0, picture.height() - 1));
    return {qRed(colour), qGreen(colour), qBlue(colour)};
}

bool differVisibly(const glm::ivec3& a, const glm::ivec3& b, int unseen)
{
    const glm::ivec3 apart = glm::abs(a - b);
    return apart.r + apart.g + apart.b > unseen;
}

bool isUnlikeAllAround(const glm::ivec3& levels, const QImage& other, int x, int y, int unseen)
{
    glm::ivec3 low(255);
    glm::ivec3 high(0);
    for (int row = y - 1; row <= y + 1; ++row) {
        for (int column = x - 1; column <= x + 1; ++column) {
            low = glm::min(low, levelsAt(other, column, row));
            high = glm::max(high, levelsAt(other, column, row));
        }
    }
    return differVisibly(levels, glm::clamp(levels, low, high), unseen);
}

template <typename Test>
double shareOfPixels(const QImage& picture, const Test& counts)
{
    int count = 0;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            count += counts(x, y) ? 1 : 0;
    return static_cast<double>(count) / (picture.width() * picture.height());
}

} // namespace

Vec3 colourAt(const QImage& picture, const Camera& camera, const Vec3& point)
{
    const Vec2 pixel = View{camera, {picture.width(), picture.height()}}.project(point).value_or(Vec2(0));
    const QColor colour = picture.pixelColor(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    return {colour.red(), colour.green(), colour.blue()};
}

double visibleDifference(const QImage& a, const QImage& b)
{
    return shareOfPixels(a,
                         [&](int x, int y) { return differVisibly(levelsAt(a, x, y), levelsAt(b, x, y), mostUnseen); });
}

double differenceBeyondEdges(const QImage& a, const QImage& b, int unseen)
{
    return shareOfPixels(a, [&](int x, int y) {
        const glm::ivec3 inA = levelsAt(a, x, y);
        const glm::ivec3 inB = levelsAt(b, x, y);
        return differVisibly(inA, inB, unseen) &&
               (isUnlikeAllAround(inA, b, x, y, unseen) || isUnlikeAllAround(inB, a, x, y, unseen));
    });
}

void addBackendRows()
{
    QTest::addColumn<QString>("backend");
    for (const QString& backend : GraphicsDevice::backends())
        QTest::newRow(qPrintable(backend)) << backend;
}

VulkanValidation::VulkanValidation()
{
    validationLog().nextHandler = qInstallMessageHandler(noteValidationErrors);
    if (hasValidationLayer())
        qputenv("VK_INSTANCE_LAYERS", validationLayer);
}

VulkanValidation::~VulkanValidation()
{
    qunsetenv("VK_INSTANCE_LAYERS");
    qInstallMessageHandler(validationLog().nextHandler);
}

QString VulkanValidation::takeErrors()
{
    ValidationLog& log = validationLog();
    const std::scoped_lock lock(log.mutex);
    return std::exchange(log.errors, {}).join('\n');
}

bool VulkanValidation::provokeError()
{
#ifdef SANDBOX_HAS_VULKAN
    QVulkanInstance instance;
    if (!hasValidationLayer() || !instance.create())
        return false;
    std::uint32_t count = 1;
    VkPhysicalDevice device = VK_NULL_HANDLE;
    instance.functions()->vkEnumeratePhysicalDevices(instance.vkInstance(), &count, &device);
    if (!device)
        return false;
    constexpr VkImageUsageFlags noUsage = 0;
    VkImageFormatProperties properties{};
    instance.functions()->vkGetPhysicalDeviceImageFormatProperties(device, VK_FORMAT_R8G8B8A8_UNORM, VK_IMAGE_TYPE_2D,
                                                                   VK_IMAGE_TILING_OPTIMAL, noUsage, 0, &properties);
    return true;
#else
    return false;
#endif
}

} // namespace sandbox::test
