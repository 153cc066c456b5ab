sandbox_layer(scene PUBLIC glm::glm Threads::Threads)
sandbox_layer(gltf
    PUBLIC sandbox_scene Qt6::Core nlohmann_json::nlohmann_json
    PRIVATE Qt6::Gui Qt6::Concurrent PkgConfig::Draco meshoptimizer::meshoptimizer
    PRECOMPILE <QCoreApplication> <QDir> <nlohmann/json.hpp> <glm/gtc/quaternion.hpp>)
sandbox_layer(physics
    PUBLIC sandbox_scene
    PRIVATE PkgConfig::Bullet meshoptimizer::meshoptimizer)
sandbox_layer(viewport MOC
    PUBLIC sandbox_scene Qt6::Widgets
    PRIVATE Qt6::GuiPrivate meshoptimizer::meshoptimizer
    PRECOMPILE <QWidget> <QPainter> <glm/gtc/quaternion.hpp> ${CMAKE_CURRENT_SOURCE_DIR}/viewport/Rhi.h)
sandbox_add_shaders(sandbox_viewport)

add_executable(sandbox-editor-import importer/main.cpp)
target_link_libraries(sandbox-editor-import PRIVATE sandbox_options PkgConfig::Assimp)
