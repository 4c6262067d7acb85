; Resident commands (RSXs) and the second 64K. There are no background ROMs to search.

	.area WORKSPACE
kl_command_list: .ds 2
kl_ram_layout:	.ds 1

	.area ROM

; BC a command table, HL four bytes for the kernel's use. Changes only DE.
kl_log_ext:
	push af
	ld de,#kl_command_list
	call list_find
	ld de,#kl_command_list
	call nc,list_insert
	push hl
	inc hl
	inc hl
	ld (hl),c
	inc hl
	ld (hl),b
	pop hl
	pop af
	ret

; HL a name, with bit 7 set in its last letter -> carry, HL the routine and C its ROM select byte; or no carry.
kl_find_command:
	ex de,hl
	ld hl,(kl_command_list)
1$:	ld a,h
	or l
	ret z
	ld c,(hl)
	inc hl
	ld b,(hl)
	inc hl
	push bc
	ld a,(hl)
	inc hl
	ld h,(hl)
	ld l,a
	call search_command_table
	pop bc
	jr c,2$
	ld h,b
	ld l,c
	jr 1$
2$:	ld c,#0xFF
	ret

; HL a table (the address of its names, then a jump for each), DE a name -> carry and HL the jump. Keeps DE.
search_command_table:
	ld c,(hl)
	inc hl
	ld b,(hl)
	inc hl
1$:	ld a,(bc)
	or a
	ret z
	push de
	ex de,hl
2$:	call ram_lam+IN_RAM
	inc hl
	push hl
	ld l,a
	ld a,(bc)
	cp l
	pop hl
	jr nz,3$
	inc bc
	rla
	jr nc,2$
	ex de,hl
	pop de
	ret
3$:	ld a,(bc)		; on to the next name
	inc bc
	rla
	jr nc,3$
	ex de,hl
	pop de
	inc hl
	inc hl
	inc hl
	jr 1$

; A a RAM layout, 0 to 7 -> A the one before.
kl_bank_switch:
	di
	exx
	ld hl,#kl_ram_layout
	ld d,(hl)
	ld (hl),a
	or #0xC0
	out (c),a
	ld a,d
	exx
	ei
	ret
