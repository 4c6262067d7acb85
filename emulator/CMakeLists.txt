pkg_check_modules(LIBSPECTRUM REQUIRED IMPORTED_TARGET GLOBAL libspectrum)

aula8_add_layer(aula8_emulator)
target_link_libraries(aula8_emulator PRIVATE PkgConfig::LIBSPECTRUM)

include(cpc/firmware/firmware.cmake)
aula8_add_cpc_firmware(aula8_emulator)
