; The key manager (KM), first half: scanning the keyboard 50 times a second into a buffer of presses.
;
; A key's number is 8 x its line + its bit. The buffer holds each press with the state of SHIFT and CONTROL; it is turned
; into a character only when it is read.

KEY_LINES	= 10
KEY_COUNT	= 80
KEY_SHIFT	= 21
KEY_CONTROL	= 23
KEY_ESCAPE	= 66
SHIFT_BIT	= 5		; in their line of the keyboard
CONTROL_BIT	= 7
MODIFIERS	= 0xA0
BREAK_MARK	= 0xEF		; stands in the buffer where a break event came
KEY_BUFFER_SIZE	= 20

	.area WORKSPACE
km_down:	.ds KEY_LINES	; a set bit is a key that is down
km_last_scan:	.ds KEY_LINES
km_this_scan:	.ds KEY_LINES
km_was_changing: .ds 1
km_buffer:	.ds 2 * KEY_BUFFER_SIZE
km_buffer_first: .ds 1
km_buffer_count: .ds 1
km_repeat_key:	.ds 1
km_until_repeat: .ds 1		; zero while no key is repeating
km_repeat_delay: .ds 1
km_start_delay:	.ds 1
km_break_armed:	.ds 1
km_break_block:	.ds 7

	.area ROM

; Interrupts are off.
km_scan_keys:
	call read_keyboard
	ld hl,#km_was_changing
	ld a,(hl)
	ld (hl),e
	or e
	call nz,update_keys
	call repeat_key
	ld a,(km_down + KEY_ESCAPE / 8)
	bit KEY_ESCAPE % 8,a
	ret z
	call km_test_key
	jp IND_KM_TEST_BREAK

update_keys:
	ld hl,#km_this_scan
	ld c,#0			; the number of the line's first key
1$:	push hl
	ld a,(hl)
	ld de,#-KEY_LINES
	add hl,de
	ld b,(hl)
	ld (hl),a
	or b			; a key is up only once two scans have found it so
	add hl,de
	ld b,(hl)
	ld (hl),a
	xor b
	and (hl)
	call nz,press_keys
	pop hl
	inc hl
	ld a,c
	add a,#8
	ld c,a
	cp #KEY_COUNT
	jr nz,1$
	ret

; Fills km_this_scan -> E the number of lines that have changed.
read_keyboard:
	ld a,#14		; the sound chip's input port
	call select_sound_register
	ld bc,#(PPI_CONTROL << 8) | PPI_A_IN
	out (c),c
	ld hl,#km_this_scan
	ld c,#AY_READ
	ld de,#KEY_LINES << 8
1$:	ld b,#PPI_C
	out (c),c
	ld a,#PPI_A
	in a,(0)
	cpl
	cp (hl)
	jr nz,3$
2$:	inc hl
	inc c
	dec d
	jr nz,1$
	ld bc,#(PPI_CONTROL << 8) | PPI_A_OUT
	out (c),c
	ret
3$:	ld (hl),a
	inc e
	jr 2$

; A the keys of a line that have just gone down, C the first key's number. Keeps C.
press_keys:
	push bc
	ld b,a
1$:	srl b
	jr nc,2$
	ld a,c
	cp #KEY_SHIFT
	jr z,2$
	cp #KEY_CONTROL
	jr z,2$
	ld (km_repeat_key),a
	call buffer_key
	ld a,(km_start_delay)
	inc a			; this scan counts one
	ld (km_until_repeat),a
2$:	inc c
	inc b
	djnz 1$
	pop bc
	ret

; The last key to go down repeats while it is held, but only into an empty buffer.
repeat_key:
	ld a,(km_until_repeat)
	or a
	ret z
	ld a,(km_repeat_key)
	call km_test_key
	ld hl,#km_until_repeat
	jr nz,1$
	ld (hl),#0
	ret
1$:	dec (hl)
	ret nz
	ld a,(km_repeat_key)
	call km_get_repeat
	ret z
	ld hl,#km_until_repeat
	inc (hl)
	ld a,(km_buffer_count)
	or a
	ret nz
	ld a,(km_repeat_delay)
	ld (hl),a
	ld a,(km_repeat_key)
; A a key. It is lost if the buffer is full. Keeps BC.
buffer_key:
	ld e,a
	ld hl,#km_buffer_count
	ld a,(hl)
	cp #KEY_BUFFER_SIZE
	ret nc
	inc (hl)
	dec hl
	add a,(hl)
	call buffer_slot
	ld (hl),e
	inc hl
	ld a,(km_this_scan + KEY_SHIFT / 8)
	and #MODIFIERS
	ld (hl),a
	ret

; A a place, which may have run past the buffer's end -> HL its address.
buffer_slot:
	cp #KEY_BUFFER_SIZE
	jr c,1$
	sub #KEY_BUFFER_SIZE
1$:	add a,a
	ld hl,#km_buffer
	jp add_a_to_hl

; -> carry, E the oldest key and D its modifiers; or no carry.
take_key:
	ld a,(km_buffer_count)
	or a
	ret z
	di
	ld hl,#km_buffer_count
	dec (hl)
	dec hl
	ld a,(hl)
	inc (hl)
	cp #KEY_BUFFER_SIZE - 1
	jr nz,1$
	ld (hl),#0
1$:	call buffer_slot
	ld e,(hl)
	inc hl
	ld d,(hl)
	ei
	scf
	ret

; A a key -> zero if it is up; no carry; C the state of SHIFT (bit 5) and CONTROL (bit 7). Keeps B and DE.
km_test_key:
	ld hl,#km_down + KEY_SHIFT / 8
	push af
	ld a,(hl)
	and #MODIFIERS
	ld c,a
	pop af
	ld hl,#km_down
	call key_bit
	and (hl)
	ret

; A a key, HL a map with a bit for each key -> HL its byte, A its bit.
key_bit:
	push bc
	ld b,a
	rrca
	rrca
	rrca
	and #0x1F
	call add_a_to_hl
	ld a,b
	and #7
	ld b,a
	inc b
	ld a,#0x80
1$:	rlca
	djnz 1$
	pop bc
	ret

; -> A and H joystick 0, L joystick 1: up, down, left, right, fire 2, fire 1 from bit 0.
km_get_joystick:
	ld a,(km_down + 6)
	and #0x7F
	ld l,a
	ld a,(km_down + 9)
	and #0x7F
	ld h,a
	ret

; H the scans before a key first repeats, L the scans between repeats.
km_set_delay:
	ld (km_repeat_delay),hl
	ret
km_get_delay:
	ld hl,(km_repeat_delay)
	ret

; DE the routine of the break event, C its ROM select byte.
km_arm_break:
	call km_disarm_break
	ld hl,#km_break_block
	ld b,#1 << CLASS_EXPRESS
	call kl_init_event
	ld a,#1
	ld (km_break_armed),a
	ret

; Keeps BC and DE.
km_disarm_break:
	push de
	xor a
	ld (km_break_armed),a
	ld hl,#km_break_block
	call kl_del_synchronous
	pop de
	ret

; ESC is down, and C holds the modifiers. With both of them it resets the machine.
km_test_break:
	ld a,c
	cp #MODIFIERS
	jr nz,km_break_event
	rst 0x00

; Keeps BC and DE.
km_break_event:
	ld hl,#km_break_armed
	srl (hl)
	ret nc
	push bc
	push de
	ld hl,#km_break_block
	call kl_event
	ld a,#BREAK_MARK
	call buffer_key
	pop de
	pop bc
	ret
