; The machine pack (MC): starting up, and the routines that talk to the chips.

PPI_A_OUT	= 0x82
PPI_A_IN	= 0x92
AY_READ		= 0x40		; functions, on port C of the PPI
AY_WRITE	= 0x80
AY_SELECT	= 0xC0

	.area WORKSPACE
mc_program:	.ds 3		; a far address

	.area ROM

power_on:
	di
	ld bc,#(PPI_CONTROL << 8) | PPI_A_OUT
	out (c),c
	ld hl,#crtc_at_50_hz
	xor a
1$:	ld b,#CRTC_SELECT
	out (c),a
	ld c,(hl)
	inc hl
	ld b,#CRTC_WRITE
	out (c),c
	inc a
	cp #14
	jr nz,1$
	ld hl,#0xC006		; the entry of the foreground ROM
	ld c,#0
; HL a program's entry, C its ROM select byte. Starts the whole firmware afresh first.
mc_start_program:
	di
	im 1
	ld sp,#STACK_TOP
	push hl
	push bc
	ld bc,#(GATE_ARRAY << 8) | 0xC0	; the first 64K
	out (c),c
	ld c,#0x89
	out (c),c
	exx
	ld hl,#workspace
	ld de,#workspace+1
	ld bc,#WORKSPACE_SIZE-1
	ld (hl),#0
	ldir
	ld hl,#high_kernel
	ld de,#HIGH_KERNEL
	ld bc,#HIGH_KERNEL_SIZE
	ldir
	ld hl,#low_kernel
	ld de,#0
	ld bc,#LOW_KERNEL_SIZE
	ldir
	ld a,#0xC7		; rst 0
	ld (user_restart),a
	call jump_restore
	ld hl,#mc_wait_printer
	ld de,#IND_MC_WAIT_PRINTER
	call set_indirection
	ld hl,#km_scan_keys
	ld de,#IND_KM_SCAN_KEYS
	call set_indirection
	call km_initialise
	call sound_reset
	call scr_initialise
	call txt_initialise
	call gra_initialise
	ld b,#PPI_B		; scan the keyboard at each frame flyback, so that games see keys as soon as they can
1$:	halt
	in a,(c)
	rra
	jr nc,1$
	ld a,#INTERRUPTS_PER_TICK
	ld (kl_until_tick),a
	pop bc
	pop hl
	ld (mc_program),hl
	ld a,c
	ld (mc_program+2),a
	ld de,#LOW_KERNEL_SIZE	; the memory that the program may use: from DE to HL, and on to BC for its variables
	ld hl,#0xABFF
	ld bc,#0xB0FF
	rst 0x18
	.dw mc_program
	rst 0x00

; 64 characters a line with 40 shown, and 39 rows of 8 lines with 25 shown, from 0xC000.
crtc_at_50_hz:
	.db 63, 40, 46, 0x8E, 38, 0, 25, 30, 0, 7, 0, 0, 0x30, 0

; HL a routine that loads a program and returns carry, with its entry in HL.
mc_boot_program:
	ld sp,#STACK_TOP
	push hl
	call sound_reset
	call kl_choke_off
	call km_reset
	call txt_reset
	call scr_reset
	pop hl
	ld c,#0xFF
	call far_pchl+IN_RAM
	ld c,#0xFF
	jp c,mc_start_program
	rst 0x00

; Makes the indirection at DE a jump to HL -> DE the next indirection.
set_indirection:
	ex de,hl
	ld (hl),#0xC3
	inc hl
	ld (hl),e
	inc hl
	ld (hl),d
	inc hl
	ex de,hl
	ret

; Changes nothing.
mc_wait_flyback:
	push af
	push bc
	ld b,#PPI_B
1$:	in a,(c)
	rra
	jr nc,1$
	pop bc
	pop af
	ret

; A a mode. Changes only AF.
mc_set_mode:
	cp #3
	ret nc
	di
	exx
	res 0,c
	res 1,c
	or c
	ld c,a
	out (c),c
	exx
	ei
	ret

; A the high byte of the screen's base, HL its offset. Changes only AF.
mc_screen_offset:
	push bc
	push hl
	rrca
	rrca
	and #0x30
	ld c,a
	ld a,h
	and #7
	rra
	rr l
	or c
	ld bc,#(CRTC_SELECT << 8) | 12
	out (c),c
	inc b
	out (c),a
	dec b
	inc c
	out (c),c
	inc b
	out (c),l
	pop hl
	pop bc
	ret

; DE points to hardware colours: the border's, then one for all the inks. Changes only AF.
mc_clear_inks:
	push hl
	ld hl,#0
	jr send_inks
; The same with a colour for each of the 16 inks.
mc_set_inks:
	push hl
	ld hl,#1
send_inks:
	push de
	push bc
	ex de,hl
	ld bc,#(GATE_ARRAY << 8) | 16
	call send_ink
	inc hl
	ld c,#0
1$:	call send_ink
	add hl,de
	inc c
	bit 4,c
	jr z,1$
	pop bc
	pop de
	pop hl
	ret

send_ink:
	out (c),c
	ld a,(hl)
	and #0x1F
	or #0x40
	out (c),a
	ret

; A a register of the sound chip, C its value. Changes AF and BC.
mc_sound_register:
	di
	call write_sound_register
	ei
	ret

; The same with interrupts off.
write_sound_register:
	call select_sound_register
	ld b,#PPI_A
	out (c),c
	ld a,#AY_WRITE
pulse_sound_chip:
	ld b,#PPI_C
	out (c),a
	xor a
	out (c),a
	ret

select_sound_register:
	ld b,#PPI_A
	out (c),a
	ld a,#AY_SELECT
	jr pulse_sound_chip

; A a character -> carry if the printer took it within 0.4 s. Changes only AF.
mc_print_char:
	push bc
	call IND_MC_WAIT_PRINTER
	pop bc
	ret

mc_wait_printer:
	ld bc,#50		; 50 x 256 tries of 32 microseconds
1$:	call mc_busy_printer
	jr nc,mc_send_printer
	djnz 1$
	dec c
	jr nz,1$
	or a
	ret

; -> carry if the printer is busy or missing. Changes only the flags.
mc_busy_printer:
	push bc
	ld b,#PPI_B
	in c,(c)
	rl c
	rl c
	pop bc
	ret

; A a character -> carry. Bit 7 of the port is the strobe.
mc_send_printer:
	push bc
	ld b,#PRINTER
	and #0x7F
	out (c),a
	or #0x80
	out (c),a
	and #0x7F
	out (c),a
	pop bc
	scf
	ret
