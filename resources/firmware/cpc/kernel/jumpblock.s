; The main jumpblock at 0xBB00, and the indirections after it. Programs may patch both.

JUMPBLOCK	= 0xBB00
INDIRECTIONS	= 0xBDCD

IND_TXT_DRAW_CURSOR	= 0xBDCD
IND_TXT_UNDRAW_CURSOR	= 0xBDD0
IND_TXT_WRITE_CHAR	= 0xBDD3
IND_TXT_UNWRITE		= 0xBDD6
IND_TXT_OUT_ACTION	= 0xBDD9
IND_GRA_PLOT		= 0xBDDC
IND_GRA_TEST		= 0xBDDF
IND_GRA_LINE		= 0xBDE2
IND_SCR_READ		= 0xBDE5
IND_SCR_WRITE		= 0xBDE8
IND_SCR_MODE_CLEAR	= 0xBDEB
IND_KM_TEST_BREAK	= 0xBDEE
IND_MC_WAIT_PRINTER	= 0xBDF1
IND_KM_SCAN_KEYS	= 0xBDF4

; An entry that stops the program and gives its name.
	.macro lacks name
	.area MISSING
stub = .
	call missing_entry
	.ascii "name"
	.db 0
	.area ROM
	.dw stub
	.endm

	.area ROM

; Makes each entry a LOW JUMP to its routine, with the lower ROM on and the upper one off.
jump_restore:
	ld hl,#JUMPBLOCK
	ld de,#entries
	ld b,#(INDIRECTIONS - JUMPBLOCK) / 3
1$:	ld (hl),#0xCF		; rst 0x08
	inc hl
	ld a,(de)
	inc de
	ld (hl),a
	inc hl
	ld a,(de)
	inc de
	or #0x80
	ld (hl),a
	inc hl
	djnz 1$
nothing_to_do:
	ret

