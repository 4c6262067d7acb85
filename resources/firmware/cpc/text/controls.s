; The text VDU (TXT): TXT OUTPUT and the 32 control codes.

CONTROL_TABLE_SIZE = 32 * 3
WHEN_ENABLED	= 0x80		; the code is ignored while the VDU is disabled

	.area WORKSPACE
txt_control_length: .ds 1
txt_control_buffer: .ds 16	; a code and its parameters
txt_controls:	.ds CONTROL_TABLE_SIZE

	.area ROM

; A a character or a control code. Changes nothing.
txt_output:
	push af
	push bc
	push de
	push hl
	call IND_TXT_OUT_ACTION
	pop hl
	pop de
	pop bc
	pop af
	ret

txt_out_action:
	ld c,a
	ld a,(txt_graphic)
	or a
	ld a,c
	jp nz,gra_wr_char
	ld hl,#txt_control_length
	ld b,(hl)
	inc b
	djnz 1$
	cp #32
	jp nc,txt_wr_char
1$:	inc b
	ld (hl),b
	ld a,b
	call add_a_to_hl
	ld (hl),c
	ld a,(txt_control_buffer)
	ld l,a
	add a,a
	add a,l
	ld hl,#txt_controls
	call add_a_to_hl
	ld a,(hl)
	and #15
	cp b
	ret nc			; more parameters are to come
	call forget_control
	ld a,(txt_state)
	and (hl)
	ret m
	inc hl
	ld e,(hl)
	inc hl
	ld d,(hl)
	ld hl,#txt_control_buffer
	ld a,c
	push de
	ret

; -> HL the table of control codes, which programs may change.
txt_get_controls:
	ld hl,#txt_controls
	ret

reset_controls:
	ld hl,#default_controls
	ld de,#txt_controls
	ld bc,#CONTROL_TABLE_SIZE
	ldir
	jp forget_control

; The routine gets the last byte in A and C, the whole sequence at HL, and its length in B.
	.macro control parameters, routine
	.db WHEN_ENABLED + parameters
	.dw routine
	.endm

default_controls:
	control 0, cursor_stay		; 0
	control 1, txt_wr_char		; 1  print a character, even a control code
	control 0, txt_cur_disable	; 2
	control 0, txt_cur_enable	; 3
	control 1, scr_set_mode		; 4
	control 1, gra_wr_char		; 5
	.db 0				; 6
	.dw txt_vdu_enable
	control 0, ring_bell		; 7
	control 0, cursor_left		; 8
	control 0, cursor_right		; 9
	control 0, cursor_down		; 10
	control 0, cursor_up		; 11
	control 0, txt_clear_window	; 12
	control 0, carriage_return	; 13
	control 1, txt_set_paper	; 14
	control 1, txt_set_pen		; 15
	control 0, clear_character	; 16
	control 0, clear_from_left	; 17
	control 0, clear_to_right	; 18
	control 0, clear_from_start	; 19
	control 0, clear_to_end		; 20
	control 0, txt_vdu_disable	; 21
	control 1, control_back		; 22
	control 1, scr_access		; 23
	control 0, txt_inverse		; 24
	control 9, control_matrix	; 25 a character and its matrix
	control 4, control_window	; 26 left, right, top, bottom, from 0
	.db 0				; 27
	.dw nothing_to_do
	control 3, control_ink		; 28 an ink and two colours
	control 2, control_border	; 29 two colours
	control 0, cursor_home		; 30
	control 2, control_locate	; 31 column, row

ring_bell:
	push ix
	ld hl,#bell
	call sound_queue
	pop ix
	ret
bell:	.db 0x87, 0, 0		; all channels, at once; no envelopes
	.dw 90			; tone period
	.db 0, 11		; noise, volume
	.dw 20			; hundredths of a second

cursor_stay:
	ld de,#0
	jr move_cursor
cursor_left:
	ld de,#0xFF00
	jr move_cursor
cursor_right:
	ld de,#0x0100
	jr move_cursor
cursor_down:
	ld de,#0x0001
	jr move_cursor
cursor_up:
	ld de,#0x00FF
; By D columns and E rows.
move_cursor:
	push de
	call lift_cursor
	pop de
	ld a,h
	add a,d
	ld h,a
	ld a,l
	add a,e
	ld l,a
	jp place_cursor_at

carriage_return:
	call lift_cursor
	ld a,(txt_left)
	ld h,a
	jp place_cursor_at

cursor_home:
	ld hl,#0x0101
	jp txt_set_cursor

control_locate:
	inc hl
	ld h,(hl)
	ld l,a
	jp txt_set_cursor

clear_character:
	call lift_cursor
	ld d,h
	jr clear_in_row

clear_from_start:
	call lift_cursor
	ld e,l
	dec e
	ld hl,(txt_top)
	call clear_rows
clear_from_left:
	call lift_cursor
	ld d,h
	ld a,(txt_left)
	ld h,a
	jr clear_in_row

clear_to_end:
	call lift_cursor
	inc l
	ld de,(txt_bottom)
	call clear_rows
clear_to_right:
	call lift_cursor
	ld a,(txt_right)
	ld d,a
clear_in_row:
	ld e,l
	jp clear_box

; Rows L to E of the window, which may be none.
clear_rows:
	ld a,(txt_left)
	ld h,a
	ld a,(txt_right)
	ld d,a
	ld a,e
	cp l
	jp p,clear_box
	jp IND_TXT_DRAW_CURSOR

control_back:
	and #1
	jp txt_set_back

control_matrix:
	inc hl
	ld a,(hl)
	inc hl
	jp txt_set_matrix

control_window:
	ld e,a
	inc hl
	ld b,(hl)
	inc hl
	ld d,(hl)
	inc hl
	ld l,(hl)
	ld h,b
	jp txt_win_enable

control_ink:
	inc hl
	ld a,(hl)
	inc hl
	ld b,(hl)
	jp scr_set_ink

control_border:
	inc hl
	ld b,(hl)
	jp scr_set_border
