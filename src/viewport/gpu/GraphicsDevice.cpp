#include "viewport/gpu/GraphicsDevice.h"

#include "viewport/gpu/Rhi.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

#include <mutex>

#if QT_CONFIG(vulkan) && __has_include(<vulkan/vulkan.h>)
#define SANDBOX_HAS_VULKAN
#include <QVulkanFunctions>
#include <QVulkanInstance>
#include <private/qrhivulkan_p.h>
#endif

#if QT_VERSION < QT_VERSION_CHECK(6, 6, 0)
#include <private/qrhigles2_p.h>
#ifdef SANDBOX_HAS_VULKAN
#include <private/qrhivulkan_p_p.h>
#endif
#if defined(Q_OS_WIN)
#include <private/qrhid3d11_p.h>
#elif defined(Q_OS_MACOS)
#include <private/qrhimetal_p.h>
#endif
#endif

#ifdef Q_OS_LINUX
#define EGL_NO_X11
#include <EGL/egl.h>
#endif

namespace sandbox {
namespace {

QSurfaceFormat openGlFormat()
{
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    if (QOpenGLContext::openGLModuleType() == QOpenGLContext::LibGL) {
        format.setRenderableType(QSurfaceFormat::OpenGL);
        format.setVersion(3, 3);
        format.setProfile(QSurfaceFormat::CoreProfile);
    }
    return format;
}

bool drawsOnCpu(const QRhiDriverInfo& info)
{
    // OpenGL gives no type, only a name.
    return info.deviceType == QRhiDriverInfo::CpuDevice || info.deviceName.contains("llvmpipe") ||
           info.deviceName.contains("softpipe");
}

std::shared_ptr<QOpenGLContext> createContext(const QSurfaceFormat& format)
{
#ifdef Q_OS_LINUX
    // Qt would look for a configuration that can draw to a window, and without a display there is none.
    if (qgetenv("EGL_PLATFORM") == "surfaceless" && QGuiApplication::platformName() == "eglfs") {
        EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
        const std::array wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_RED_SIZE, 8,
                                EGL_NONE};
        const std::array version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
        EGLConfig config = nullptr;
        EGLint count = 0;
        if (!eglBindAPI(EGL_OPENGL_API) || !eglChooseConfig(display, wanted.data(), &config, 1, &count) || count == 0)
            return nullptr;
        EGLContext native = eglCreateContext(display, config, EGL_NO_CONTEXT, version.data());
        return {QNativeInterface::QEGLContext::fromNative(native, display), [=](QOpenGLContext* context) {
                    delete context;
                    eglDestroyContext(display, native);
                }};
    }
#endif
    auto context = std::make_shared<QOpenGLContext>();
    context->setFormat(format);
    return context->create() ? context : nullptr;
}

#ifdef SANDBOX_HAS_VULKAN
/// One for all devices that exist at a time, or null. Qt 6.4 frees every device's memory through the instance that
/// it saw last, even when that one is gone.
std::shared_ptr<QVulkanInstance> sharedVulkanInstance()
{
    static std::mutex mutex;
    static std::weak_ptr<QVulkanInstance> inUse;
    const std::scoped_lock lock(mutex);
    if (std::shared_ptr<QVulkanInstance> instance = inUse.lock())
        return instance;
    auto instance = std::make_shared<QVulkanInstance>();
    // Newer versions of Qt use device extensions that need more than Vulkan 1.0, which is the default.
    instance->setApiVersion(std::min(instance->supportedApiVersion(), QVersionNumber(1, 2)));
    instance->setExtensions(QRhiVulkanInitParams::preferredInstanceExtensions());
    if (!instance->create())
        return nullptr;
    inUse = instance;
    return instance;
}

/// Qt's own pass would load the depth, but declare its layout undefined, which lets a GPU discard it. So this takes
/// Qt's pass that clears, and exchanges its Vulkan object for one that loads.
std::unique_ptr<QRhiRenderPassDescriptor> newVulkanKeptDepthPass(QRhi& rhi, const QRhiTextureRenderTarget& target)
{
    const std::unique_ptr<QRhiTextureRenderTarget> clearing(rhi.newTextureRenderTarget(target.description()));
    std::unique_ptr<QRhiRenderPassDescriptor> pass(clearing->newCompatibleRenderPassDescriptor());
    if (!pass)
        return nullptr;
    auto& native = static_cast<QVkRenderPassDescriptor&>(*pass);

    VkAttachmentDescription& depth = native.attDescs.first();
    depth.loadOp = VK_ATTACHMENT_LOAD_OP_LOAD;
    depth.storeOp = VK_ATTACHMENT_STORE_OP_STORE;
    depth.initialLayout = VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL; // QRhi's barrier before a pass gives this
    const VkSubpassDescription subpass{.pipelineBindPoint = VK_PIPELINE_BIND_POINT_GRAPHICS,
                                       .pDepthStencilAttachment = &native.dsRef};
    const VkRenderPassCreateInfo info{.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                      .attachmentCount = 1,
                                      .pAttachments = &depth,
                                      .subpassCount = 1,
                                      .pSubpasses = &subpass,
                                      .dependencyCount = static_cast<std::uint32_t>(native.subpassDeps.size()),
                                      .pDependencies = native.subpassDeps.constData()};

    const auto& handles = *static_cast<const QRhiVulkanNativeHandles*>(rhi.nativeHandles());
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    QVulkanDeviceFunctions& vulkan = *handles.inst->deviceFunctions(handles.dev); // it may be a QRhiWidget's
#else
    QVulkanDeviceFunctions& vulkan = *sharedVulkanInstance()->deviceFunctions(handles.dev);
#endif
    VkRenderPass loading = VK_NULL_HANDLE;
    if (vulkan.vkCreateRenderPass(handles.dev, &info, nullptr, &loading) != VK_SUCCESS)
        return nullptr;
    vulkan.vkDestroyRenderPass(handles.dev, std::exchange(native.rp, loading), nullptr);
    return pass;
}
#endif

} // namespace

