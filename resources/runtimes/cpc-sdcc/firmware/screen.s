; Modes, inks and time.

SCR_SET_MODE    = 0xBC0E
SCR_SET_INK     = 0xBC32
SCR_SET_BORDER  = 0xBC38
KL_TIME_PLEASE  = 0xBD0D
MC_WAIT_FLYBACK = 0xBD19
FLYBACK_PORT    = 0xF5                  ; Bit 0 is set while the beam goes back to the top.

        .area   _CODE

_scr_set_mode::
        call    cpc_fetch_bytes
        jp      SCR_SET_MODE

_scr_set_ink::
        call    cpc_fetch_bytes
        ld      b, l
        ld      c, h
        jp      SCR_SET_INK

_scr_set_border::
        call    cpc_fetch_bytes
        ld      b, a
        ld      c, l
        jp      SCR_SET_BORDER

; The firmware answers in DEHL, which is where C wants a long.
_kl_time_please::
        jp      KL_TIME_PLEASE

; MC WAIT FLYBACK returns at once during a flyback, so a quick game could run twice in one frame. Let that one end first.
_wait_frame::
        ld      a, #FLYBACK_PORT
        in      a, (0)
        rra
        jr      c, _wait_frame
        jp      MC_WAIT_FLYBACK
