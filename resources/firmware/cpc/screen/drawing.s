; The screen pack (SCR): pixels, boxes and rolling. Inks here are encoded, and rows and columns count from 0.

	.area WORKSPACE
scr_write:	.ds 3		; a jump to the routine of the graphics write mode
scr_roll_ink:	.ds 1
scr_roll_step:	.ds 1

	.area ROM

; A the graphics write mode: 0 force, 1 XOR, 2 AND, 3 OR.
scr_access:
	and #3
	ld hl,#scr_pixels
	jr z,1$
	ld hl,#write_xor
	dec a
	jr z,1$
	ld hl,#write_and
	dec a
	jr z,1$
	ld hl,#write_or
1$:	ld de,#scr_write
	jp set_indirection

; These four: HL a screen address, C a mask of pixels, B an ink. They change only AF.
scr_pixels:
	ld a,b
	xor (hl)
	and c
	xor (hl)
	ld (hl),a
	ret
write_xor:
	ld a,b
	and c
	xor (hl)
	ld (hl),a
	ret
write_and:
	ld a,c
	cpl
	or b
	and (hl)
	ld (hl),a
	ret
write_or:
	ld a,b
	and c
	or (hl)
	ld (hl),a
	ret

; A an ink, DE the first x, BC the last, HL y.
scr_horizontal:
	push af
	push hl
	ld h,b
	ld l,c
	or a
	sbc hl,de
	inc hl
	ex (sp),hl
	call scr_dot_position
	pop de			; the count of pixels
	pop af
	ld b,a
1$:	xor a			; gather the line's pixels in this byte
2$:	or c
	dec de
	inc e
	dec e
	jr nz,3$
	inc d
	dec d
	jr z,4$
3$:	rrc c
	jr nc,2$
	push bc
	ld c,a
	call IND_SCR_WRITE
	pop bc
	call scr_next_byte
	jr 1$
4$:	ld c,a
	jp IND_SCR_WRITE

; A an ink, DE x, HL the lower y, BC the upper.
scr_vertical:
	ld b,a
	ld a,c
	sub l
	ld c,a
	inc c
	push bc
	call scr_dot_position
	pop de
	ld b,d
1$:	call IND_SCR_WRITE
	call scr_prev_line
	dec e
	jr nz,1$
	ret

; H the left column, D the right, L the top row, E the bottom -> HL the address, D the bytes across, E the lines down.
; Keeps C.
measure_box:
	ld a,e
	sub l
	inc a
	add a,a
	add a,a
	add a,a
	ld e,a
	ld a,d
	sub h
	inc a
	ld d,a
	call scr_char_position
	xor a
1$:	add a,d
	djnz 1$
	ld d,a
	ret

; A an ink, and a box as for measure_box.
scr_fill_box:
	ld c,a
	call measure_box
; C an ink, HL an address, D the bytes across, E the lines down.
scr_flood_box:
	push hl
	ld a,d
	call line_wraps
	ld b,d
	jr nc,2$
1$:	ld (hl),c
	call scr_next_byte
	djnz 1$
	jr 3$
2$:	ld (hl),c
	dec b
	jr z,3$
	push bc
	push de
	ld c,b
	ld b,#0
	ld d,h
	ld e,l
	inc de
	ldir
	pop de
	pop bc
3$:	pop hl
	call scr_next_line
	dec e
	jr nz,scr_flood_box
	ret

; HL an address, A a count of bytes -> carry if they run past the end of their 2K block. Changes only AF.
line_wraps:
	dec a
	add a,l
	ret nc
	ld a,h
	or #0xF8
	add a,#1
	ret

; B and C two inks to exchange in the character at column H, row L.
scr_char_invert:
	ld a,b
	xor c
	ld c,a
	call scr_char_position
	ld e,#8
1$:	push hl
	ld d,b