QStringList GraphicsDevice::backends()
{
    QStringList names;
#if defined(Q_OS_WIN)
    names << "d3d11";
#elif defined(Q_OS_MACOS)
    names << "metal";
#endif
    names << "opengl";
#ifdef SANDBOX_HAS_VULKAN
    names << "vulkan";
#endif
    return names;
}

std::shared_ptr<QOffscreenSurface> GraphicsDevice::newSurface()
{
    auto surface = std::make_shared<QOffscreenSurface>();
    surface->setFormat(openGlFormat());
    surface->create();
    return surface;
}

GraphicsDevice::GraphicsDevice(const QString& backend, std::shared_ptr<QOffscreenSurface> surface)
    : m_surface(std::move(surface))
{
    const QStringList names = backend.isEmpty() ? backends() : QStringList{backend};
    for (const QString& name : names) {
        tryBackend(name);
        m_backend = name;
        if (m_rhi && m_rhi->isFeatureSupported(QRhi::Instancing)) {
            m_isSoftware = drawsOnCpu(m_rhi->driverInfo());
            return;
        }
        m_rhi.reset();
    }
    throw GraphicsError(
        GraphicsError::tr("No working graphics driver was found (tried: %1). Install your graphics card's "
                          "driver or, on Debian and Ubuntu, the packages libgl1-mesa-dri and "
                          "mesa-vulkan-drivers.")
            .arg(names.join(", ")));
}

GraphicsDevice::~GraphicsDevice() = default;

void GraphicsDevice::tryBackend(const QString& name)
{
    if (name == "opengl") {
        QRhiGles2InitParams params;
        params.format = openGlFormat();
        m_context = createContext(params.format);
        if (!m_context || !m_context->isValid())
            return;
        params.fallbackSurface = m_surface.get();
        QRhiGles2NativeHandles handles;
        handles.context = m_context.get();
        m_rhi.reset(QRhi::create(QRhi::OpenGLES2, &params, {}, &handles));
    }
#ifdef SANDBOX_HAS_VULKAN
    if (name == "vulkan") {
        m_vulkan = sharedVulkanInstance();
        QRhiVulkanInitParams params;
        params.inst = m_vulkan.get();
        if (m_vulkan)
            m_rhi.reset(QRhi::create(QRhi::Vulkan, &params));
    }
#endif
#if defined(Q_OS_WIN)
    if (QRhiD3D11InitParams params; name == "d3d11")
        m_rhi.reset(QRhi::create(QRhi::D3D11, &params));
#elif defined(Q_OS_MACOS)
    if (QRhiMetalInitParams params; name == "metal")
        m_rhi.reset(QRhi::create(QRhi::Metal, &params));
#endif
}

std::unique_ptr<QRhiRenderPassDescriptor> newKeptDepthPass([[maybe_unused]] QRhi& rhi, QRhiTextureRenderTarget& target)
{
#ifdef SANDBOX_HAS_VULKAN
    if (rhi.backend() == QRhi::Vulkan)
        return newVulkanKeptDepthPass(rhi, target);
#endif
    return std::unique_ptr<QRhiRenderPassDescriptor>(target.newCompatibleRenderPassDescriptor());
}

void allowDrawingWithoutDisplay()
{
#ifdef Q_OS_LINUX
    const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        (platform.isEmpty() || platform == "offscreen")) {
        // Qt's plain EGL platform, kept away from the console, the input devices and the frame buffer.
        for (const auto& [name, value] : {std::pair("QT_QPA_PLATFORM", "eglfs"),
                                          {"EGL_PLATFORM", "surfaceless"},
                                          {"QT_QPA_EGLFS_INTEGRATION", "none"},
                                          {"QT_QPA_EGLFS_FB", "/dev/null"},
                                          {"QT_QPA_EGLFS_DISABLE_INPUT", "1"},
                                          {"QT_QPA_EGLFS_HIDECURSOR", "1"},
                                          {"QT_QPA_PRESERVE_CONSOLE_STATE", "1"},
                                          {"QT_QPA_NO_SIGNAL_HANDLER", "1"}})
            qputenv(name, value);
    }
#endif
}

} // namespace sandbox
