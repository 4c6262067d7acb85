file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench ${sources})
target_compile_definitions(bench PRIVATE AULA8_SOURCE_DIR="${PROJECT_SOURCE_DIR}" AULA8_PROGRAM="$<TARGET_FILE:aula8>")
target_link_libraries(bench PRIVATE aula8_app)

# The editors are timed in the real window, driven as their tests drive it.
add_executable(editors_bench editors/editors_bench.cpp ../app/ide.cpp ../app/assets/drawing_ide.cpp)
target_compile_definitions(editors_bench PRIVATE AULA8_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(editors_bench PRIVATE aula8_app Qt6::Test)
