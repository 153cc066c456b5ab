sandbox_layer(scene PUBLIC glm::glm Threads::Threads)
sandbox_layer(gltf
    PUBLIC sandbox_scene Qt6::Core nlohmann_json::nlohmann_json
    PRIVATE Qt6::Gui Qt6::Concurrent PkgConfig::Draco meshoptimizer::meshoptimizer
    PRECOMPILE <QCoreApplication> <QDir> <nlohmann/json.hpp> <glm/gtc/quaternion.hpp>)

add_executable(sandbox-editor-import importer/main.cpp)
target_link_libraries(sandbox-editor-import PRIVATE sandbox_options PkgConfig::Assimp)
