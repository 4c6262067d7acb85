; The graphics VDU (GRA): filling an area, a horizontal run at a time. The caller's buffer holds the points from which
; runs are still to be filled, three bytes each.

	.area WORKSPACE
fill_ink:	.ds 1		; encoded
fill_next:	.ds 2		; the buffer's first free byte
fill_room:	.ds 2		; how many bytes are free
fill_waiting:	.ds 2		; how many points it holds
fill_complete:	.ds 1
fill_first_x:	.ds 2		; the run that was filled last
fill_length:	.ds 2

	.area ROM

; A an ink, HL a buffer, DE its length. Fills from the cursor up to pixels of that ink or of the pen, and to the window's
; edges -> carry, unless the cursor is on an edge or the buffer was too small.
gra_fill:
	call scr_ink_encode
	ld (fill_ink),a
	ld (fill_next),hl
	ld (fill_room),de
	ld hl,#0
	ld (fill_waiting),hl
	ld a,#1
	ld (fill_complete),a
	call gra_ask_cursor
	call gra_from_user
	call in_window
	ret nc
	call fill_run
	ret nc
1$:	ld hl,(fill_waiting)
	ld a,h
	or l
	jr z,2$
	dec hl
	ld (fill_waiting),hl
	ld hl,(fill_room)
	inc hl
	inc hl
	inc hl
	ld (fill_room),hl
	ld hl,(fill_next)
	dec hl
	call ram_lam+IN_RAM
	ld d,a
	dec hl
	call ram_lam+IN_RAM
	ld e,a
	dec hl
	call ram_lam+IN_RAM
	ld (fill_next),hl
	ld l,a
	ld h,#0
	call fill_run
	jr 1$
2$:	ld a,(fill_complete)
	rra
	ret

; HL an address, C a pixel's mask -> zero if the pixel is an edge.
is_edge:
	ld a,(gra_pen)
	xor (hl)
	and c
	ret z
	ld a,(fill_ink)
	xor (hl)
	and c
	ret

; Zero if DE equals the word at the given address. Changes only AF.
	.macro compare_de_with address
	ld a,(address)
	xor e
	jr nz,. + 6
	ld a,(address + 1)
	xor d
	.endm

; Fills the run through a point in base coordinates, and notes the runs that touch it -> no carry if it is an edge.
fill_run:
	push hl
	push de
	call scr_dot_position
	pop de
	call is_edge
	jr nz,1$
	pop hl
	ret
1$:	compare_de_with gra_left
	jr z,2$
	call pixel_left
	dec de
	call is_edge
	jr nz,1$
	call pixel_right
	inc de
2$:	ld (fill_first_x),de
	ld a,(fill_ink)
	ld b,a
3$:	call scr_pixels
	compare_de_with gra_right
	inc de
	jr z,4$
	call pixel_right
	call is_edge
	jr nz,3$
4$:	ld hl,(fill_first_x)
	ex de,hl
	or a
	sbc hl,de
	ld (fill_length),hl
	pop hl
	push hl
	inc hl
	call note_runs
	pop hl
	dec hl
	call note_runs
	scf
	ret

; Notes the start of each open run on line HL beside the one just filled.
note_runs:
	ld de,(fill_first_x)
	call in_window
	ret nc
	push ix
	push hl
	pop ix			; y
	call scr_dot_position
	ld de,(fill_length)
	ld b,#0			; not zero while inside a run
1$:	call is_edge
	jr z,2$
	inc b
	dec b
	call z,note_point
	ld a,#1
2$:	ld b,a
	call pixel_right
	dec de
	ld a,d
	or e
	jr nz,1$
	pop ix
	ret

; Notes the point on line IX that is DE pixels before the end of the run. Changes only AF.
note_point:
	push hl
	push de
	push bc
	ld hl,(fill_first_x)
	ld bc,(fill_length)
	add hl,bc
	sbc hl,de
	ex de,hl
	ld hl,(fill_room)
	ld bc,#3
	sbc hl,bc
	jr nc,1$
	xor a
	ld (fill_complete),a
	jr 2$
1$:	ld (fill_room),hl
	push ix
	pop bc
	ld hl,(fill_next)
	ld (hl),c
	inc hl
	ld (hl),e
	inc hl
	ld (hl),d
	inc hl
	ld (fill_next),hl
	ld hl,(fill_waiting)
	inc hl
	ld (fill_waiting),hl
2$:	pop bc
	pop de
	pop hl
	ret
