cmake_minimum_required(VERSION 3.22)
project(SandboxEditor VERSION 0.1.0 DESCRIPTION "Arrange glTF scenes by hand, with real physics" LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests and the benchmark" ON)
option(SANDBOX_FUZZ "Build the reader's libFuzzer target (needs Clang)" OFF)
set(SANDBOX_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Shaders.cmake)
include(cmake/Targets.cmake)

add_subdirectory(src)
