; Where a C program starts on the Spectrum. BASIC calls it with RANDOMIZE USR, and gets control back when main returns.
;
; The program goes on using BASIC's stack, just below it in memory. IY is never touched: fifty times a second the ROM
; interrupts to read the keyboard, and finds its variables through IY.

SYSTEM_VARIABLES = 0x5C3A

        .area   _CODE

        ld      (basic_stack), sp
        exx
        ld      (basic_hl), hl          ; BASIC needs HL' as it left it.
        exx
        call    clear_variables
        call    initialise
        call    _main

; void exit(int status)
_exit::
        ld      sp, (basic_stack)
        exx
        ld      hl, (basic_hl)
        exx
        ld      iy, #SYSTEM_VARIABLES   ; In case the program's own assembly changed it.
        im      1
        ei
        ret

; C promises that variables with no initial value start at zero. The others are loaded with their values in place.
clear_variables:
        ld      hl, #s__DATA
        ld      bc, #l__DATA
next_byte:
        ld      a, b
        or      c
        ret     z
        ld      (hl), #0
        cpi                             ; HL + 1, BC - 1
        jr      next_byte

basic_stack:
        .dw     0
basic_hl:
        .dw     0

; The linker gathers every module's start-up code between these two.
        .area   _GSINIT
initialise:
        .area   _GSFINAL
        ret

        .area   _DATA
