; The graphics VDU (GRA): its cursor, origin, window and inks.
;
; Callers see 640 x 400 points in every mode: "standard" coordinates count from the bottom left of the screen, and
; "user" ones from the origin. "Base" coordinates count pixels from the bottom left. x travels in DE and y in HL.

	.area WORKSPACE
gra_origin_x:	.ds 2		; standard
gra_origin_y:	.ds 2
gra_x:		.ds 2		; user
gra_y:		.ds 2
gra_left:	.ds 2		; base, with both edges inside the window
gra_right:	.ds 2
gra_bottom:	.ds 2
gra_top:	.ds 2
gra_pen:	.ds 1		; encoded
gra_paper:	.ds 1
gra_transparent: .ds 1
gra_first_point: .ds 1
gra_line_mask:	.ds 1

	.area ROM

gra_initialise:
	call gra_reset
	ld hl,#0x0001
; L the pen, H the paper. The origin and the window go back to the whole screen.
gra_enter_mode:
	ld a,l
	call gra_set_pen
	ld a,h
	call gra_set_paper
	ld de,#0
	ld h,d
	ld l,e
	call gra_set_origin
	ld de,#0
	ld hl,#0x7FFF
	push de
	push hl
	call gra_win_width
	pop hl
	pop de
	jp gra_win_height

gra_reset:
	ld de,#IND_GRA_PLOT
	ld hl,#gra_plot
	call set_indirection
	ld hl,#gra_test
	call set_indirection
	ld hl,#gra_line
	call set_indirection
	jr default_line_style

gra_default:
	xor a
	call scr_access
default_line_style:
	xor a
	call gra_set_back
	dec a
	call gra_set_first
; A the pattern of lines, from bit 7: pen where a bit is set, background elsewhere. These three change nothing.
gra_set_line_mask:
	ld (gra_line_mask),a
	ret
; A zero for lines without their first point.
gra_set_first:
	ld (gra_first_point),a
	ret
; A zero for an opaque background.
gra_set_back:
	ld (gra_transparent),a
	ret

; These four take or give an ink in A, and change only AF.
gra_set_pen:
	call scr_ink_encode
	ld (gra_pen),a
	ret
gra_set_paper:
	call scr_ink_encode
	ld (gra_paper),a
	ret
gra_get_pen:
	ld a,(gra_pen)
	jp scr_ink_decode
gra_get_paper:
	ld a,(gra_paper)
	jp scr_ink_decode

; Standard coordinates. The cursor moves to the origin.
gra_set_origin:
	ld (gra_origin_x),de
	ld (gra_origin_y),hl
	ld de,#0
	ld h,d
	ld l,e
gra_move_absolute:
	ld (gra_x),de
	ld (gra_y),hl
	ret

gra_move_relative:
	call from_relative
	jr gra_move_absolute

gra_get_origin:
	ld de,(gra_origin_x)
	ld hl,(gra_origin_y)
	ret

gra_ask_cursor:
	ld de,(gra_x)
	ld hl,(gra_y)
	ret

; Distances from the cursor -> user coordinates.
from_relative:
	ld bc,(gra_y)
	add hl,bc
	ex de,hl
	ld bc,(gra_x)
	add hl,bc
	ex de,hl
	ret

; Moves the cursor to user coordinates -> its base coordinates.
move_to_base:
	call gra_move_absolute
; User coordinates -> base ones. Keeps BC.
gra_from_user:
	push bc
	push de
	ld de,(gra_origin_y)
	ld b,#2
	call user_to_pixels
	ex (sp),hl
	ld de,(gra_origin_x)
	ld a,(scr_char_bytes)
	ld b,a
	call user_to_pixels
	ex de,hl
	pop hl
	pop bc
	ret

; HL a user coordinate, DE the origin's, B the points in a pixel -> HL the base coordinate. Points round towards the
; origin.
user_to_pixels:
	bit 7,h
	jr z,1$
	ld a,b
	dec a
	call add_a_to_hl
1$:	call points_to_pixels
	ex de,hl
	call points_to_pixels
	add hl,de
	ret

; HL / B -> HL, rounded down, where B is 1, 2 or 4.
points_to_pixels:
	ld a,b
1$:	rra
	ret c
	sra h
	rr l
	jr 1$

; HL x B -> HL, likewise.
pixels_to_points:
	ld a,b
1$:	rra
	ret c
	add hl,hl
	jr 1$

; DE and HL two edges, BC the last point on the screen -> DE the lesser and HL the greater, both on the screen.
order_edges:
	call clamp_edge
	ex de,hl
	call clamp_edge
	call compare_signed
	ret nc
	ex de,hl
	ret

clamp_edge:
	bit 7,h
	jr z,1$
	ld hl,#0
1$:	or a
	sbc hl,bc
	add hl,bc
	ret c
	ld h,b
	ld l,c
	ret

; DE and HL the standard x of two edges. The window grows to whole bytes of the screen.
gra_win_width:
	ld bc,#639
	call order_edges
	ld a,l
	or #7
	ld l,a
	ld a,e
	and #0xF8
	ld e,a
	ld a,(scr_char_bytes)
	ld b,a
	call points_to_pixels
	ld (gra_right),hl
	ex de,hl
	call points_to_pixels
	ld (gra_left),hl
	ret

; DE and HL the standard y of two edges.
gra_win_height:
	ld bc,#399
	call order_edges
	ld b,#2
	call points_to_pixels
	ld (gra_top),hl
	ex de,hl
	call points_to_pixels
	ld (gra_bottom),hl
	ret

; -> DE the left edge, HL the right. Keeps BC.
gra_get_w_width:
	push bc
	ld a,(scr_char_bytes)
	ld b,a
	ld hl,(gra_left)
	call pixels_to_points
	ex de,hl
	ld hl,(gra_right)
	inc hl
	call pixels_to_points
	dec hl
	pop bc
	ret

; -> DE the top edge, HL the bottom: the inner point of each line.
gra_get_w_height:
	ld hl,(gra_top)
	add hl,hl
	ex de,hl
	ld hl,(gra_bottom)
	add hl,hl
	inc hl
	ret

; Base coordinates -> carry if they are in the window. Changes only AF.
in_window:
	ld a,h
	or a
	ret nz
	ld a,(gra_top)
	cp l
	ccf
	ret nc
	ld a,(gra_bottom)
	scf
	sbc a,l
	ret nc
	push hl
	ld hl,(gra_right)
	or a
	sbc hl,de
	ccf
	jr nc,1$
	ld hl,(gra_left)
	sbc hl,de		; with the carry, so that the edge itself is inside
1$:	pop hl
	ret
