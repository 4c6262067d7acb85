; The screen pack (SCR): modes, and where things are in screen memory.
;
; The screen is eight blocks of 2K, one for each pixel line of a character row. A row takes 80 bytes of each block,
; starting at the offset and wrapping round inside the block.

ROW_BYTES	= 80
SCREEN_ROWS	= 25
SCREEN_LINES	= 200

	.area WORKSPACE
scr_offset:	.ds 2
scr_base:	.ds 1		; its high byte
scr_mode:	.ds 1		; this and the next five come from mode_facts
scr_char_bytes:	.ds 1
scr_last_column: .ds 1
scr_last_pixel:	.ds 1		; the pixels in a byte, less one
scr_left_pixel:	.ds 1		; the mask of a byte's first pixel
scr_planes:	.ds 4		; the bits of a byte that hold each bit of the ink
MODE_FACTS_SIZE = . - scr_mode

	.area ROM

mode_facts:
	.db 0, 4, 19, 1, 0xAA, 0xC0, 0x0C, 0x30, 0x03
	.db 1, 2, 39, 3, 0x88, 0xF0, 0x0F, 0, 0
	.db 2, 1, 79, 7, 0x80, 0xFF, 0, 0, 0

scr_initialise:
	call scr_reset
	ld a,#0xC0
	ld (scr_base),a
	ld a,#1
	jr enter_mode

scr_reset:
	ld de,#IND_SCR_READ
	ld hl,#scr_read
	call set_indirection
	ld hl,#scr_write
	call set_indirection
	ld hl,#scr_clear
	call set_indirection
	xor a
	call scr_access
	jp reset_inks

; A a mode. Clears the screen, and resets the text and graphics windows.
scr_set_mode:
	and #3
	cp #3
	ret z
	push af
	call txt_leave_mode
	call gra_get_paper
	ld h,a
	call gra_get_pen
	ld l,a
	pop af
	push hl
	call enter_mode
	pop hl
	call gra_enter_mode
	jp txt_enter_mode

enter_mode:
	ld hl,#mode_facts - MODE_FACTS_SIZE
	ld bc,#MODE_FACTS_SIZE
	inc a
1$:	add hl,bc
	dec a
	jr nz,1$
	ld de,#scr_mode
	ldir
	call IND_SCR_MODE_CLEAR
	ld a,(scr_mode)
	jp mc_set_mode

; -> A the mode; carry for mode 0, zero for mode 1.
scr_get_mode:
	ld a,(scr_mode)
	cp #1
	ret

scr_clear:
	ld hl,#0
	call scr_set_offset
	ld a,(scr_base)
	ld h,a
	ld l,#0
	ld d,h
	ld e,#1
	ld bc,#0x3FFF
	ld (hl),l
	ldir
	ret

; HL an offset. This and the next change AF and HL.
scr_set_offset:
	ld a,(scr_base)
	jr move_screen
; A the high byte of a base.
scr_set_base:
	ld hl,(scr_offset)
move_screen:
	call scr_set_position
	jp mc_screen_offset

; A a base and HL an offset, for the firmware alone: the picture stays where it is -> both, made legal.
scr_set_position:
	and #0xC0
	ld (scr_base),a
	ld a,h
	and #7
	ld h,a
	res 0,l
	ld (scr_offset),hl
; -> A the base, HL the offset.
scr_get_location:
	ld hl,(scr_offset)
	ld a,(scr_base)
	ret

; -> B the last column, C the last row.
scr_char_limits:
	ld a,(scr_last_column)
	ld b,a
	ld c,#SCREEN_ROWS - 1
	ret

; H a column and L a row, from 0 -> HL the address, B a character's width in bytes. Keeps C and DE.
scr_char_position:
	push de
	ld a,(scr_char_bytes)
	ld b,a
	ld e,h
	ld d,#0
1$:	rra
	jr c,2$
	sla e
	rl d
	jr 1$
2$:	call row_address
	pop de
	ret

; L a row, DE a count of bytes into it -> HL the address of its top line.
row_address:
	push de
	ld h,#0
	ld d,h
	ld e,l
	add hl,hl
	add hl,hl
	add hl,de
	add hl,hl
	add hl,hl
	add hl,hl
	add hl,hl
	pop de
	add hl,de
	ld de,(scr_offset)
	add hl,de
	ld a,h
	and #7
	ld h,a
	ld a,(scr_base)
	or h
	ld h,a
	ret

; DE x and HL y in pixels, from the bottom left -> HL the address, C the pixel's mask, B the pixels in a byte less one.
scr_dot_position:
	ld a,#SCREEN_LINES - 1
	sub l
	ld h,a			; the line, from the top
	rrca
	rrca
	rrca
	and #0x1F
	ld l,a
	ld bc,(scr_last_pixel)
	ld a,e
	and c
	jr z,2$
1$:	rrc b
	dec a
	jr nz,1$
2$:	ld a,c
	ld c,b
	ld b,a
3$:	srl d
	rr e
	srl a
	jr nz,3$
	ld a,h
	and #7
	add a,a
	add a,a
	add a,a
	push af
	call row_address
	pop af
	or h
	ld h,a
	ret

; These four step the address in HL, and change only AF besides.
scr_next_byte:
	inc l
	ret nz
carry_into_block:
	inc h
	ld a,h
	and #7
	ret nz
	ld a,h
	sub #8
	ld h,a
	ret

scr_prev_byte:
	ld a,l
	dec l
	or a
	ret nz
borrow_from_block:
	ld a,h
	dec h
	and #7
	ret nz
	ld a,h
	add a,#8
	ld h,a
	ret

scr_next_line:
	ld a,h
	add a,#8
	ld h,a
	and #0x38
	ret nz
	ld a,h
	sub #0x40
	ld h,a
	ld a,l
	add a,#ROW_BYTES
	ld l,a
	ret nc
	jr carry_into_block

scr_prev_line:
	ld a,h
	sub #8
	ld h,a
	cpl
	and #0x38
	ret nz
	ld a,h
	add a,#0x40
	ld h,a
	ld a,l
	sub #ROW_BYTES
	ld l,a
	ret nc
	jr borrow_from_block

; These two step the pixel at HL with mask C.
pixel_right:
	rrc c
	ret nc
	jr scr_next_byte
pixel_left:
	rlc c
	ret nc
	jr scr_prev_byte
