; The sound manager (SOUND): three channels, each playing one sound with up to four more in its queue.
;
; A sound is 9 bytes: channels and conditions, amplitude envelope, tone envelope, tone period (2), noise period, volume,
; duration (2). The first byte has the channels in bits 0-2, those to meet in bits 3-5, hold in bit 6 and flush in bit 7.

SOUND_SIZE	= 9
QUEUE_LENGTH	= 4
SOUND_HOLD	= 6
SOUND_FLUSH	= 7
MEETING_BITS	= 0x38

; A channel's record, reached through IX.
CH_NUMBER	= 0		; 0 to 2
CH_BIT		= 1		; 1, 2 or 4
CH_PLAYING	= 2
CH_WAITING	= 3		; sounds in the queue
CH_EVENT	= 4		; the event to kick when the queue has room, or zero
CH_VOLUME	= 6		; as the chip has it
CH_PERIOD	= 7
CH_DURATION	= 9		; hundredths left; or, if negative, runs of the amplitude envelope
CH_AMPLITUDE	= 11		; the progress of each envelope
CH_TONE		= CH_AMPLITUDE + 5
CH_QUEUE	= CH_TONE + 5
CHANNEL_SIZE	= CH_QUEUE + QUEUE_LENGTH * SOUND_SIZE

AY_NOISE	= 6		; registers
AY_MIXER	= 7
AY_VOLUME	= 8
AY_ENVELOPE	= 11

	.area WORKSPACE
sound_channels:	.ds 3 * CHANNEL_SIZE
sound_playing:	.ds 1		; a bit for each channel
sound_held:	.ds 1		; by SOUND HOLD
sound_mixer:	.ds 1

	.area ROM

; Calls DE, with interrupts off, for each channel whose bit is set in A. The routine gets IX, and the caller's HL and B.
for_channels:
	ld ix,#sound_channels
	and #7
1$:	ret z
	srl a
	push af
	push bc
	push de
	push hl
	call c,jump_de
	ld de,#CHANNEL_SIZE
	add ix,de
	pop hl
	pop de
	pop bc
	pop af
	jr 1$

; A channel bits -> IX the first of those channels, and carry; or no carry.
first_channel:
	ld ix,#sound_channels
	ld de,#CHANNEL_SIZE
	and #7
	ret z
1$:	rra
	ret c
	add ix,de
	jr 1$

sound_reset:
	push ix
	di
	ld hl,#sound_channels
	ld b,#3 * CHANNEL_SIZE + 2
	call clear_bytes
	ld (hl),#0x3F
	ld hl,#0x0100
	ld (sound_channels),hl
	ld hl,#0x0201
	ld (sound_channels + CHANNEL_SIZE),hl
	ld hl,#0x0402
	ld (sound_channels + 2 * CHANNEL_SIZE),hl
	ld a,#7
	ld de,#stop_sound
	call for_channels
	pop ix
	ei
	ret

; HL a sound -> carry; or, if a queue is full, no carry and HL as it was. Changes IX.
sound_queue:
	call sound_continue
	di
	ld a,(hl)
	ld de,#flush_channel
	bit SOUND_FLUSH,a
	call nz,for_channels
	ld ix,#sound_channels
	ld de,#CHANNEL_SIZE
	ld b,#3
1$:	ld a,(hl)
	and CH_BIT(ix)
	jr z,2$
	ld a,CH_WAITING(ix)
	cp #QUEUE_LENGTH
	jr nc,3$
2$:	add ix,de
	djnz 1$
	ld a,(hl)
	ld de,#append_sound
	call for_channels
	call start_ready_sounds
	scf
3$:	ei
	ret

flush_channel:
	ld CH_WAITING(ix),#0
	jp stop_sound

; A sound for several channels makes them meet, so that they start together.
append_sound:
	push hl
	ld b,CH_WAITING(ix)
	inc CH_WAITING(ix)
	call queue_head
	ld de,#SOUND_SIZE
	inc b
	jr 2$
1$:	add hl,de
2$:	djnz 1$
	ex de,hl
	pop hl
	ld a,(hl)
	rrca
	rrca
	rrca
	or (hl)
	ld c,a
	ld a,CH_BIT(ix)
	cpl
	and c
	and #7
	rlca
	rlca
	rlca
	bit SOUND_HOLD,(hl)
	jr z,3$
	set SOUND_HOLD,a
