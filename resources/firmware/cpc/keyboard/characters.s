; The key manager (KM), second half: turning presses into characters.

FIRST_TOKEN	= 0x80		; 32 codes from here stand for strings
TOKEN_COUNT	= 32
CAPS_LOCK	= 0xFD
SHIFT_LOCK	= 0xFE
NO_CHARACTER	= 0xFF
EXPANSION_SIZE	= 152

	.area WORKSPACE
km_tables:
km_normal:	.ds KEY_COUNT
km_shifted:	.ds KEY_COUNT
km_controlled:	.ds KEY_COUNT
km_repeating:	.ds KEY_LINES
KM_TABLES_SIZE = . - km_tables
km_shift_lock:	.ds 1
km_caps_lock:	.ds 1
km_returned:	.ds 1		; from KM CHAR RETURN
km_token:	.ds 1		; the string that is being read, or zero
km_token_place:	.ds 1
km_strings:	.ds 2		; each is a length and its characters
km_strings_end:	.ds 2
km_own_strings:	.ds EXPANSION_SIZE

	.area ROM

km_initialise:
	ld hl,#default_key_tables
	ld de,#km_tables
	ld bc,#KM_TABLES_SIZE
	ldir
	ld hl,#(30 << 8) | 2
	call km_set_delay
	ld hl,#0
	call km_set_locks
km_reset:
	ld hl,#km_test_break
	ld de,#IND_KM_TEST_BREAK
	call set_indirection
	call km_disarm_break
	ld de,#km_own_strings
	ld hl,#EXPANSION_SIZE
	call km_exp_buffer
; Changes only AF.
km_flush:
	xor a
	ld (km_buffer_count),a
	ld (km_token),a
	ld a,#NO_CHARACTER
; A the character that the next read will give. Changes nothing.
km_char_return:
	ld (km_returned),a
	ret

; H caps lock, L shift lock: 0 for off, 0xFF for on.
km_set_locks:
	ld (km_shift_lock),hl
	ret
km_get_state:
	ld hl,(km_shift_lock)
	ret

; The four reading entries: -> carry and A a character, or no carry. They change only AF.
km_wait_char:
	call km_read_char
	jr nc,km_wait_char
	ret

km_read_char:
	push hl
	push de
	ld hl,#km_returned
	ld a,(hl)
	ld (hl),#NO_CHARACTER
	cp (hl)
	jr c,3$
1$:	ld hl,(km_token)
	ld a,l
	or a
	jr z,2$
	ld l,h
	inc h
	push af
	ld a,h
	ld (km_token_place),a
	pop af
	call km_get_expand
	jr c,3$
	xor a
	ld (km_token),a
2$:	call km_read_key
	jr nc,3$
	cp #FIRST_TOKEN
	jr c,3$
	cp #FIRST_TOKEN + TOKEN_COUNT
	ccf
	jr c,3$
	ld l,a
	ld h,#0
	ld (km_token),hl
	jr 1$
3$:	pop de
	pop hl
	ret

km_wait_key:
	call km_read_key
	jr nc,km_wait_key
	ret

km_read_key:
	push hl
	push de
1$:	call take_key
	jr nc,3$
	call translate_key
	cp #CAPS_LOCK
	jr c,3$
	ld hl,#km_caps_lock
	jr z,2$
	inc a
	jr z,1$			; no character
	dec hl			; shift lock
2$:	ld a,(hl)
	cpl
	ld (hl),a
	jr 1$
3$:	pop de
	pop hl
	ret

; E a key, D its modifiers -> A its character.
translate_key:
	ld a,e
	cp #BREAK_MARK
	ret z
	bit CONTROL_BIT,d
	jr z,1$
	call km_get_control
	cp #NO_CHARACTER
	ret nz
	jr translate_spanish
1$:	ld hl,#km_shifted
	bit SHIFT_BIT,d
	jr nz,2$
	ld a,(km_shift_lock)
	or a
	jr nz,2$
	ld hl,#km_normal
2$:	ld a,e
	call read_key_table
	ld hl,#km_caps_lock
	bit 7,(hl)
	ret z
	cp #0x61		; a
	ret c
	cp #0x7A + 1		; z
	ret nc
	sub #0x20
	ret

; Keys that mean nothing with CONTROL give the characters of a Spanish keyboard.
translate_spanish:
	ld hl,#spanish_keys
