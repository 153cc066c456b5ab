find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# Compiles translations/*.ts and embeds them in the target, under :/translations.
# It only reads the .ts files; scripts/update-translations is what rewrites them.
function(sandbox_add_translations target)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/translations)
    set(compiled)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        add_custom_command(OUTPUT ${folder}/${name}.qm
            COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
            COMMAND Qt6::lrelease -silent -nounfinished ${source} -qm ${folder}/${name}.qm
            DEPENDS ${source}
            VERBATIM)
        list(APPEND compiled ${folder}/${name}.qm)
    endforeach()
    qt_add_resources(${target} translations PREFIX /translations BASE ${folder} FILES ${compiled})
endfunction()
