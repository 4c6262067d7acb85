; The text VDU (TXT): eight streams, each with a window, a cursor and inks.
;
; Callers count from 1 at the window's corner ("logical"); here positions count from 0 at the screen's ("physical").
; The cursor may lie outside the window, and is brought back only when something is about to be drawn.

STREAM_COUNT	= 8
CURSOR_DISABLED	= 0		; bits of txt_state
CURSOR_OFF	= 1
VDU_DISABLED	= 7

	.area WORKSPACE
txt_stream:			; the selected stream
txt_row:	.ds 1
txt_column:	.ds 1
txt_top:	.ds 1
txt_left:	.ds 1
txt_bottom:	.ds 1
txt_right:	.ds 1
txt_roll_count:	.ds 1
txt_state:	.ds 1
txt_pen:	.ds 1		; encoded
txt_paper:	.ds 1
txt_transparent: .ds 1
txt_graphic:	.ds 1
STREAM_SIZE = . - txt_stream
txt_selected:	.ds 1
txt_streams:	.ds STREAM_COUNT * STREAM_SIZE

	.area ROM

txt_initialise:
	call txt_reset
	xor a
	ld (txt_has_user_table),a
	ld (txt_selected),a
	ld (txt_roll_count),a
	ld hl,#0x0001
	call default_stream
	ld a,#STREAM_COUNT - 1
1$:	push af
	call store_stream
	pop af
	dec a
	jr nz,1$
	ret

txt_reset:
	ld de,#IND_TXT_DRAW_CURSOR
	ld hl,#toggle_cursor
	call set_indirection
	ld hl,#toggle_cursor
	call set_indirection
	ld hl,#txt_write_char
	call set_indirection
	ld hl,#txt_unwrite
	call set_indirection
	ld hl,#txt_out_action
	call set_indirection
	jp reset_controls

; Gives the selected stream the whole screen, pen L and paper H.
default_stream:
	push hl
	ld hl,#0
	ld (txt_row),hl
	ld (txt_top),hl
	ld (txt_transparent),hl	; and txt_graphic
	ld a,#1 << CURSOR_OFF
	ld (txt_state),a
	call scr_char_limits
	ld (txt_bottom),bc
	pop hl
	ld a,l
	call scr_ink_encode
	ld (txt_pen),a
	ld a,h
	call scr_ink_encode
	ld (txt_paper),a
	ret

; A change of mode keeps each stream's inks: they are decoded before it, and encoded again after it.
txt_leave_mode:
	ld hl,#decode_stream_inks
	jr for_each_stream
txt_enter_mode:
	call forget_control
	ld hl,#restart_stream
; Calls HL with each stream selected, ending with the one that was.
for_each_stream:
	ld b,#STREAM_COUNT
1$:	push bc
	push hl
	ld a,(txt_selected)
	inc a
	call txt_str_select
	pop hl
	push hl
	call jump_hl
	pop hl
	pop bc
	djnz 1$
	ret

decode_stream_inks:
	call txt_get_pen
	ld (txt_pen),a
	call txt_get_paper
	ld (txt_paper),a
	ret

restart_stream:
	ld hl,(txt_pen)
	jr default_stream

; A a stream -> A the one before. Keeps BC and DE.
txt_str_select:
	and #STREAM_COUNT - 1
	ld hl,#txt_selected
	cp (hl)
	ret z
	push bc
	push de
	ld b,(hl)
	ld (hl),a
	push bc
	push af
	ld a,b
	call store_stream
	pop af
	call load_stream
	pop af
	pop de
	pop bc
	ret

; B and C two streams.
txt_swap_streams:
	ld a,(txt_selected)
	push af
	push bc
	call store_stream
	pop bc
	ld a,b
	call stream_address
	ex de,hl
	ld a,c
	call stream_address
	ld b,#STREAM_SIZE
1$:	ld c,(hl)
	ld a,(de)
	ld (hl),a
	ld a,c
	ld (de),a
	inc hl
	inc de
	djnz 1$
	pop af
load_stream:
	call stream_address
	ld de,#txt_stream
	jr copy_stream
store_stream:
	call stream_address
	ex de,hl
	ld hl,#txt_stream
copy_stream:
	ld bc,#STREAM_SIZE
	ldir
	ret

; A a stream -> HL its place. Keeps BC and DE.
stream_address:
	and #STREAM_COUNT - 1
	add a,a
	add a,a
	ld l,a
	add a,a
	add a,l			; x STREAM_SIZE
	ld hl,#txt_streams
	jp add_a_to_hl

; H and D the columns of two edges, L and E their rows, all physical.
txt_win_enable:
	call scr_char_limits
	ld a,h
	call clamp_to_b
	ld h,a
	ld a,d
	call clamp_to_b
	ld d,a
	cp h
	jr nc,1$
	ld d,h
	ld h,a
1$:	ld b,c
	ld a,l
	call clamp_to_b
	ld l,a
	ld a,e
	call clamp_to_b
	ld e,a
	cp l
	jr nc,2$
	ld e,l
	ld l,a
2$:	call IND_TXT_UNDRAW_CURSOR
	ld (txt_top),hl
	ld (txt_bottom),de
	jr place_cursor_at

; A, which has a sign -> A from 0 to B.
clamp_to_b:
	or a
	jp p,1$
	xor a
1$:	cp b
	ret c
	ld a,b
	ret

; -> H the left column, D the right, L the top row, E the bottom; carry unless that is the whole screen.
txt_get_window:
	ld hl,(txt_top)
	ld de,(txt_bottom)
	ld a,(scr_last_column)
	sub d
	or h
	or l
	add a,#0xFF
	ret c
	ld a,e
	cp #SCREEN_ROWS - 1
	ret

