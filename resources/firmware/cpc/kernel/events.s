; Events. An event block holds: a link (2 bytes), the count of kicks not yet served (negative while disarmed), the class,
; the routine (2 bytes) and its ROM select byte. Blocks lie in the central 32K.

CLASS_NEAR	= 0		; bits of the class
CLASS_EXPRESS	= 6
CLASS_ASYNC	= 7
PRIORITY_BITS	= 0x5E		; express outranks every priority
NORMAL_EVENTS_OFF = 5		; a bit of kl_sync_priority, between the normal and the express priorities
DISARMED	= 0xC0

	.area ROM

; HL a block, B the class, C the ROM select byte, DE the routine -> HL just past the block. Changes nothing else.
kl_init_event:
	inc hl
	inc hl
	di
	ld (hl),#0
	inc hl
	ld (hl),b
	inc hl
	ld (hl),e
	inc hl
	ld (hl),d
	inc hl
	ld (hl),c
	inc hl
	ei
	ret

; HL a block. Changes only AF.
kl_disarm_event:
	inc hl
	inc hl
	ld (hl),#DISARMED
	dec hl
	dec hl
	ret

; HL a block.
kl_event:
	di
	call kick_event
	ld a,(kl_in_interrupt)
	or a
	ret nz
	ei
	ret

; KL EVENT with interrupts off.
kick_event:
	inc hl
	inc hl
	ld a,(hl)
	cp #127
	ret nc			; disarmed, or as many kicks as can be counted
	inc (hl)
	or a
	ret nz			; it is already waiting or being served
	inc hl
	ld b,(hl)
	dec hl
	dec hl
	dec hl
	bit CLASS_ASYNC,b
	jr z,queue_synchronous
	bit CLASS_EXPRESS,b
	jr nz,serve_kicks
	ld a,(kl_in_interrupt)
	or a
	ld de,#kl_async_queue
	jp nz,list_append
	ei
; Calls the routine of the event at HL once for each kick.
serve_kicks:
	push hl
	call kl_do_sync
	pop hl
	call count_one_served
	jr c,serve_kicks
	ret

; HL a block -> carry if kicks are left. Keeps HL.
count_one_served:
	push hl
	inc hl
	inc hl
	ld a,(hl)
	dec a
	cp #127
	jr nc,1$		; the routine has cleared or disarmed the count
	dec (hl)
	scf
	jr nz,1$
	or a
1$:	pop hl
	ret

; Normal asynchronous events run as the interrupt ends, with interrupts on. A later interrupt leaves them to this one.
serve_async_queue:
	ld hl,#kl_serving_async
	bit 0,(hl)
	ret nz
	inc (hl)
1$:	ld hl,(kl_async_queue)
	ld a,h
	or l
	ld (kl_serving_async),a
	ret z
	ld a,#1
	ld (kl_serving_async),a
	ld de,#kl_async_queue
	call list_remove
	ei
	call serve_kicks
	di
	jr 1$

; Puts the event at HL after all those of its own priority or higher.
queue_synchronous:
	ld de,#kl_sync_queue
	call list_find
	ret c
	call event_priority
	ld b,a
	push hl
	ld hl,#kl_sync_queue
1$:	ld d,h
	ld e,l
	ld a,(hl)
	inc hl
	ld h,(hl)
	ld l,a
	or h
	jr z,2$
	call event_priority
	cp b
	jr nc,1$
2$:	pop hl
	jp list_insert

; HL a block -> A its rank, which is never zero.
event_priority:
	push hl
	inc hl
	inc hl
	inc hl
	ld a,(hl)
	and #PRIORITY_BITS
	inc a
	pop hl
	ret

kl_sync_reset:
	ld hl,#0
	ld (kl_sync_queue),hl
	xor a
	ld (kl_sync_priority),a
	ret

; HL a block.
kl_del_synchronous:
	call kl_disarm_event
	ld de,#kl_sync_queue
	jp delete_timer

; -> carry, HL the event to serve and A the priority before it; or no carry.
kl_next_sync:
	di
	call poll_synchronous
	jr nc,1$
	ld hl,(kl_sync_queue)
	ld de,#kl_sync_queue
	call list_remove
	ld a,(kl_sync_priority)
	ld d,a
	call event_priority
	ld (kl_sync_priority),a
	ld a,d
	scf
1$:	ei
	ret

; HL a block. A near routine gets the address of the block's byte 6 in DE, and a far one that of byte 5 in HL.
kl_do_sync:
	inc hl
	inc hl
	inc hl
	bit CLASS_NEAR,(hl)
	inc hl
	jp z,far_icall+IN_RAM
	ld e,(hl)
	inc hl
	ld d,(hl)
	inc hl
	ex de,hl
	jp (hl)

; A and HL from KL NEXT SYNC.
kl_done_sync:
	ld (kl_sync_priority),a
	di
	call count_one_served
	call c,queue_synchronous
	ei
	ret

; These two change only HL.
kl_event_disable:
	ld hl,#kl_sync_priority
	set NORMAL_EVENTS_OFF,(hl)
	ret
kl_event_enable:
	ld hl,#kl_sync_priority
	res NORMAL_EVENTS_OFF,(hl)
	ret