3$:	ld (de),a
	inc hl
	inc de
	ld bc,#SOUND_SIZE - 1
	ldir
	ld CH_EVENT+1(ix),b	; queueing disarms the event
	ret

; -> HL the first sound in the queue.
queue_head:
	ld a,#CH_QUEUE
; -> HL the field at offset A of the channel.
channel_field:
	push ix
	pop hl
	jp add_a_to_hl

start_ready_sounds:
	ld a,#7
	ld de,#start_if_ready
	jp for_channels

; Starts the first sound in the queue, with those that it is to meet, once they are all waiting for each other.
start_if_ready:
	call waiting_to_meet
	ret nc
	push ix
	ld b,a
	ld ix,#sound_channels
	ld de,#CHANNEL_SIZE
	ld c,#3
1$:	ld a,b
	and CH_BIT(ix)
	jr z,2$
	call waiting_to_meet
	jr nc,3$
	cp b
	jr nz,3$
2$:	add ix,de
	dec c
	jr nz,1$
	ld a,b
	ld de,#start_sound
	call for_channels
3$:	pop ix
	ret

; -> carry if the channel is silent and has a sound that is not held, with A the channels of its meeting, itself too.
waiting_to_meet:
	ld a,CH_PLAYING(ix)
	or a
	ret nz
	or CH_WAITING(ix)
	ret z
	ld a,CH_QUEUE(ix)
	bit SOUND_HOLD,a
	ret nz
	rrca
	rrca
	rrca
	or CH_BIT(ix)
	scf
	ret

; Plays the first sound and takes it from the queue.
start_sound:
	call begin_playing
	call queue_head
	ld d,h
	ld e,l
	ld bc,#SOUND_SIZE
	add hl,bc
	ld c,#(QUEUE_LENGTH - 1) * SOUND_SIZE
	ldir
	dec CH_WAITING(ix)
kick_queue_event:
	ld a,CH_EVENT+1(ix)
	or a
	ret z
	ld h,a
	ld l,CH_EVENT(ix)
	ld CH_EVENT+1(ix),#0
	push ix
	call kick_event
	di
	pop ix
	ret

; A a channel's bit -> A: free places in bits 0-2, channels awaited in bits 3-5, held in bit 6, playing in bit 7.
sound_check:
	push ix
	call first_channel
	jr nc,3$
	di
	ld a,#QUEUE_LENGTH
	sub CH_WAITING(ix)
	bit 0,CH_PLAYING(ix)
	jr z,1$
	or #0x80
	jr 2$
1$:	cp #QUEUE_LENGTH
	jr z,2$
	or CH_QUEUE(ix)
2$:	ei
3$:	pop ix
	ret

; A a channel's bit, HL an event to kick once, when the queue has room.
sound_arm_event:
	push ix
	call first_channel
	jr nc,1$
	di
	ld CH_EVENT(ix),l
	ld CH_EVENT+1(ix),h
	ld a,CH_WAITING(ix)
	cp #QUEUE_LENGTH
	call c,kick_queue_event
	ei
1$:	pop ix
	ret

; A the channels whose first sound is no longer to be held. Changes IX.
sound_release:
	push af
	call sound_continue
	pop af
	di
	ld de,#release_channel
	call for_channels
	call start_ready_sounds
	ei
	ret

release_channel:
	res SOUND_HOLD,CH_QUEUE(ix)
	ret

; Pauses every sound -> carry if one was playing. Keeps DE.
sound_hold:
	push ix
	push de
	di
	ld hl,#sound_held
	ld a,(sound_playing)
	ld b,a
	xor (hl)
	ld (hl),b
	push af
	ld de,#silence_channel
	call for_channels
	pop af
	add a,#0xFF
	ei
	pop de
	pop ix
	ret

; Changes IX, and keeps HL.
sound_continue:
	di
	ld a,(sound_held)
	ld de,#send_volume
	call for_channels
	ld (sound_held),a
	ei
	ret

; A hundred times a second, with interrupts off.
sound_tick:
	ld hl,(sound_playing)
	ld a,l
	xor h
	ret z
	push ix
	push af
	ld de,#advance_sound
	call for_channels
	ld a,(sound_playing)
	cpl
	pop bc
	and b			; the channels whose sound has ended
	jr z,1$
	push af
	call start_ready_sounds
	ld a,(sound_playing)
	cpl
	pop bc
	and b
	ld de,#stop_sound
	call for_channels
1$:	pop ix
	ret
