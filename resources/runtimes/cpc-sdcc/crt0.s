; Where a C program starts on the CPC, after RUN"NAME.
;
; The firmware's own stack has room for only 256 bytes, so the program gets one that grows down towards its variables.
; Above it lie the shapes of characters 240 to 255, and then the memory that the disc system may claim.

STACK_TOP = 0xA67C

        .area   _CODE

        ld      sp, #STACK_TOP
        ld      hl, #s__DATA            ; C promises that variables with no initial value start at zero.
        ld      bc, #l__DATA
clear_variables:
        ld      a, b
        or      c
        jr      z, cleared
        ld      (hl), #0
        inc     hl
        dec     bc
        jr      clear_variables
cleared:
        call    initialise
        call    _main

; void exit(int status). Returning would reset the machine and wipe the screen, so the program waits here instead.
_exit::
        ei
        halt
        jr      _exit

; The linker gathers every module's start-up code between these two.
        .area   _GSINIT
initialise:
        .area   _GSFINAL
        ret

        .area   _DATA
