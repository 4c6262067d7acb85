; The text VDU (TXT): writing and reading characters, and their matrices of 8 x 8 pixels.

	.area WORKSPACE
txt_has_user_table: .ds 1
txt_first_user:	.ds 1		; the first character whose matrix is in the user's table
txt_user_table:	.ds 2
txt_scratch:	.ds 32		; a matrix, packed or unpacked

	.area ROM

; A a character, which is printed even if it is a control code.
txt_wr_char:
	ld hl,#txt_state
	bit VDU_DISABLED,(hl)
	ret nz
	push af
	call lift_cursor
	inc h
	ld (txt_row),hl
	dec h
	pop af
	call IND_TXT_WRITE_CHAR
	jp IND_TXT_DRAW_CURSOR

; A a character, H a physical column, L a physical row.
txt_write_char:
	push hl
	call txt_get_matrix
	ld de,#txt_scratch
	call scr_unpack
	pop hl
	call scr_char_position
	ld de,#txt_scratch
	ld c,#8
1$:	push bc
	push hl
2$:	push bc
	ld bc,(txt_pen)		; C the pen, B the background
	ld a,(txt_transparent)
	or a
	jr z,3$
	ld b,(hl)
3$:	ld a,c
	xor b
	ld c,a
	ld a,(de)
	inc de
	and c
	xor b
	ld (hl),a
	inc l
	call z,carry_into_block
	pop bc
	djnz 2$
	pop hl
	ld a,h
	add a,#8
	ld h,a
	pop bc
	dec c
	jr nz,1$
	ret

; -> carry and A the character at the cursor; or no carry and A zero. Changes only AF.
txt_rd_char:
	push hl
	push de
	push bc
	call lift_cursor
	call IND_TXT_UNWRITE
	push af
	call IND_TXT_DRAW_CURSOR
	pop af
	pop bc
	pop de
	pop hl
	ret

; The same for column H, row L. It tries all that is not paper as the character, and then all that is pen.
txt_unwrite:
	push hl
	ld a,(txt_paper)
	ld de,#txt_scratch
	call scr_repack
	ld hl,#txt_scratch
	ld b,#8
1$:	ld a,(hl)
	cpl
	ld (hl),a
	inc hl
	djnz 1$
	call find_matrix
	pop hl
	jr nc,2$
	cp #0x8F		; a full block may be a character on another paper
	scf
	ret nz
2$:	ld a,(txt_pen)
	ld de,#txt_scratch
	call scr_repack
; -> carry and A the first character whose matrix is in txt_scratch; or no carry and A zero.
find_matrix:
	ld c,#0
1$:	ld a,c
	call txt_get_matrix
	ld de,#txt_scratch
	ld b,#8
2$:	ld a,(de)
	cp (hl)
	jr nz,3$
	inc hl
	inc de
	djnz 2$
	ld a,c
	scf
	ret
3$:	inc c
	jr nz,1$
	xor a
	ret

; A a character -> HL its matrix; carry if that is in the user's table, not in the lower ROM. Keeps BC and DE.
txt_get_matrix:
	push de
	ld l,a
	ld a,(txt_has_user_table)
	or a
	jr z,1$
	ld a,(txt_first_user)
	ld e,a
	ld a,l
	sub e
	ccf
	jr nc,1$
	ld l,a
	ld de,(txt_user_table)
	jr 2$
1$:	ld de,#font
2$:	push af
	ld h,#0
	add hl,hl
	add hl,hl
	add hl,hl
	add hl,de
	pop af
	pop de
	ret

; A a character, HL its new matrix -> carry, unless it is not in the user's table.
txt_set_matrix:
	ex de,hl
	call txt_get_matrix
	ret nc
	ex de,hl
	ld bc,#8
	call ram_ldir+IN_RAM
	scf
	ret

; DE the first character of a table at HL, or above 255 for none. The table is filled with the matrices as they are.
; -> as TXT GET M TABLE would have answered before.
txt_set_m_table:
	ld a,d
	or a
	ld b,#0
	jr nz,2$
	push de
	push hl
	ld a,e
	ex de,hl
1$:	push af
	call txt_get_matrix
	ld bc,#8
	ldir
	pop af
	inc a
	jr nz,1$
	pop hl
	pop de
	inc b
2$:	ld d,e
	ld e,b
	push hl
	call txt_get_m_table
	ex (sp),hl
	ld (txt_user_table),hl
	ld (txt_has_user_table),de
	pop hl
	ret

; -> carry, A the first character and HL the table; or no carry.
txt_get_m_table:
	ld hl,(txt_has_user_table)
	ld a,l
	rra
	ld a,h
	ld hl,(txt_user_table)
	ret
