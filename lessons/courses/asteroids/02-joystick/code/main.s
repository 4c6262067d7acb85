@@ replace game-loop
game_loop:
    jsr wait_frame
@@ part each-frame
    jsr steer
@@ end
    jmp game_loop
@@ end

@@ after routines
@@ part steer
steer:
@@ part steer-up
    lda JOYSTICK_2
    and #JOY_UP
    bne not_up
    dec SPRITE0_Y
not_up:
@@ end

@@ task
    @@en ; >>> Now down, left and right.
    @@es ; >>> Faltan abajo, izquierda
    @@es ; y derecha.

@@ answer
    lda JOYSTICK_2
    and #JOY_DOWN
    bne not_down
    inc SPRITE0_Y
not_down:

    lda JOYSTICK_2
    and #JOY_LEFT
    bne not_left
    dec SPRITE0_X
not_left:

    lda JOYSTICK_2
    and #JOY_RIGHT
    bne not_right
    inc SPRITE0_X
not_right:
@@ end
    rts
@@ end

@@ end
