# Assembles the firmware of one model and writes its two ROMs as C++.
#   cmake -D MODEL=cpc6128 -D FOLDER=<where to build> -P build.cmake
cmake_minimum_required(VERSION 3.25)

find_program(ASSEMBLER sdasz80 REQUIRED)
find_program(LINKER sdldz80 REQUIRED)
find_program(MAKEBIN makebin REQUIRED)
set(work ${FOLDER}/${MODEL})

# The font is drawn in bands of eight characters; each becomes eight lines of assembly.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/text/font.txt rows REGEX "^[.#]")
list(LENGTH rows count)
if(NOT count EQUAL 256)
    message(FATAL_ERROR "font.txt has ${count} rows of pixels, but must have 256.")
endif()
string(REPLACE "." "0" rows "${rows}")
string(REPLACE "#" "1" rows "${rows}")
set(font "")
foreach(top RANGE 0 248 8)
    list(SUBLIST rows ${top} 8 band)
    foreach(left RANGE 0 63 9)
        foreach(row ${band})
            string(SUBSTRING ${row} ${left} 8 pixels)
            string(APPEND font "\t.db 0b${pixels}\n")
        endforeach()
    endforeach()
endforeach()
file(WRITE ${work}/font.inc "${font}")

macro(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${work} COMMAND_ERROR_IS_FATAL ANY OUTPUT_QUIET)
endmacro()
run(${ASSEMBLER} -I${CMAKE_CURRENT_LIST_DIR} -plo firmware.rel ${CMAKE_CURRENT_LIST_DIR}/${MODEL}.s)
run(${LINKER} -n -u -b MISSING=0x3000 -b HIGH=0x3500 -b FONT=0x3800 -b WORKSPACE=0xB100 -b UPPER=0xC000
    -i firmware.ihx firmware.rel)
run(${MAKEBIN} -s 65536 firmware.ihx firmware.bin)

file(READ ${work}/firmware.bin lower LIMIT 16384 HEX)
file(READ ${work}/firmware.bin upper OFFSET 49152 HEX)
string(REGEX REPLACE "(..)" "0x\\1," items "${lower}${upper}")
file(WRITE ${FOLDER}/${MODEL}.cpp "#include \"emulator/core/bytes.h\"
namespace aula8::cpc {
ByteView ${MODEL}Firmware() {
    static constexpr std::uint8_t image[] = {${items}};
    return image;
}
}
")
