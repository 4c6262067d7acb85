; char cgetc(void): waits for a key. cc65's own module calls $E5B4, inside Commodore's KERNAL, which Open ROMs lacks.

        .export _cgetc
        .import cursor          ; Not 0 if the program has asked for one, with cursor(1).

KEYS_WAITING  = $C6
CURSOR_HIDDEN = $CC
CURSOR_LIT    = $CF
SCREEN_ROW    = $D1
COLUMN        = $D3
COLOUR_ROW    = $F3
KEY_BUFFER    = $0277
COLOUR_UNDER  = $0287
REVERSED      = $80

_cgetc: lda cursor
        beq @wait
        lda #0
        sta CURSOR_HIDDEN
@wait:  lda KEYS_WAITING
        beq @wait

        php
        sei                     ; The interrupt both fills the buffer and blinks the cursor.
        jsr hide_cursor
        ldy KEY_BUFFER
        ldx #0
@shift: lda KEY_BUFFER + 1,x
        sta KEY_BUFFER,x
        inx
        cpx KEYS_WAITING
        bcc @shift
        dec KEYS_WAITING
        plp

        ldx #0
        tya
        rts

hide_cursor:
        lda #1
        sta CURSOR_HIDDEN
        lda CURSOR_LIT
        beq @done
        lda #0
        sta CURSOR_LIT
        ldy COLUMN
        lda (SCREEN_ROW),y
        eor #REVERSED
        sta (SCREEN_ROW),y
        lda COLOUR_UNDER
        sta (COLOUR_ROW),y
@done:  rts
