sandbox_layer(base PUBLIC Qt6::Core Qt6::Concurrent)
sandbox_layer(scene PUBLIC glm::glm Threads::Threads)
sandbox_layer(gltf
    PUBLIC sandbox_base sandbox_scene nlohmann_json::nlohmann_json
    PRIVATE Qt6::Gui PkgConfig::Draco meshoptimizer::meshoptimizer TBB::tbb
    PRECOMPILE <QCoreApplication> <QDir> <nlohmann/json.hpp> <glm/gtc/quaternion.hpp>)
sandbox_layer(physics
    PUBLIC sandbox_scene
    PRIVATE PkgConfig::Bullet meshoptimizer::meshoptimizer TBB::tbb)
target_compile_options(sandbox_physics PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3 -fno-trapping-math>)
sandbox_layer(viewport MOC
    PUBLIC sandbox_base sandbox_scene Qt6::Widgets
    PRIVATE Qt6::GuiPrivate meshoptimizer::meshoptimizer
    PRECOMPILE <QWidget> <QPainter> <glm/gtc/quaternion.hpp> ${CMAKE_CURRENT_SOURCE_DIR}/viewport/gpu/Rhi.h)
sandbox_add_shaders(sandbox_viewport)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(OpenGL REQUIRED COMPONENTS EGL)
    target_link_libraries(sandbox_viewport PRIVATE OpenGL::EGL)
endif()
sandbox_layer(content PUBLIC sandbox_gltf PRIVATE meshoptimizer::meshoptimizer)
sandbox_layer(document MOC PUBLIC sandbox_gltf Qt6::Gui)
sandbox_layer(commands
    PUBLIC sandbox_document sandbox_physics
    PRECOMPILE <QCoreApplication> <nlohmann/json.hpp> <glm/gtc/quaternion.hpp>)
sandbox_layer(session MOC PUBLIC sandbox_commands)
sandbox_layer(state MOC PUBLIC sandbox_base sandbox_scene Qt6::Gui)
sandbox_add_translations(sandbox_state)
sandbox_layer(interaction MOC
    PUBLIC sandbox_session sandbox_state
    PRECOMPILE <QUndoStack> <QCoreApplication> <nlohmann/json.hpp> <glm/gtc/quaternion.hpp>)
sandbox_layer(toolbar MOC PUBLIC sandbox_state Qt6::Widgets PRIVATE Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(sandbox_toolbar icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
sandbox_layer(cli PUBLIC sandbox_commands sandbox_content sandbox_viewport
    PRIVATE TBB::tbb
    PRECOMPILE <QCommandLineParser> <nlohmann/json.hpp> <glm/gtc/quaternion.hpp>)
sandbox_layer(app MOC
    PUBLIC sandbox_content sandbox_interaction sandbox_toolbar sandbox_viewport
    PRIVATE Qt6::GuiPrivate PkgConfig::MuParser PkgConfig::Sdl
    PRECOMPILE <QtWidgets> <QtConcurrentRun> <future> <nlohmann/json.hpp> <glm/gtc/quaternion.hpp>)
qt_add_resources(sandbox_app style PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/style.qss)
sandbox_layer(launch PUBLIC sandbox_app sandbox_cli)

add_executable(sandbox-editor main.cpp)
target_link_libraries(sandbox-editor PRIVATE sandbox_launch)
add_dependencies(sandbox-editor sandbox-editor-import)

file(GLOB_RECURSE importer_sources CONFIGURE_DEPENDS importer/*.cpp importer/*.h)
add_executable(sandbox-editor-import ${importer_sources})
target_link_libraries(sandbox-editor-import PRIVATE sandbox_options sandbox_scene PkgConfig::Assimp PkgConfig::Stb Qt6::Gui
    Threads::Threads glm::glm meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json)
