; The part of the kernel that switches ROMs, and so runs from RAM.
;
; As the firmware guide lays down, B' always holds the gate array's port and C' its mode and ROM state (bit 2: lower ROM
; off; bit 3: upper ROM off). The other alternate registers are scratch while interrupts are off.

ROM_BITS = 0x0C

	.area WORKSPACE
rom_selected:	.ds 1

	.area HIGH
high_kernel:
	jp u_rom_enable+IN_RAM		; B900 KL U ROM ENABLE
	jp u_rom_disable+IN_RAM		; B903 KL U ROM DISABLE
	jp l_rom_enable+IN_RAM		; B906 KL L ROM ENABLE
	jp l_rom_disable+IN_RAM		; B909 KL L ROM DISABLE
	jp rom_restore+IN_RAM		; B90C KL ROM RESTORE
	jp rom_select+IN_RAM		; B90F KL ROM SELECT
	jp curr_selection+IN_RAM	; B912 KL CURR SELECTION
	jp probe_rom+IN_RAM		; B915 KL PROBE ROM
	jp rom_deselect+IN_RAM		; B918 KL ROM DESELECT
	jp ram_ldir+IN_RAM		; B91B KL LDIR
	jp ram_lddr+IN_RAM		; B91E KL LDDR
	jp poll_synchronous+IN_RAM	; B921 KL POLL SYNCHRONOUS
	.db 0, 0, 0, 0, 0, 0
	ld a,#1				; B92A KL SCAN NEEDED
	ld (kl_until_tick),a
	ret

; These four: -> A the ROM state before. They change only AF.
u_rom_enable:
	di
	exx
	ld a,c
	res 3,c
	jr apply_rom_state
u_rom_disable:
	di
	exx
	ld a,c
	set 3,c
	jr apply_rom_state
l_rom_enable:
	di
	exx
	ld a,c
	res 2,c
	jr apply_rom_state
l_rom_disable:
	di
	exx
	ld a,c
	set 2,c
	jr apply_rom_state

; A a ROM state. Changes only AF.
rom_restore:
	di
	exx
	xor c
	and #ROM_BITS
	xor c
	ld c,a
apply_rom_state:
	out (c),c
	exx
	ei
	ret

; C an upper ROM -> C the one before, B the ROM state before.
rom_select:
	call u_rom_enable+IN_RAM
swap_selection:
	push af
	di
	ld a,(rom_selected)
	push af
	ld a,c
	call select_upper_rom+IN_RAM
	pop af
	ld c,a
	pop af
	ld b,a
	ei
	ret

; B and C from KL ROM SELECT -> C the ROM that was selected. Changes B too.
rom_deselect:
	push af
	ld a,b
	call rom_restore+IN_RAM
	call swap_selection+IN_RAM
	pop af
	ret

; A an upper ROM. Leaves the gate array's port in B.
select_upper_rom:
	ld (rom_selected),a
	ld b,#ROM_SELECT
	out (c),a
	ld b,#GATE_ARRAY
	ret

curr_selection:
	ld a,(rom_selected)
	ret

; C an upper ROM -> A its class, L its mark, H its version.
probe_rom:
	call rom_select+IN_RAM
	ld a,(0xC000)
	ld hl,(0xC001)
	jr rom_deselect

; LDIR and LDDR with both ROMs off.
ram_ldir:
	call roms_off+IN_RAM
	ldir
	jr low_return
ram_lddr:
	call roms_off+IN_RAM
	lddr
	jr low_return

; Leaves the ROM state on the stack, for low_return.
roms_off:
	di
	exx
	ex af,af'
	pop hl
	push bc
	push hl
	ld a,#ROM_BITS
	jr set_roms_and_leave

; HL a low address: bit 15 turns the upper ROM off, and bit 14 the lower.
low_pchl:
	di
	push hl
	exx
	pop de
	jr low_enter

; The low address follows the restart. Every entry of the main jumpblock comes through here.
low_jump:
	di
	exx
	pop hl
	ld e,(hl)
	inc hl
	ld d,(hl)
low_enter:
	ex af,af'
	push bc
	ld hl,#low_return+IN_RAM
	push hl
	ld a,d
	res 7,d
	res 6,d
	push de
	rrca
	rrca
	rrca
	rrca
