add_library(sandbox_options INTERFACE)
target_include_directories(sandbox_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(sandbox_options INTERFACE
    QT_NO_KEYWORDS QT_NO_FOREACH SANDBOX_VERSION="${PROJECT_VERSION}")
if(MSVC)
    target_compile_options(sandbox_options INTERFACE /W3 /WX /utf-8)
else()
    target_compile_options(sandbox_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual -Werror
        -Wno-missing-field-initializers -fno-math-errno -fno-semantic-interposition)
endif()
if(SANDBOX_SANITIZE)
    target_compile_options(sandbox_options INTERFACE -g1 -fsanitize=${SANDBOX_SANITIZE} -fno-sanitize-recover=all)
    target_link_options(sandbox_options INTERFACE -fsanitize=${SANDBOX_SANITIZE})
endif()

# Makes the static library sandbox_NAME from the C++ files of src/NAME.
function(sandbox_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "PUBLIC;PRIVATE;PRECOMPILE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(sandbox_${name} STATIC ${sources})
    target_link_libraries(sandbox_${name} PUBLIC sandbox_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    set_target_properties(sandbox_${name} PROPERTIES AUTOMOC ${arg_MOC})
    if(arg_PRECOMPILE)
        target_precompile_headers(sandbox_${name} PRIVATE ${arg_PRECOMPILE})
    endif()
endfunction()
