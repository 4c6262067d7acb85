find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

# A layer is a static library of every source below the calling folder, but for those that match EXCLUDE.
function(aula8_add_layer name)
    cmake_parse_arguments(LAYER "" "EXCLUDE" "" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    if(LAYER_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${LAYER_EXCLUDE})
    endif()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    aula8_refuse_upward_includes(${sources})
    aula8_rerun_moc_for(${name} ${sources})
endfunction()

# AUTOMOC looks for new sources only when a CMake file changes, so the list of them is kept in one.
function(aula8_rerun_moc_for name)
    file(CONFIGURE OUTPUT ${name}_sources.cmake CONTENT "# ${ARGN}\n" @ONLY)
    include(${CMAKE_CURRENT_BINARY_DIR}/${name}_sources.cmake)
endfunction()

# All layers share one include root, so the linker alone would miss a header-only dependency that points upwards.
function(aula8_refuse_upward_includes)
    set(layers emulator compilers lessons app tests)
    get_filename_component(layer ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    list(FIND layers ${layer} position)
    math(EXPR position "${position} + 1")
    list(SUBLIST layers ${position} -1 above)
    list(JOIN above "|" above)
    foreach(source ${ARGN})
        file(STRINGS ${source} upward REGEX "^#include \"(${above})/")
        if(upward)
            message(FATAL_ERROR "${source} depends on a layer above its own: ${upward}")
        endif()
    endforeach()
endfunction()

# Builds each given folder of `base` into the program, where QFile finds it as ":/<folder>/...".
function(aula8_embed target base)
    foreach(folder ${ARGN})
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${base}/${folder}/*)
        if(files)
            qt_add_resources(${target} ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR}/${base} FILES ${files})
        endif()
    endforeach()
endfunction()
