; A flying saucer. Steer it with the joystick in port 2.

SPRITE_X        = $D000
SPRITE_Y        = $D001
RASTER          = $D012
SPRITES_ON      = $D015
BORDER_COLOUR   = $D020
PAPER_COLOUR    = $D021
SPRITE_COLOUR   = $D027
JOYSTICK_2      = $DC00
SPRITE_POINTER  = $07F8
PRINT_CHARACTER = $FFD2

BLACK      = 0
BLUE       = 6
YELLOW     = 7
BELOW_VIEW = 251                ; The first raster line of the bottom border.

CLEAR_SCREEN = 147
WHITE_TEXT   = 5
NEW_LINE     = 13

.code                           ; The program starts here.

start:
        lda #BLUE
        sta BORDER_COLOUR
        lda #BLACK
        sta PAPER_COLOUR
        jsr print_title

        lda #saucer / 64        ; Pointers count blocks of 64 bytes.
        sta SPRITE_POINTER
        lda #YELLOW
        sta SPRITE_COLOUR
        lda #%00000001
        sta SPRITES_ON
        sei                     ; The keyboard scan would make us miss a frame now and then.

each_frame:
        lda saucer_x
        sta SPRITE_X
        lda saucer_y
        sta SPRITE_Y
        jsr wait_for_frame
        jsr steer
        jmp each_frame

print_title:
        ldx #0
@next:  lda title,x
        beq @done
        jsr PRINT_CHARACTER
        inx
        bne @next
@done:  rts

wait_for_frame:
        lda #BELOW_VIEW
@leave: cmp RASTER
        beq @leave
@reach: cmp RASTER
        bne @reach
        rts

; The low four bits are up, down, left and right, and each is 0 while it is pushed.
steer:
        lda JOYSTICK_2
        lsr
        bcs @down
        dec saucer_y
@down:  lsr
        bcs @left
        inc saucer_y
@left:  lsr
        bcs @right
        dec saucer_x
@right: lsr
        bcs @done
        inc saucer_x
@done:  rts

.data

saucer_x: .byte 172
saucer_y: .byte 140
title:    .byte CLEAR_SCREEN, WHITE_TEXT, NEW_LINE, "  aula8      joystick 2", 0

.org $3000

saucer:
        .byte %00000000, %00000000, %00000000
        .byte %00000000, %00000000, %00000000
        .byte %00000000, %00000000, %00000000
        .byte %00000000, %00011000, %00000000
        .byte %00000000, %01111110, %00000000
        .byte %00000000, %11001111, %00000000
        .byte %00000001, %10011111, %10000000
        .byte %00000001, %10111111, %10000000
        .byte %00000001, %11111111, %10000000
        .byte %00001110, %00000000, %01110000
        .byte %00111111, %11111111, %11111100
        .byte %01111111, %11111111, %11111110
        .byte %11100111, %00111100, %11100111
        .byte %01111111, %11111111, %11111110
        .byte %00011111, %11111111, %11111000
        .byte %00000011, %11111111, %11000000
        .byte %00000010, %00000000, %01000000
        .byte %00000100, %00000000, %00100000
        .byte %00001110, %00000000, %01110000
        .byte %00000000, %00000000, %00000000
        .byte %00000000, %00000000, %00000000
