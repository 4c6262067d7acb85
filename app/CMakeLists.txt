pkg_check_modules(CGIF REQUIRED IMPORTED_TARGET cgif)
pkg_check_modules(SPEEXDSP REQUIRED IMPORTED_TARGET speexdsp)

# QScintilla ships no CMake or pkg-config file.
find_library(QSCINTILLA qscintilla2_qt6 REQUIRED)

aula8_add_layer(aula8_app EXCLUDE "/app/main\\.cpp$")
set_target_properties(aula8_app PROPERTIES AUTOMOC ON)
target_link_libraries(aula8_app
    PUBLIC aula8_lessons Qt6::Widgets Qt6::Concurrent Qt6::Multimedia Qt6::Svg ${QSCINTILLA}
    PRIVATE PkgConfig::CGIF PkgConfig::SPEEXDSP)
target_precompile_headers(aula8_app PRIVATE <QtWidgets>)
aula8_embed(aula8_app resources icons style syntax)
qt_add_lrelease(aula8_app TS_FILES ${PROJECT_SOURCE_DIR}/resources/translations/aula8_es.ts OPTIONS -silent
    QM_FILES_OUTPUT_VARIABLE catalogues)
qt_add_resources(aula8_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

add_executable(aula8 main.cpp)
target_link_libraries(aula8 PRIVATE aula8_app)
