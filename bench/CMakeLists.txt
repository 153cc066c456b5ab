# The baseline is Bullet as most programs use it, in single precision.
pkg_check_modules(StockBullet REQUIRED IMPORTED_TARGET bullet)
add_executable(bench-bullet StockBullet.cpp)
target_link_libraries(bench-bullet PRIVATE sandbox_options PkgConfig::StockBullet nlohmann_json::nlohmann_json)

add_executable(bench-editor EditorTimings.cpp)
target_link_libraries(bench-editor PRIVATE sandbox_test_support)

