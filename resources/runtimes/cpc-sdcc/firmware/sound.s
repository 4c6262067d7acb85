; Sound.

SOUND_RESET         = 0xBCA7
SOUND_QUEUE         = 0xBCAA
SOUND_AMPL_ENVELOPE = 0xBCBC
SOUND_TONE_ENVELOPE = 0xBCBF
SOUND_SIZE          = 9

        .area   _CODE

; While the firmware runs, its ROM hides the first 16K, where the program is. So the sound is copied to the stack.
_sound_queue::
        call    fetch_two_ints
        push    ix                      ; The firmware changes it.
        ex      de, hl
        ld      hl, #-SOUND_SIZE
        add     hl, sp
        ld      sp, hl
        ex      de, hl
        ld      bc, #SOUND_SIZE
        ldir
        ld      h, b
        ld      l, c
        add     hl, sp
        call    SOUND_QUEUE
        sbc     a, a                    ; 0xFF if the carry says that there was room.
        ld      hl, #SOUND_SIZE
        add     hl, sp
        ld      sp, hl
        pop     ix
        and     #1
        ld      l, a
        ret

_sound_ampl_envelope::
        call    cpc_fetch_bytes
        jp      SOUND_AMPL_ENVELOPE

_sound_tone_envelope::
        call    cpc_fetch_bytes
        jp      SOUND_TONE_ENVELOPE

_sound_reset::
        push    ix
        call    SOUND_RESET
        pop     ix
        ret