entries:
	.dw km_initialise            ; BB00
	.dw km_reset                 ; BB03
	.dw km_wait_char             ; BB06
	.dw km_read_char             ; BB09
	.dw km_char_return           ; BB0C
	.dw km_set_expand            ; BB0F
	.dw km_get_expand            ; BB12
	.dw km_exp_buffer            ; BB15
	.dw km_wait_key              ; BB18
	.dw km_read_key              ; BB1B
	.dw km_test_key              ; BB1E
	.dw km_get_state             ; BB21
	.dw km_get_joystick          ; BB24
	.dw km_set_translate         ; BB27
	.dw km_get_translate         ; BB2A
	.dw km_set_shift             ; BB2D
	.dw km_get_shift             ; BB30
	.dw km_set_control           ; BB33
	.dw km_get_control           ; BB36
	.dw km_set_repeat            ; BB39
	.dw km_get_repeat            ; BB3C
	.dw km_set_delay             ; BB3F
	.dw km_get_delay             ; BB42
	.dw km_arm_break             ; BB45
	.dw km_disarm_break          ; BB48
	.dw km_break_event           ; BB4B

	.dw txt_initialise           ; BB4E
	.dw txt_reset                ; BB51
	.dw txt_vdu_enable           ; BB54
	.dw txt_vdu_disable          ; BB57
	.dw txt_output               ; BB5A
	.dw txt_wr_char              ; BB5D
	.dw txt_rd_char              ; BB60
	.dw txt_set_graphic          ; BB63
	.dw txt_win_enable           ; BB66
	.dw txt_get_window           ; BB69
	.dw txt_clear_window         ; BB6C
	.dw txt_set_column           ; BB6F
	.dw txt_set_row              ; BB72
	.dw txt_set_cursor           ; BB75
	.dw txt_get_cursor           ; BB78
	.dw txt_cur_enable           ; BB7B
	.dw txt_cur_disable          ; BB7E
	.dw txt_cur_on               ; BB81
	.dw txt_cur_off              ; BB84
	.dw txt_validate             ; BB87
	.dw txt_place_cursor         ; BB8A
	.dw txt_remove_cursor        ; BB8D
	.dw txt_set_pen              ; BB90
	.dw txt_get_pen              ; BB93
	.dw txt_set_paper            ; BB96
	.dw txt_get_paper            ; BB99
	.dw txt_inverse              ; BB9C
	.dw txt_set_back             ; BB9F
	.dw txt_get_back             ; BBA2
	.dw txt_get_matrix           ; BBA5
	.dw txt_set_matrix           ; BBA8
	.dw txt_set_m_table          ; BBAB
	.dw txt_get_m_table          ; BBAE
	.dw txt_get_controls         ; BBB1
	.dw txt_str_select           ; BBB4
	.dw txt_swap_streams         ; BBB7

	.dw gra_initialise           ; BBBA
	.dw gra_reset                ; BBBD
	.dw gra_move_absolute        ; BBC0
	.dw gra_move_relative        ; BBC3
	.dw gra_ask_cursor           ; BBC6
	.dw gra_set_origin           ; BBC9
	.dw gra_get_origin           ; BBCC
	.dw gra_win_width            ; BBCF
	.dw gra_win_height           ; BBD2
	.dw gra_get_w_width          ; BBD5
	.dw gra_get_w_height         ; BBD8
	.dw gra_clear_window         ; BBDB
	.dw gra_set_pen              ; BBDE
	.dw gra_get_pen              ; BBE1
	.dw gra_set_paper            ; BBE4
	.dw gra_get_paper            ; BBE7
	.dw gra_plot_absolute        ; BBEA
	.dw gra_plot_relative        ; BBED
	.dw gra_test_absolute        ; BBF0
	.dw gra_test_relative        ; BBF3
	.dw gra_line_absolute        ; BBF6
	.dw gra_line_relative        ; BBF9
	.dw gra_wr_char              ; BBFC

	.dw scr_initialise           ; BBFF
	.dw scr_reset                ; BC02
	.dw scr_set_offset           ; BC05
	.dw scr_set_base             ; BC08
	.dw scr_get_location         ; BC0B
	.dw scr_set_mode             ; BC0E
	.dw scr_get_mode             ; BC11
	.dw scr_clear                ; BC14
	.dw scr_char_limits          ; BC17
	.dw scr_char_position        ; BC1A
	.dw scr_dot_position         ; BC1D
	.dw scr_next_byte            ; BC20
	.dw scr_prev_byte            ; BC23
	.dw scr_next_line            ; BC26
	.dw scr_prev_line            ; BC29
	.dw scr_ink_encode           ; BC2C
	.dw scr_ink_decode           ; BC2F
	.dw scr_set_ink              ; BC32
	.dw scr_get_ink              ; BC35
	.dw scr_set_border           ; BC38
	.dw scr_get_border           ; BC3B
	.dw scr_set_flashing         ; BC3E
	.dw scr_get_flashing         ; BC41
	.dw scr_fill_box             ; BC44
	.dw scr_flood_box            ; BC47
	.dw scr_char_invert          ; BC4A
	.dw scr_hw_roll              ; BC4D
	.dw scr_sw_roll              ; BC50
	.dw scr_unpack               ; BC53
	.dw scr_repack               ; BC56
	.dw scr_access               ; BC59
	.dw scr_pixels               ; BC5C
	.dw scr_horizontal           ; BC5F
	.dw scr_vertical             ; BC62

	.dw nothing_to_do            ; BC65 CAS INITIALISE
	.dw nothing_to_do            ; BC68 CAS SET SPEED
	.dw nothing_to_do            ; BC6B CAS NOISY
	lacks ^/CAS START MOTOR/     ; BC6E
	lacks ^/CAS STOP MOTOR/      ; BC71
	lacks ^/CAS RESTORE MOTOR/   ; BC74
	lacks ^/CAS IN OPEN/         ; BC77
	lacks ^/CAS IN CLOSE/        ; BC7A
	.dw nothing_to_do            ; BC7D CAS IN ABANDON
	lacks ^/CAS IN CHAR/         ; BC80
	lacks ^/CAS IN DIRECT/       ; BC83
	lacks ^/CAS RETURN/          ; BC86
	lacks ^/CAS TEST EOF/        ; BC89
	lacks ^/CAS OUT OPEN/        ; BC8C
	lacks ^/CAS OUT CLOSE/       ; BC8F
	.dw nothing_to_do            ; BC92 CAS OUT ABANDON
	lacks ^/CAS OUT CHAR/        ; BC95
	lacks ^/CAS OUT DIRECT/      ; BC98
	lacks ^/CAS CATALOG/         ; BC9B
	lacks ^/CAS WRITE/           ; BC9E
	lacks ^/CAS READ/            ; BCA1
	lacks ^/CAS CHECK/           ; BCA4

	.dw sound_reset              ; BCA7
	.dw sound_queue              ; BCAA
	.dw sound_check              ; BCAD
	.dw sound_arm_event          ; BCB0
	.dw sound_release            ; BCB3
	.dw sound_hold               ; BCB6
	.dw sound_continue           ; BCB9
	.dw sound_ampl_envelope      ; BCBC
	.dw sound_tone_envelope      ; BCBF
	.dw sound_a_address          ; BCC2
	.dw sound_t_address          ; BCC5

	.dw kl_choke_off             ; BCC8
	.dw nothing_to_do            ; BCCB KL ROM WALK
	.dw nothing_to_do            ; BCCE KL INIT BACK
	.dw kl_log_ext               ; BCD1
	.dw kl_find_command          ; BCD4
	.dw kl_new_frame_fly         ; BCD7
	.dw kl_add_frame_fly         ; BCDA
	.dw kl_del_frame_fly         ; BCDD
	.dw kl_new_fast_ticker       ; BCE0
	.dw kl_add_fast_ticker       ; BCE3
	.dw kl_del_fast_ticker       ; BCE6
	.dw kl_add_ticker            ; BCE9
	.dw kl_del_ticker            ; BCEC
	.dw kl_init_event            ; BCEF
	.dw kl_event                 ; BCF2
	.dw kl_sync_reset            ; BCF5
	.dw kl_del_synchronous       ; BCF8
	.dw kl_next_sync             ; BCFB
	.dw kl_do_sync               ; BCFE
	.dw kl_done_sync             ; BD01
	.dw kl_event_disable         ; BD04
	.dw kl_event_enable          ; BD07
	.dw kl_disarm_event          ; BD0A
	.dw kl_time_please           ; BD0D
	.dw kl_time_set              ; BD10

	.dw mc_boot_program          ; BD13
	.dw mc_start_program         ; BD16
	.dw mc_wait_flyback          ; BD19
	.dw mc_set_mode              ; BD1C
	.dw mc_screen_offset         ; BD1F
	.dw mc_clear_inks            ; BD22
	.dw mc_set_inks              ; BD25
	.dw nothing_to_do            ; BD28 MC RESET PRINTER
	.dw mc_print_char            ; BD2B
	.dw mc_busy_printer          ; BD2E
	.dw mc_send_printer          ; BD31
	.dw mc_sound_register        ; BD34
	.dw jump_restore             ; BD37

	.if HAS_VERSION_1_1
	.dw km_set_locks             ; BD3A
	.dw km_flush                 ; BD3D
	.dw txt_ask_state            ; BD40
	.dw gra_default              ; BD43
	.dw gra_set_back             ; BD46
	.dw gra_set_first            ; BD49
	.dw gra_set_line_mask        ; BD4C
	.dw gra_from_user            ; BD4F
	.dw gra_fill                 ; BD52
	.dw scr_set_position         ; BD55
	lacks ^/MC PRINT TRANSLATION/; BD58
	.dw kl_bank_switch           ; BD5B
	.else
	lacks ^/KM SET LOCKS (6128)/
	lacks ^/KM FLUSH (6128)/
	lacks ^/TXT ASK STATE (6128)/
	lacks ^/GRA DEFAULT (6128)/
	lacks ^/GRA SET BACK (6128)/
	lacks ^/GRA SET FIRST (6128)/
	lacks ^/GRA SET LINE MASK (6128)/
	lacks ^/GRA FROM USER (6128)/
	lacks ^/GRA FILL (6128)/
	lacks ^/SCR SET POSITION (6128)/
	lacks ^/MC PRINT TRANSLATION (6128)/
	lacks ^/KL BANK SWITCH (6128)/
	.endif

; The rest serve BASIC: its line editor and its floating point.
	.rept (INDIRECTIONS - 0xBD5E) / 3
	.dw basic_support
	.endm

basic_support:
	call missing_entry
	.asciz "MATHS / EDIT (BD5E-BDCA)"
