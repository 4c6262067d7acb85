; The 300 Hz interrupt: the clock, and the three lists of timers that kick events.
;
; A frame flyback or fast ticker block is a link and an event block. A ticker block is a link, a count, a recharge
; count and an event block.

INTERRUPTS_PER_TICK = 6

	.area WORKSPACE
kl_time:	.ds 4 + 1	; the fifth byte takes the carry
kl_until_tick:	.ds 1		; interrupts until the next 1/50 s
kl_queues:			; what KL CHOKE OFF clears
kl_frame_list:	.ds 2
kl_fast_list:	.ds 2
kl_ticker_list:	.ds 2
kl_async_queue:	.ds 2
kl_sync_queue:	.ds 2
kl_sync_priority: .ds 1
kl_in_interrupt: .ds 1
kl_serving_async: .ds 1
KL_QUEUES_SIZE = . - kl_queues

	.area ROM

; The rest of `interrupt`, which has counted the time. Interrupts are off on entry and on return.
kl_interrupt:
	ld a,#1
	ld (kl_in_interrupt),a
	ld b,#PPI_B
	in a,(c)
	rra
	ld hl,(kl_frame_list)
	call c,kick_list
	ld hl,(kl_fast_list)
	call kick_list
	ld a,(kl_until_tick)
	cp #INTERRUPTS_PER_TICK / 2
	call z,sound_tick
	ld hl,#kl_until_tick
	ld a,(hl)
	or a
	jr nz,1$
	ld (hl),#INTERRUPTS_PER_TICK
	call sound_tick
	call IND_KM_SCAN_KEYS
	call count_tickers
	ld b,#168		; Amstrad's firmware takes this much longer: a game that fits in a frame here must fit there
	djnz .
1$:	xor a
	ld (kl_in_interrupt),a
	ld a,(kl_async_queue+1)
	or a
	ret z
	jp serve_async_queue

; Kicks the event of each block in the list that starts with HL.
kick_list:
	ld a,h
	or l
	ret z
	ld e,(hl)
	inc hl
	ld d,(hl)
	inc hl
	push de
	call kick_event
	pop hl
	jr kick_list

count_tickers:
	ld hl,(kl_ticker_list)
1$:	ld a,h
	or l
	ret z
	ld e,(hl)
	inc hl
	ld d,(hl)
	inc hl
	push de
	call count_ticker
	pop hl
	jr 1$

; HL the count of a ticker block. A count of zero is asleep.
count_ticker:
	ld e,(hl)
	inc hl
	ld d,(hl)
	ld a,d
	or e
	ret z
	dec de
	ld a,d
	or e
	jr nz,1$
	inc hl
	ld e,(hl)
	inc hl
	ld d,(hl)
	dec hl
	dec hl
1$:	ld (hl),d
	dec hl
	ld (hl),e
	ret nz
	ld de,#4
	add hl,de
	jp kick_event

; -> DEHL the time in 1/300 s. Changes nothing else.
kl_time_please:
	di
	ld hl,(kl_time)
	ld de,(kl_time+2)
	ei
	ret

; DEHL the time.
kl_time_set:
	di
	ld (kl_time),hl
	ld (kl_time+2),de
	ei
	ret

; Empties every queue and list. -> B, C and DE zero: the program runs from RAM.
kl_choke_off:
	di
	ld hl,#kl_queues
	ld b,#KL_QUEUES_SIZE
	call clear_bytes
	ld c,b
	ld d,b
	ld e,b
	ei
	ret

; HL a block, and B, C and DE as for KL INIT EVENT. These and the next four keep BC.
kl_new_frame_fly:
	call init_timer_event
kl_add_frame_fly:
	ld de,#kl_frame_list
	jr add_timer

kl_new_fast_ticker:
	call init_timer_event
kl_add_fast_ticker:
	ld de,#kl_fast_list
add_timer:
	di
	call list_append
	ei
	ret

kl_del_frame_fly:
	ld de,#kl_frame_list
	jr delete_timer
kl_del_fast_ticker:
	ld de,#kl_fast_list
delete_timer:
	di
	call list_remove
	ei
	ret

init_timer_event:
	push hl
	inc hl
	inc hl
	call kl_init_event
	pop hl
	ret

; HL a ticker block, DE its first count, BC its recharge count.
kl_add_ticker:
	push hl
	inc hl
	inc hl
	di
	ld (hl),e
	inc hl
	ld (hl),d
	inc hl
	ld (hl),c
	inc hl
	ld (hl),b
	pop hl
	ld de,#kl_ticker_list
	jr add_timer

; HL a ticker block -> carry and DE the count left, if it was on the list.
kl_del_ticker:
	ld de,#kl_ticker_list
	call delete_timer
	ret nc
	inc hl
	inc hl
	ld e,(hl)
	inc hl
	ld d,(hl)
	ret

; The list routines take a block in HL and the list's head in DE, keep HL and BC, and need interrupts off.

; -> DE the link that points to the block, with carry; or else the last link.
list_find:
	push bc
1$:	ld a,(de)
	ld c,a
	inc de
	ld a,(de)
	dec de
	ld b,a
	or c
	jr z,3$
	ld a,c
	cp l
	jr nz,2$
	ld a,b
	cp h
	scf
	jr z,3$
2$:	ld d,b
	ld e,c
	jr 1$
3$:	pop bc
	ret

list_append:
	call list_find
	ret c
; Puts the block after the link at DE.
list_insert:
	ld a,(de)
	ld (hl),a
	ld a,l
	ld (de),a
	inc de
	inc hl
	ld a,(de)
	ld (hl),a
	dec hl
	ld a,h
	ld (de),a
	ret

; -> carry if it was there.
list_remove:
	call list_find
	ret nc
	ld a,(hl)
	ld (de),a
	inc hl
	inc de
	ld a,(hl)
	ld (de),a
	dec hl
	ret
