# Assembles our CPC firmware, and builds it into the given library.
function(aula8_add_cpc_firmware library)
    set(source ${PROJECT_SOURCE_DIR}/resources/firmware/cpc)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/cpc_firmware)
    file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${source}/*)
    foreach(model cpc464 cpc6128)
        set(image ${folder}/${model}.cpp)
        add_custom_command(OUTPUT ${image}
            COMMAND ${CMAKE_COMMAND} -D MODEL=${model} -D FOLDER=${folder} -P ${source}/build.cmake
            DEPENDS ${inputs}
            COMMENT "Assembling the ${model} firmware"
            VERBATIM)
        target_sources(${library} PRIVATE ${image})
        set_source_files_properties(${image} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endforeach()
endfunction()
