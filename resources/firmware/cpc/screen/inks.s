; The screen pack (SCR): inks and their colours. Each ink has two colours, between which it flashes. They reach the
; hardware at the next frame flyback after a change, and again at every flash.

INK_TABLE_SIZE	= 17		; the border, then 16 inks

	.area WORKSPACE
scr_first_colours:  .ds INK_TABLE_SIZE	; in the hardware's numbers
scr_second_colours: .ds INK_TABLE_SIZE
scr_second_period:  .ds 1
scr_first_period:   .ds 1
scr_until_flash:    .ds 1
scr_showing_second: .ds 1
scr_inks_changed:   .ds 1
scr_flash_block:    .ds 9

	.area ROM

; The hardware's number for each of the firmware's, which is 9 x green + 3 x red + blue. The last five are spare.
hardware_colours:
	.db 0x14, 0x04, 0x15, 0x1C, 0x18, 0x1D, 0x0C, 0x05, 0x0D
	.db 0x16, 0x06, 0x17, 0x1E, 0x00, 0x1F, 0x0E, 0x07, 0x0F
	.db 0x12, 0x02, 0x13, 0x1A, 0x19, 0x1B, 0x0A, 0x03, 0x0B
	.db 0x01, 0x08, 0x09, 0x10, 0x11

default_colours:
	.db 1, 1, 24, 20, 6, 26, 0, 2, 8, 10, 12, 14, 16, 18, 22, 24, 16
	.db 1, 1, 24, 20, 6, 26, 0, 2, 8, 10, 12, 14, 16, 18, 22, 1, 11

reset_inks:
	ld hl,#default_colours
	ld de,#scr_first_colours
	ld b,#2 * INK_TABLE_SIZE
1$:	ld a,(hl)
	inc hl
	call to_hardware_colour
	ld (de),a
	inc de
	djnz 1$
	ld hl,#(10 << 8) | 10
	call scr_set_flashing
	ld a,h
	ld (scr_until_flash),a
	xor a
	ld (scr_showing_second),a
	call send_colours
	ld hl,#scr_flash_block
	call kl_del_frame_fly
	ld b,#(1 << CLASS_ASYNC) | (1 << CLASS_EXPRESS) | (1 << CLASS_NEAR)
	ld de,#flash_inks
	jp kl_new_frame_fly

; At each frame flyback.
flash_inks:
	ld hl,#scr_until_flash
	dec (hl)
	jr z,1$
	ld a,(scr_inks_changed)
	or a
	ret z
	jr send_colours
1$:	ld de,(scr_second_period)
	ld a,(scr_showing_second)
	cpl
	ld (scr_showing_second),a
	ld (hl),e
	or a
	jr nz,send_colours
	ld (hl),d
send_colours:
	xor a
	ld (scr_inks_changed),a
	ld de,#scr_first_colours
	ld a,(scr_showing_second)
	or a
	jp z,mc_set_inks
	ld de,#scr_second_colours
	jp mc_set_inks

; H the frames of the first colour, L those of the second.
scr_set_flashing:
	ld (scr_second_period),hl
	ret
scr_get_flashing:
	ld hl,(scr_second_period)
	ret

; B and C its two colours.
scr_set_border:
	xor a
	jr set_colours
; A an ink, B and C its two colours.
scr_set_ink:
	and #15
	inc a
set_colours:
	call colour_slot
	ld a,b
	call to_hardware_colour
	ld (hl),a
	add hl,de
	ld a,c
	call to_hardware_colour
	ld (hl),a
	ld a,#1
	ld (scr_inks_changed),a
	ret

; -> B and C.
scr_get_border:
	xor a
	jr get_colours
; A an ink -> B and C.
scr_get_ink:
	and #15
	inc a
get_colours:
	call colour_slot
	call from_hardware_colour
	ld b,c
	add hl,de
; HL points to a hardware colour -> C the firmware's number for it.
from_hardware_colour:
	ld c,#-1
1$:	inc c
	ld a,c
	call to_hardware_colour
	cp (hl)
	jr nz,1$
	ret

; A a place in the tables -> HL its first colour, DE the distance to its second.
colour_slot:
	ld hl,#scr_first_colours
	ld de,#INK_TABLE_SIZE
	jp add_a_to_hl

; A -> A.
to_hardware_colour:
	push hl
	and #31
	ld hl,#hardware_colours
	call add_a_to_hl
	ld a,(hl)
	pop hl
	ret

; A an ink -> A a byte whose pixels all have it. Changes only AF.
scr_ink_encode:
	push hl
	push bc
	ld c,a
	ld hl,#scr_planes
	ld b,#4
	xor a
1$:	rr c
	jr nc,2$
	or (hl)
2$:	inc hl
	djnz 1$
	pop bc
	pop hl
	ret

; A a byte -> A the ink of its first pixel. Changes only AF.
scr_ink_decode:
	push hl
	ld hl,#scr_left_pixel
	and (hl)
	pop hl
	jr decode_pixel

; HL a screen address, C a pixel's mask -> A its ink. Changes only AF.
scr_read:
	ld a,(hl)
	and c
; A the bits of one pixel.
decode_pixel:
	push hl
	push bc
	ld c,a
	ld hl,#scr_planes + 3
	ld b,#0x10		; this bit falls out after four planes
1$:	ld a,(hl)
	dec hl
	and c
	add a,#0xFF
	rl b
	jr nc,1$
	ld a,b
	pop bc
	pop hl
	ret