txt_clear_window:
	call IND_TXT_UNDRAW_CURSOR
	call txt_get_window
	ld (txt_row),hl
; Fills a box with the paper, and draws the cursor again.
clear_box:
	ld a,(txt_paper)
	call scr_fill_box
	jp IND_TXT_DRAW_CURSOR

; A a logical column. This and the next two change AF and HL.
txt_set_column:
	push af
	call txt_get_cursor
	pop af
	ld h,a
	jr txt_set_cursor
; A a logical row.
txt_set_row:
	push af
	call txt_get_cursor
	pop af
	ld l,a
; H a logical column, L a logical row.
txt_set_cursor:
	call to_physical
	call IND_TXT_UNDRAW_CURSOR
place_cursor_at:
	ld (txt_row),hl
	jp IND_TXT_DRAW_CURSOR

; -> H the logical column, L the logical row, A the roll count.
txt_get_cursor:
	ld hl,(txt_row)
	call to_logical
	ld a,(txt_roll_count)
	ret

to_physical:
	ld a,(txt_top)
	add a,l
	ld l,a
	dec l
	ld a,(txt_left)
	add a,h
	ld h,a
	dec h
	ret

to_logical:
	ld a,(txt_top)
	cpl
	add a,l
	add a,#2
	ld l,a
	ld a,(txt_left)
	cpl
	add a,h
	add a,#2
	ld h,a
	ret

; HL a logical position -> HL where a character would be printed; carry, or else B 0xFF if the window would roll up
; and 0 if down.
txt_validate:
	call to_physical
	call bring_into_window
	push af
	call to_logical
	pop af
	ret

; The same for a physical position.
bring_into_window:
	ld a,(txt_right)
	cp h
	jp p,1$
	ld a,(txt_left)
	ld h,a
	inc l
1$:	ld a,(txt_left)
	dec a
	cp h
	jp m,2$
	ld a,(txt_right)
	ld h,a
	dec l
2$:	ld a,(txt_top)
	dec a
	cp l
	jp m,3$
	inc a
	ld b,#0
	jr 4$
3$:	ld a,(txt_bottom)
	cp l
	scf
	ret p
	ld b,#0xFF
4$:	ld l,a
	or a
	ret

; Takes the cursor off the screen, then does as settle_cursor.
lift_cursor:
	call IND_TXT_UNDRAW_CURSOR
; Brings the cursor into the window, rolling it if need be -> HL the cursor.
settle_cursor:
	ld hl,(txt_row)
	call bring_into_window
	ld (txt_row),hl
	ret c
	push hl
	ld hl,#txt_roll_count
	ld a,b
	add a,a
	inc a			; one down for a roll up, one up for a roll down
	add a,(hl)
	ld (hl),a
	call txt_get_window
	ld a,(txt_paper)
	push af
	call c,scr_sw_roll
	pop af
	call nc,scr_hw_roll
	pop hl
	ret

; Both draws and undraws the cursor, if it is to be seen. This and the next six change only AF.
toggle_cursor:
	ld a,(txt_state)
	and #(1 << CURSOR_DISABLED) | (1 << CURSOR_OFF)
	ret nz
txt_place_cursor:
txt_remove_cursor:
	push bc
	push de
	push hl
	call settle_cursor
	ld bc,(txt_pen)
	call scr_char_invert
	pop hl
	pop de
	pop bc
	ret

txt_cur_enable:
	ld a,#1 << CURSOR_DISABLED
	jr clear_state
txt_cur_disable:
	ld a,#1 << CURSOR_DISABLED
	jr set_state
txt_vdu_enable:
	ld a,#(1 << VDU_DISABLED) | (1 << CURSOR_DISABLED)
	call clear_state
	jr forget_control
txt_vdu_disable:
	ld a,#(1 << VDU_DISABLED) | (1 << CURSOR_DISABLED)
	call set_state
forget_control:
	xor a
	ld (txt_control_length),a
	ret

; These two change nothing.
txt_cur_on:
	push af
	ld a,#1 << CURSOR_OFF
	call clear_state
	pop af
	ret
txt_cur_off:
	push af
	ld a,#1 << CURSOR_OFF
	call set_state
	pop af
	ret

; A bits of txt_state.
set_state:
	push hl
	ld hl,#txt_state
	or (hl)
	jr change_state
clear_state:
	push hl
	ld hl,#txt_state
	cpl
	and (hl)
; Stores A at HL with the cursor off the screen meanwhile, and pops HL.
change_state:
	push af
	call IND_TXT_UNDRAW_CURSOR
	pop af
	ld (hl),a
	pop hl
	jp IND_TXT_DRAW_CURSOR

txt_ask_state:
	ld a,(txt_state)
	ret

; A an ink.
txt_set_pen:
	push hl
	ld hl,#txt_pen
	jr set_text_ink
txt_set_paper:
	push hl
	ld hl,#txt_paper
set_text_ink:
	call scr_ink_encode
	jr change_state

; -> A an ink.
txt_get_pen:
	ld a,(txt_pen)
	jp scr_ink_decode
txt_get_paper:
	ld a,(txt_paper)
	jp scr_ink_decode

; Changes AF and HL.
txt_inverse:
	ld hl,(txt_pen)
	ld a,h
	ld h,l
	ld l,a
	ld (txt_pen),hl
	ret

; A zero for an opaque background.
txt_set_back:
	ld (txt_transparent),a
	ret
txt_get_back:
	ld a,(txt_transparent)
	ret

; A other than zero to have TXT OUTPUT write at the graphics cursor.
txt_set_graphic:
	ld (txt_graphic),a
	ret
