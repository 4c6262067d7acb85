; The graphics VDU (GRA): points, characters and clearing.

	.area ROM

gra_plot_relative:
	call from_relative
gra_plot_absolute:
	jp IND_GRA_PLOT

gra_plot:
	call move_to_base
	ld a,(gra_pen)
; A an encoded ink, and base coordinates, which may be outside the window.
plot_in_window:
	ld b,a
	call in_window
	ret nc
	push bc
	call scr_dot_position
	pop af
	ld b,a
	jp IND_SCR_WRITE

; -> A the ink of the point, or the paper outside the window.
gra_test_relative:
	call from_relative
gra_test_absolute:
	jp IND_GRA_TEST

gra_test:
	call move_to_base
	call in_window
	jp nc,gra_get_paper
	call scr_dot_position
	jp IND_SCR_READ

; Fills the window with the paper, and moves the cursor to the origin.
gra_clear_window:
	call gra_get_w_width
	or a
	sbc hl,de
	inc hl
	ld b,#8			; points in a byte
	call points_to_pixels
	ld d,l
	ld hl,(gra_top)
	ld a,(gra_bottom)
	neg
	add a,l
	ld e,a
	inc e
	push de
	ld de,(gra_left)
	call scr_dot_position
	pop de
	ld a,(gra_paper)
	ld c,a
	call scr_flood_box
	ld de,#0
	ld h,d
	ld l,e
	jp gra_move_absolute

; A a character. Its top left corner is at the cursor, which then moves a character to the right.
gra_wr_char:
	push ix
	call txt_get_matrix
	push hl
	pop ix
	call gra_ask_cursor
	call gra_from_user
	ld b,#8
1$:	push bc
	push de
	push hl
	ld a,0(ix)
	inc ix
	call draw_matrix_row
	pop hl
	pop de
	pop bc
	dec hl
	djnz 1$
	pop ix
	ld a,(scr_char_bytes)
	add a,a
	add a,a
	add a,a
	ld hl,(gra_x)
	call add_a_to_hl
	ld (gra_x),hl
	ret

; A eight pixels, and the base coordinates of the first.
draw_matrix_row:
	ld c,a
	push de
	call in_window
	jr nc,3$
	ld a,#7
	ex de,hl
	call add_a_to_hl
	ex de,hl
	call in_window
	jr nc,3$
	pop de			; the whole row is in the window
	push bc
	call scr_dot_position
	pop de
	ld d,#8
1$:	rlc e
	call choose_ink
	ld b,a
	call c,IND_SCR_WRITE
	call pixel_right
	dec d
	jr nz,1$
	ret
3$:	pop de
	ld b,#8
4$:	rlc c
	push bc
	push de
	push hl
	call choose_ink
	call c,plot_in_window
	pop hl
	pop de
	pop bc
	inc de
	djnz 4$
	ret

; Carry for the foreground -> carry and A the encoded ink, or no carry where the background shows through.
choose_ink:
	ld a,(gra_pen)
	ret c
	ld a,(gra_transparent)
	cp #1
	ld a,(gra_paper)
	ret
