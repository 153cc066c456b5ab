find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(sandbox_test_support STATIC
    support/BackendTest.cpp support/Desk.cpp support/Pictures.cpp support/Scenes.cpp support/Workbench.cpp)
set_target_properties(sandbox_test_support PROPERTIES AUTOMOC ON)
target_include_directories(sandbox_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sandbox_test_support PUBLIC sandbox_launch Qt6::Test PkgConfig::Sdl TBB::tbb)
target_compile_definitions(sandbox_test_support PUBLIC SANDBOX_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SANDBOX_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
target_precompile_headers(sandbox_test_support PRIVATE
    <QtTest> <QtWidgets> <future> <random> <nlohmann/json.hpp> <glm/gtc/quaternion.hpp>)

# Each test in window/ gets an X server of its own, so they can run side by side.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} core/*.cpp window/*.cpp)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(REMOVE_ITEM tests window/TestProgram.cpp) # drives X11 from outside
endif()
add_custom_target(window-tests)
foreach(source ${tests})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE sandbox_test_support)
    target_precompile_headers(${name} REUSE_FROM sandbox_test_support)
    add_dependencies(${name} sandbox-editor)
    if(source MATCHES "^window/" AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
        add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/scripts/with-display $<TARGET_FILE:${name}>)
    else()
        add_test(NAME ${name} COMMAND ${name})
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 600
        ENVIRONMENT "LC_ALL=C.UTF-8;LANGUAGE=en;XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache/${name}")
    if(source MATCHES "^window/")
        set_tests_properties(${name} PROPERTIES LABELS window)
        add_dependencies(window-tests ${name})
    endif()
endforeach()

if(SANDBOX_FUZZ)
    add_executable(fuzz-reader fuzz/FuzzReader.cpp)
    target_link_libraries(fuzz-reader PRIVATE sandbox_gltf)
    target_link_options(fuzz-reader PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzz-reader OBJECT fuzz/FuzzReader.cpp) # so that it is always compiled and linted
    target_link_libraries(fuzz-reader PRIVATE sandbox_gltf)
endif()
