; The start of a .prg file: the address that LOAD puts it at, and a line of BASIC for RUN.

BASIC_START = $0801
SYS_TOKEN   = $9E

.segment "PRG_HEADER"
        .word BASIC_START

; 10 SYS entry. The linker works out the digits, but their number must be known before.
.macro sys_line entry, digits
        .import entry
        .word last_line
        .word 10
        .byte SYS_TOKEN
    .if digits = 5
        .byte <('0' + entry / 10000)
    .endif
        .byte <('0' + entry / 1000 .mod 10)
        .byte <('0' + entry / 100 .mod 10)
        .byte <('0' + entry / 10 .mod 10)
        .byte <('0' + entry .mod 10)
        .byte 0
last_line:
        .word 0
.endmacro

