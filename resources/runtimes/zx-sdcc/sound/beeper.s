ROM_BEEPER  = 0x03B5                    ; DE = cycles, HL = period. It changes IX, and turns interrupts on.
BORDCR      = 23624                     ; The border's colour, times 8.
SPEAKER     = 0b00010000

        .area   _DATA
speaker_position:
        .ds     1

        .area   _CODE

; void bit_beep(int cycles, int period)
_bit_beep::
        call    fetch_two_ints
        ex      de, hl
        ld      a, i                    ; The parity flag now says whether interrupts are on.
        jp      pe, play
        ld      a, i                    ; A Z80 says no if one comes at that very moment, so ask twice.
play:
        push    af
        push    ix
        call    ROM_BEEPER
        pop     ix
        pop     af
        ret     pe
        di
        ret

; void bit_click(void). The speaker and the border share a port.
_bit_click::
        ld      hl, #speaker_position
        ld      a, (hl)
        xor     #SPEAKER
        ld      (hl), a
        ld      a, (BORDCR)
        rra
        rra
        rra
        and     #7
        or      (hl)
        out     (0xFE), a
        ret
