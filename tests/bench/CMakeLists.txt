file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench ${sources})
target_compile_definitions(bench PRIVATE AULA8_SOURCE_DIR="${PROJECT_SOURCE_DIR}" AULA8_PROGRAM="$<TARGET_FILE:aula8>")
target_link_libraries(bench PRIVATE aula8_compilers)
