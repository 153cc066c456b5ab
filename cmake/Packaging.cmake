# The install rules, and the Debian package that `cpack -G DEB` makes of them in the build folder.
set(sandbox_doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/sandbox-editor)

# The editor looks for the importer in its own folder.
install(TARGETS sandbox-editor sandbox-editor-import)
install(FILES LICENSE DESTINATION ${sandbox_doc_folder} RENAME copyright)
install(FILES README.md CHANGELOG.md DESTINATION ${sandbox_doc_folder})
install(DIRECTORY docs DESTINATION ${sandbox_doc_folder})

if(APPLE OR NOT UNIX)
    return()
endif()

# The entry's name is the one given to QGuiApplication::setDesktopFileName.
install(FILES packaging/sandbox-editor.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES resources/icons/sandbox-editor.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
install(FILES packaging/invalid.sandbox_editor.SandboxEditor.metainfo.xml
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
install(FILES packaging/sandbox-editor.1 packaging/sandbox-editor-import.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/completion.bash
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions RENAME sandbox-editor)
install(FILES packaging/completion.zsh
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/zsh/site-functions RENAME _sandbox-editor)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sandbox-editor)
set(CPACK_PACKAGE_CONTACT "Sandbox Editor authors <maintainers@sandbox-editor.invalid>")
set(CPACK_PACKAGE_DESCRIPTION
"Sandbox Editor opens a glTF scene and lets you move, grab, drop and scatter
its props, which collide and come to rest as real things do. Its subcommands
describe, convert, render, simulate, settle, scatter and check scenes without
a display.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/DebianLayout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

# dpkg-shlibdeps finds what is linked, including the exact version of Qt's private ABI. The lists add what is loaded
# at run time. The xcb platform and the SVG plugins come in the packages of Qt's linked libraries.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    libqt6opengl6             # holds the eglfs platform, which `render` uses where there is no display
    qt6-qpa-plugins
    qt6-wayland
    qt6-image-formats-plugins # WebP textures
    qt6-translations-l10n     # the standard dialogs and buttons
    "libegl-mesa0 | libegl-vendor"
    libgl1-mesa-dri
    hicolor-icon-theme)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS
    "mesa-vulkan-drivers | vulkan-icd"
    fonts-noto-cjk)           # the Japanese translation
include(CPack)
