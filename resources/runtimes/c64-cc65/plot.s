; Moves or reads the cursor for conio. cc65's own module calls $EA24, inside Commodore's KERNAL, which Open ROMs lacks.

        .export PLOT

KERNAL_PLOT = $FFF0
SCREEN_ROW  = $D1               ; These two point to the cursor's row.
COLOUR_ROW  = $F3
COLOUR_RAM  = $D800

; With carry clear, moves to row X and column Y. With carry set, returns them.
PLOT:   jsr KERNAL_PLOT
        lda SCREEN_ROW
        sta COLOUR_ROW
        lda SCREEN_ROW + 1
        and #%00000011
        ora #>COLOUR_RAM
        sta COLOUR_ROW + 1
        rts
