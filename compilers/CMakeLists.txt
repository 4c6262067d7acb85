find_package(tomlplusplus REQUIRED GLOBAL)
pkg_check_modules(UNPACKERS REQUIRED IMPORTED_TARGET GLOBAL zlib libzstd)

aula8_add_layer(aula8_compilers)
set_target_properties(aula8_compilers PROPERTIES AUTOMOC ON)
target_compile_definitions(aula8_compilers PUBLIC AULA8_VERSION="${PROJECT_VERSION}")
target_link_libraries(aula8_compilers PUBLIC aula8_emulator Qt6::Core tomlplusplus::tomlplusplus PRIVATE PkgConfig::UNPACKERS)
target_precompile_headers(aula8_compilers PRIVATE <QtCore>)
aula8_embed(aula8_compilers resources coach runtimes templates)
