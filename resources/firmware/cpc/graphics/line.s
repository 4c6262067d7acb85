; The graphics VDU (GRA): lines.
;
; A line is drawn a pixel at a time, rightwards or upwards along its longer axis, so that it has the same pixels
; whichever end is given first. One that lies wholly in the window walks the screen's addresses (HL the address, C the
; mask); any other walks base coordinates, and tests each point.

	.area WORKSPACE
line_from_x:	.ds 2		; base coordinates
line_from_y:	.ds 2
line_to_x:	.ds 2
line_to_y:	.ds 2
line_long:	.ds 2		; the distance along the longer axis
line_short:	.ds 2		; and along the shorter
line_error:	.ds 2
line_left:	.ds 2		; pixels still to draw
line_reversed:	.ds 1		; it is drawn from its last point
line_plot:	.ds 3		; three jumps, chosen for each line
line_step_long:	.ds 3
line_step_short: .ds 3

	.area ROM

gra_line_relative:
	call from_relative
gra_line_absolute:
	jp IND_GRA_LINE

gra_line:
	push de
	push hl
	call gra_ask_cursor
	call gra_from_user
	ld (line_from_x),de
	ld (line_from_y),hl
	pop hl
	pop de
	call move_to_base
	ld (line_to_x),de
	ld (line_to_y),hl
	call orient_line
	ld hl,(line_long)
	ld (line_left),hl
	srl h
	rr l
	ld (line_error),hl
	call choose_line_routines
	ld a,(gra_first_point)
	or a
	jr nz,1$
	ld a,(line_reversed)
	or a
	jr z,3$
	call count_line_pixel	; the first point is the last to be drawn
	ret c
1$:	call line_plot
3$:	call count_line_pixel
	ret c
	call line_step_long
	push hl
	push de
	ld hl,(line_error)
	ld de,(line_short)
	add hl,de
	ld de,(line_long)
	sbc hl,de
	jr nc,4$
	add hl,de
4$:	ld (line_error),hl
	pop de
	pop hl
	call nc,line_step_short
	jr 1$

; -> carry if no pixel is left. Changes only AF.
count_line_pixel:
	ld a,(line_left)
	sub #1
	ld (line_left),a
	ret nc
	ld a,(line_left+1)
	sub #1
	ld (line_left+1),a
	ret

; Finds the longer axis, and starts the line at the lesser end of it -> C: bit 0 if it is steep, bit 1 if it goes
; backwards along the shorter axis.
orient_line:
	ld hl,(line_to_x)
	ld de,(line_from_x)
	call distance
	sbc a,a
	ld b,a			; B: it goes left
	push hl
	ld hl,(line_to_y)
	ld de,(line_from_y)
	call distance
	sbc a,a			; A: it goes down
	pop de
	ld c,a
	xor b
	and #2
	push hl
	sbc hl,de
	pop hl
	jr c,1$
	inc a
	ld b,c
	ex de,hl
1$:	ld c,a
	ld (line_long),de
	ld (line_short),hl
	ld a,b
	ld (line_reversed),a
	ret

; -> HL the distance from DE to HL, and carry if that is backwards.
distance:
	call compare_signed
	push af
	jr nc,1$
	ex de,hl
1$:	or a
	sbc hl,de
	pop af
	ret

; C from orient_line -> the start of the line, as its routines take it.
choose_line_routines:
	ld de,(line_from_x)
	ld hl,(line_from_y)
	call in_window
	ld de,(line_to_x)
	ld hl,(line_to_y)
	call c,in_window
	push af
	ld a,(line_reversed)
	or a
	jr nz,1$
	ld de,(line_from_x)
	ld hl,(line_from_y)
1$:	pop af
	push de
	push hl
	push af
	ld hl,#address_routines
	jr c,2$
	ld hl,#coordinate_routines
2$:	ld de,#line_plot
	call take_line_routine
	ld a,c
	add a,a
	add a,a
	call add_a_to_hl
	call take_line_routine
	call take_line_routine
	pop af
	pop hl
	pop de
	ret nc
	jp scr_dot_position

; Makes DE a jump to the routine that HL points to, and moves both on.
take_line_routine:
	push hl
	ld a,(hl)
	inc hl
	ld h,(hl)
	ld l,a
	call set_indirection
	pop hl
	inc hl
	inc hl
	ret

; How to plot, then the long and the short step for each result of orient_line.
address_routines:
	.dw plot_at_address
	.dw pixel_right, scr_prev_line
	.dw scr_prev_line, pixel_right
	.dw pixel_right, scr_next_line
	.dw scr_prev_line, pixel_left
coordinate_routines:
	.dw plot_at_coordinates
	.dw step_right, step_up
	.dw step_up, step_right
	.dw step_right, step_down
	.dw step_up, step_left

plot_at_coordinates:
	call in_window
	ret nc
	push de
	push hl
	call scr_dot_position
	call plot_at_address
	pop hl
	pop de
	ret

; The mask moves on only for pixels in the window.
plot_at_address:
	ld a,(gra_line_mask)
	rlca
	ld (gra_line_mask),a
	call choose_ink
	ret nc
	ld b,a
	jp IND_SCR_WRITE

step_right:
	inc de
	ret
step_left:
	dec de
	ret
step_up:
	inc hl
	ret
step_down:
	dec hl
	ret