2$:	ld a,(hl)
	xor c
	ld (hl),a
	call scr_next_byte
	dec d
	jr nz,2$
	pop hl
	call scr_next_line
	dec e
	jr nz,1$
	ret

; B zero to roll the whole screen down a row, or else up; A the ink of the new row.
scr_hw_roll:
	ld c,a
	ld de,#ROW_BYTES
	ld a,b
	or a
	ld b,#SCREEN_ROWS - 1
	jr nz,1$
	ld de,#-ROW_BYTES
	ld b,a
1$:	call mc_wait_flyback
	ld hl,(scr_offset)
	add hl,de
	call scr_set_offset
	ld l,b
	ld de,#0
	call row_address
	ld de,#(ROW_BYTES << 8) | 8
	jr scr_flood_box

; B and A as for SCR HW ROLL, and a box as for measure_box.
scr_sw_roll:
	ld (scr_roll_ink),a
	ld a,e
	sub l
	ld c,a			; the rows to move
	ld a,b
	or a
	ld a,#1
	jr nz,1$
	ld l,e			; rolling down starts from the bottom
	ld a,#-1
1$:	ld (scr_roll_step),a
	call mc_wait_flyback
	inc c
2$:	ld e,l
	dec c
	ld a,(scr_roll_ink)
	jp z,scr_fill_box
	push bc
	push de
	ld a,(scr_roll_step)
	add a,l
	ld l,a
	push hl
	call copy_row
	pop hl
	pop de
	pop bc
	jr 2$

; Copies columns H to D of row L to row E.
copy_row:
	push hl
	ld l,e
	call measure_box
	ex (sp),hl
	call scr_char_position
	ld c,d
	pop de
	ld b,#8
1$:	push bc
	push de
	push hl
	call copy_line
	pop de
	pop hl
	call scr_next_line
	ex de,hl
	call scr_next_line
	pop bc
	djnz 1$
	ret

; Copies C bytes of the screen from HL to DE.
copy_line:
	ld a,c
	call line_wraps
	jr c,1$
	ex de,hl
	ld a,c
	call line_wraps
	ex de,hl
	jr c,1$
	ld b,#0
	ldir
	ret
1$:	ld a,(hl)
	ld (de),a
	call scr_next_byte
	ex de,hl
	call scr_next_byte
	ex de,hl
	dec c
	jr nz,1$
	ret

; HL a matrix, DE room for its masks in the current mode: 8, 16 or 32 bytes.
scr_unpack:
	ld bc,#8
	call scr_get_mode
	ld b,c
	jr c,2$
	jr z,1$
	ld b,#0
	ldir
	ret
1$:	ld a,(hl)		; mode 1: each half of the row, twice over
	rrca
	rrca
	rrca
	rrca
	ld c,a
	xor (hl)
	and #0x0F
	xor (hl)
	ld (de),a
	inc de
	xor c
	xor (hl)
	ld (de),a
	inc de
	inc hl
	djnz 1$
	ret
2$:	push bc			; mode 0: two pixels to a byte
	ld c,(hl)
	inc hl
	ld b,#4
3$:	xor a
	rlc c
	jr nc,4$
	ld a,#0xAA
4$:	rlc c
	jr nc,5$
	or #0x55
5$:	ld (de),a
	inc de
	djnz 3$
	pop bc
	djnz 2$
	ret

; A an ink, H a column, L a row, DE room for a matrix of the pixels that have that ink.
scr_repack:
	ld c,a
	call scr_char_position
	ld b,c
	ld a,#8
1$:	push af
	push hl
	push de
	ld a,(scr_left_pixel)
	ld c,a
	ld e,#1			; this bit falls out after eight pixels
2$:	ld a,(hl)
	xor b
	and c
	sub #1
	rl e
	jr c,3$
	call pixel_right
	jr 2$
3$:	ld a,e
	pop de
	ld (de),a
	inc de
	pop hl
	call scr_next_line
	pop af
	dec a
	jr nz,1$
	ret