1$:	ld a,(hl)
	cp #NO_CHARACTER
	ret z
	inc hl
	cp e
	jr z,2$
	inc hl
	inc hl
	jr 1$
2$:	bit SHIFT_BIT,d
	jr z,3$
	inc hl
3$:	ld a,(hl)
	ret

; A a key -> A its character. These three change HL too.
km_get_translate:
	ld hl,#km_normal
	jr read_key_table
km_get_shift:
	ld hl,#km_shifted
	jr read_key_table
km_get_control:
	ld hl,#km_controlled
read_key_table:
	call add_a_to_hl
	ld a,(hl)
	ret

; A a key, B its character. These three change AF and HL.
km_set_translate:
	ld hl,#km_normal
	jr write_key_table
km_set_shift:
	ld hl,#km_shifted
	jr write_key_table
km_set_control:
	ld hl,#km_controlled
write_key_table:
	cp #KEY_COUNT
	ret nc
	call add_a_to_hl
	ld (hl),b
	ret

; A a key, B 0xFF if it may repeat or 0 if not.
km_set_repeat:
	cp #KEY_COUNT
	ret nc
	ld hl,#km_repeating
	call key_bit
	ld c,a
	ld a,b
	xor (hl)
	and c
	xor (hl)
	ld (hl),a
	ret

; A a key -> zero if it may not repeat. Changes HL too.
km_get_repeat:
	ld hl,#km_repeating
	call key_bit
	and (hl)
	ret

; DE a buffer for the strings, HL its length -> carry, unless it is too short for the default ones.
km_exp_buffer:
	ld bc,#DEFAULT_STRINGS_SIZE
	or a
	sbc hl,bc
	ccf
	ret nc
	add hl,bc
	add hl,de
	ld (km_strings_end),hl
	ld (km_strings),de
	ld hl,#default_strings
	ldir
	xor a
	ld (km_token),a
	scf
	ret

; A a token -> carry and HL its string, or no carry. Changes A and E.
find_string:
	sub #FIRST_TOKEN
	cp #TOKEN_COUNT
	ret nc
; The same for the string with number A, which may be one past the last.
skip_strings:
	ld hl,(km_strings)
	ld e,a
	inc e
1$:	dec e
	scf
	ret z
	ld a,(hl)
	inc hl
	call add_a_to_hl
	jr 1$

; A a token, L a place in its string -> carry and A the character, or no carry. Changes DE too.
km_get_expand:
	push hl
	ld d,l
	call find_string
	jr nc,1$
	ld a,d
	cp (hl)
	jr nc,1$
	inc hl
	call add_a_to_hl
	ld a,(hl)
	scf
1$:	pop hl
	ret

; B a token, C a length, HL a string -> carry, unless the token is wrong or there is no room.
km_set_expand:
	push hl
	ld a,b
	call find_string
	call c,resize_string
	ex de,hl
	pop hl
	ret nc
	ld a,c
	ld (de),a
	inc c
1$:	dec c
	scf
	ret z
	inc de
	call ram_lam+IN_RAM
	inc hl
	ld (de),a
	jr 1$

; Gives the string at HL room for C characters, by moving those after it -> carry if they fit. Keeps HL and C.
resize_string:
	push bc
	push hl
	ld a,#TOKEN_COUNT
	call skip_strings
	ex de,hl		; DE the end of the strings
	pop hl
	push hl
	ld a,(hl)
	inc hl
	push hl
	ld b,#0
	add hl,bc
	ex (sp),hl		; where the next string will start
	call add_a_to_hl
	ex de,hl		; DE where it starts now
	or a
	sbc hl,de
	ld b,h
	ld c,l			; BC the bytes to move
	pop hl
	push hl
	add hl,bc
	push de
	ex de,hl
	ld hl,(km_strings_end)
	sbc hl,de
	pop hl
	pop de
	ccf
	call c,move_bytes
	pop hl
	pop bc
	ret

; Copies BC bytes, perhaps none, from HL to DE, which may overlap -> carry.
move_bytes:
	ld a,b
	or c
	scf
	ret z
	call compare_signed
	jr c,1$
	ldir
	scf
	ret
1$:	add hl,bc
	dec hl
	ex de,hl
	add hl,bc
	dec hl
	ex de,hl
	lddr
	scf
	ret