; With the alternate registers in use: takes the ROM bits from A, keeps the screen mode, and returns.
set_roms_and_leave:
	xor c
	and #ROM_BITS
	xor c
	ld c,a
	out (c),c
	ex af,af'
	exx
	ei
	ret

low_return:
	di
	exx
	ex af,af'
	pop hl
	ld a,l
	jr set_roms_and_leave

; The address follows the restart. The lower ROM is on during the routine, and off after it.
firm_jump:
	di
	exx
	ex af,af'
	pop hl
	ld e,(hl)
	inc hl
	ld d,(hl)
	ld hl,#firm_return+IN_RAM
	push hl
	push de
	ld a,c
	res 2,a
	jr set_roms_and_leave
firm_return:
	di
	exx
	set 2,c
	out (c),c
	exx
	ei
	ret

; USER RESTART with the lower ROM on: notes the ROM state, and goes to the program's own restart.
leave_for_user:
	di
	exx
	ld hl,#user_rom_state
	ld (hl),c
	ld hl,#user_restart
	push hl
	exx
	jr firm_return

; HL a routine, C a ROM select byte.
far_pchl:
	di
	ex af,af'
	ld a,c
	push hl
	exx
	pop de
	jr far_enter

; HL points to a far address: the routine, then the ROM select byte.
far_icall:
	di
	push hl
	exx
	pop hl
	jr far_indirect

; The address of a far address follows the restart.
far_call:
	di
	exx
	pop hl
	ld e,(hl)
	inc hl
	ld d,(hl)
	inc hl
	push hl
	ex de,hl
far_indirect:
	ex af,af'
	ld e,(hl)
	inc hl
	ld d,(hl)
	inc hl
	ld a,(hl)
; DE the routine. A below 252 selects that upper ROM; from 252 its two low bits are a ROM state.
far_enter:
	ld hl,(rom_selected)
	ld h,c
	push hl
	ld hl,#far_return+IN_RAM
	push hl
	push de
	cp #252
	jr nc,1$
	call select_upper_rom+IN_RAM
	ld a,#253
1$:	rlca
	rlca
	jr set_roms_and_leave
far_return:
	di
	exx
	ex af,af'
	pop hl
	ld a,l
	call select_upper_rom+IN_RAM
	ld a,h
	jr set_roms_and_leave

; A side address, in HL or after the restart: its top two bits count ROMs from the foreground one, which is ROM 0.
side_pchl:
	di
	push hl
	exx
	pop de
	jr side_enter
side_call:
	di
	exx
	pop hl
	ld e,(hl)
	inc hl
	ld d,(hl)
	inc hl
	push hl
side_enter:
	ex af,af'
	ld a,d
	rlca
	rlca
	and #3
	set 7,d
	set 6,d
	jr far_enter

; HL an address -> A the byte of RAM there. Changes nothing else.
ram_lam:
	di
	exx
	ld e,c
	set 2,e
	set 3,e
	out (c),e
	exx
	ld a,(hl)
	exx
	out (c),c
	exx
	ei
	ret

; -> carry if a synchronous event outranks the one being served. Changes only AF.
poll_synchronous:
	push hl
	ld hl,(kl_sync_queue)
	ld a,h
	or l
	jr z,1$
	inc hl
	inc hl
	inc hl
	ld a,(hl)
	and #PRIORITY_BITS
	inc a
	ld l,a
	ld a,(kl_sync_priority)
	cp l
1$:	pop hl
	ret

; Most interrupts have only the clock to advance, and leave the ROM alone.
interrupt:
	push af
	push hl
	ld hl,#kl_time - 1
1$:	inc hl
	inc (hl)
	jr z,1$
	ld hl,#kl_until_tick
	dec (hl)
	jr z,2$
	ld a,#PPI_B
	in a,(0)
	rra
	jr c,2$
	ld a,(kl_fast_list+1)
	ld hl,#sound_playing
	or (hl)
	jr z,3$
2$:	push bc
	push de
	exx
	push bc
	res 2,c
	set 3,c
	out (c),c
	exx
	call kl_interrupt
	exx
	pop hl
	ld a,l
	xor c
	and #ROM_BITS
	xor c
	ld c,a
	out (c),c
	exx
	pop de
	pop bc
3$:	pop hl
	pop af
	ei
	ret

	.ifgt . - high_kernel - HIGH_KERNEL_SIZE
	.error 1		; it runs into the main jumpblock
	.endif
