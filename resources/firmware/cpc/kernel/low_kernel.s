; The low kernel jumpblock: the first 64 bytes, which are the same in ROM and in RAM.

	.area ROM
low_kernel:
	ld bc,#(GATE_ARRAY << 8) | 0x89	; 0000 RESET ENTRY: mode 1, lower ROM on
	out (c),c
	jp power_on
	jp low_jump+IN_RAM		; 0008 LOW JUMP
	jp low_pchl+IN_RAM		; 000B KL LOW PCHL
jump_bc:
	push bc				; 000E PCBC INSTRUCTION
	ret
	jp side_call+IN_RAM		; 0010 SIDE CALL
	jp side_pchl+IN_RAM		; 0013 KL SIDE PCHL
jump_de:
	push de				; 0016 PCDE INSTRUCTION
	ret
	jp far_call+IN_RAM		; 0018 FAR CALL
	jp far_pchl+IN_RAM		; 001B KL FAR PCHL
jump_hl:
	jp (hl)				; 001E PCHL INSTRUCTION
	nop
	jp ram_lam+IN_RAM		; 0020 RAM LAM
	jp far_icall+IN_RAM		; 0023 KL FAR ICALL
	.db 0, 0
	jp firm_jump+IN_RAM		; 0028 FIRM JUMP
user_rom_state:
	.db 0, 0, 0, 0, 0
user_restart:
	jp leave_for_user+IN_RAM	; 0030 USER RESTART; in RAM it is the program's to patch
	.db 0, 0, 0, 0, 0
	jp interrupt+IN_RAM		; 0038 INTERRUPT ENTRY
	ret				; 003B EXT INTERRUPT
	.db 0, 0, 0, 0
LOW_KERNEL_SIZE = 0x40

; An entry that this firmware lacks ends here. The emulator knows this address (emulator/cpc/firmware/firmware.h), and
; finds the entry's name at HL and the caller's return address in DE.
stop_for_good:
	halt

; Called with the entry's name after the call, and LOW JUMP's two words on the stack.
missing_entry:
	di
	pop hl
	pop de
	pop de
	pop de
	jr stop_for_good

; HL + A -> HL. Changes AF.
add_a_to_hl:
	add a,l
	ld l,a
	ret nc
	inc h
	ret

; Sets B bytes from HL to zero. Keeps AF, C and DE.
clear_bytes:
	ld (hl),#0
	inc hl
	djnz clear_bytes
	ret

; -HL -> HL. Changes AF.
negate_hl:
	xor a
	sub l
	ld l,a
	sbc a,a
	sub h
	ld h,a
	ret

; Carry if HL < DE, with signs. Changes AF only.
compare_signed:
	ld a,h
	xor d
	jp m,1$
	ld a,l
	sub e
	ld a,h
	sbc a,d
	ret
1$:	ld a,h
	rla
	ret
