; The sound manager (SOUND): playing one sound on the channel at IX, and its envelopes.
;
; An envelope is a count of sections, then up to five of three bytes: steps, size of a step, hundredths between steps.
; In an amplitude envelope, no steps means "set the volume", and bit 7 "use this shape and period of the chip's own".
; In a tone envelope, 240 steps or more means "set the period", and bit 7 of the count repeats the whole.

ENVELOPE_SIZE	= 16

; An envelope's progress, within a channel's record.
ENV_ADDRESS	= 0		; zero for no envelope
ENV_SECTION	= 2		; sections begun
ENV_STEPS	= 3		; steps left in this one
ENV_PAUSE	= 4		; hundredths until the next step

	.area WORKSPACE
amplitude_envelopes:	.ds 15 * ENVELOPE_SIZE
tone_envelopes:		.ds 15 * ENVELOPE_SIZE

	.area ROM

; What a sound has without an amplitude envelope: two seconds at its own volume.
steady_envelope:
	.db 1, 1, 0, 200

; A an envelope's number, 1 to 15 -> carry, HL its address and BC its length; or no carry. Keeps DE.
sound_a_address:
	ld bc,#amplitude_envelopes
	jr envelope_address
sound_t_address:
	ld bc,#tone_envelopes
envelope_address:
	dec a
	cp #15
	ret nc
	add a,a
	add a,a
	add a,a
	add a,a
	ld l,a
	ld h,#0
	add hl,bc
	ld bc,#ENVELOPE_SIZE
	scf
	ret

; A an envelope's number, HL its data -> carry and HL just past the data; or no carry, with A, BC and HL as they were.
sound_ampl_envelope:
	ld de,#sound_a_address
	jr set_envelope
sound_tone_envelope:
	ld de,#sound_t_address
set_envelope:
	or a
	ret z
	cp #16
	ret nc
	push hl
	call jump_de
	ex de,hl
	pop hl
	call ram_ldir+IN_RAM
	scf
	ret

; Sets the chip and the channel's record from the first sound in the queue.
begin_playing:
	ld CH_PLAYING(ix),#1
	ld hl,#sound_playing
	ld a,(hl)
	or CH_BIT(ix)
	ld (hl),a
	ld a,#CH_AMPLITUDE
	call channel_field
	ld b,#CH_QUEUE - CH_AMPLITUDE
	call clear_bytes

	ld a,CH_QUEUE+1(ix)
	and #15
	call sound_a_address
	jr nc,1$
	ld a,(hl)
	or a
	jr nz,2$
1$:	ld hl,#steady_envelope
2$:	ld CH_AMPLITUDE+ENV_ADDRESS(ix),l
	ld CH_AMPLITUDE+ENV_ADDRESS+1(ix),h
	ld a,CH_QUEUE+2(ix)
	and #15
	call sound_t_address
	jr nc,3$
	ld CH_TONE+ENV_ADDRESS(ix),l
	ld CH_TONE+ENV_ADDRESS+1(ix),h

3$:	ld l,CH_QUEUE+7(ix)
	ld h,CH_QUEUE+8(ix)
	ld a,h
	or l
	jr nz,4$
	dec hl			; no duration means one run of the envelope
4$:	ld CH_DURATION(ix),l
	ld CH_DURATION+1(ix),h

	ld l,CH_QUEUE+3(ix)
	ld h,CH_QUEUE+4(ix)
	ld d,#0			; the mixer's bits to turn on
	ld a,h
	or l
	jr z,5$
	ld d,#0x07
5$:	call set_period
	ld a,CH_QUEUE+5(ix)
	and #31
	jr z,6$
	ld c,a
	ld a,#AY_NOISE
	call write_sound_register
	ld a,d
	or #0x38
	ld d,a
6$:	call set_mixer
	ld a,CH_QUEUE+6(ix)
	and #15
	ld CH_VOLUME(ix),a
	call step_tone
	call step_amplitude
	jr send_volume

; D 0x07 for tone and 0x38 for noise.
set_mixer:
	ld a,CH_BIT(ix)
	add a,a
	add a,a
	add a,a
	or CH_BIT(ix)
	ld hl,#sound_mixer
	ld c,a
	or (hl)
	ld b,a
	ld a,c
	and d
	xor b
	ld (hl),a
	ld c,a
	ld a,#AY_MIXER
	jp write_sound_register

; HL a tone period. Keeps DE.
set_period:
	ld CH_PERIOD(ix),l
	ld CH_PERIOD+1(ix),h
	ld a,CH_NUMBER(ix)
	add a,a
	push af
	ld c,l
	call write_sound_register
	pop af
	inc a
	ld c,h
	jp write_sound_register

stop_sound:
	call end_sound
	ld d,#0
	call set_mixer
silence_channel:
	ld c,#0
	jr write_volume
; A a volume.
set_volume:
	ld CH_VOLUME(ix),a
send_volume:
	ld c,CH_VOLUME(ix)
write_volume:
	ld a,CH_NUMBER(ix)
	add a,#AY_VOLUME
	jp write_sound_register

; The chip goes on sounding, so that the next sound follows without a click.
end_sound:
	ld CH_PLAYING(ix),#0
	ld hl,#sound_playing
	ld a,CH_BIT(ix)
	cpl
	and (hl)
	ld (hl),a
	ret

; A hundredth of a second has passed.
advance_sound:
	ld l,CH_DURATION(ix)
	ld h,CH_DURATION+1(ix)
	bit 7,h
	jr nz,1$
	dec hl
	ld CH_DURATION(ix),l
	ld CH_DURATION+1(ix),h
	ld a,h
	or l
	jr z,end_sound
1$:	dec CH_TONE+ENV_PAUSE(ix)
	call z,step_tone
	dec CH_AMPLITUDE+ENV_PAUSE(ix)
	ret nz

step_amplitude:
	ld a,#CH_AMPLITUDE
	call find_step
	jr nc,3$
	bit 7,b
	jr nz,2$
	ld CH_AMPLITUDE+ENV_PAUSE(ix),d
	ld a,b
	or a
	ld a,e
	jr z,1$
	or a
	ret z			; a pause, which leaves the chip's own envelope running
	add a,CH_VOLUME(ix)
1$:	and #15
	jr set_volume

2$:	ld CH_AMPLITUDE+ENV_STEPS(ix),#0
	push bc
	ld a,#AY_ENVELOPE
	ld c,e
	call write_sound_register
	ld a,#AY_ENVELOPE + 1
	ld c,d
	call write_sound_register
	pop bc
	ld a,b
	and #15
	ld c,a
	ld a,#AY_ENVELOPE + 2
	call write_sound_register
	ld a,#0x10
	call set_volume
	ld a,#CH_AMPLITUDE
	call sections_left
	jr c,step_amplitude
	ld CH_AMPLITUDE+ENV_PAUSE(ix),#0	; with nothing after it, it has the longest pause
	ret

3$:	bit 7,CH_DURATION+1(ix)	; the envelope is over
	ret z
	inc CH_DURATION(ix)
	jr nz,4$
	inc CH_DURATION+1(ix)
	jp z,end_sound
4$:	ld CH_AMPLITUDE+ENV_SECTION(ix),#0
	jr step_amplitude

step_tone:
	ld a,CH_TONE+ENV_ADDRESS+1(ix)
	or a
	ret z
	ld a,#CH_TONE
	call find_step
	jr c,1$
	ld l,CH_TONE+ENV_ADDRESS(ix)
	ld h,CH_TONE+ENV_ADDRESS+1(ix)
	ld a,(hl)
	cp #0x81
	ret c			; it does not repeat, or it is empty
	ld CH_TONE+ENV_SECTION(ix),#0
	jr step_tone
1$:	ld CH_TONE+ENV_PAUSE(ix),d
	ld a,b
	sub #240
	jr c,2$
	ld CH_TONE+ENV_STEPS(ix),#0
	ld h,a
	ld l,e
	jp set_period
2$:	ld a,e
	rla
	sbc a,a
	ld d,a
	ld l,CH_PERIOD(ix)
	ld h,CH_PERIOD+1(ix)
	add hl,de
	jp set_period

; A the offset of an envelope's progress -> carry if it has more sections; DE the envelope, HL its ENV_SECTION.
sections_left:
	call channel_field
	ld e,(hl)
	inc hl
	ld d,(hl)
	inc hl
	ld a,(de)
	and #0x7F
	ld b,a
	ld a,(hl)
	cp b
	ret

; A as above. Counts a step -> carry and its section's three bytes in B, E and D; or no carry at the envelope's end.
find_step:
	call sections_left
	inc hl
	inc (hl)
	dec (hl)
	dec hl
	ld c,#0			; not zero at the start of a section
	jr nz,1$
	ret nc
	inc (hl)
	inc c
1$:	ld a,(hl)
	inc hl
	ex de,hl
	ld b,a
	add a,a
	add a,b
	sub #2
	call add_a_to_hl
	ld b,(hl)
	ld a,(de)
	dec c
	jr nz,2$
	ld a,b
2$:	sub #1
	adc a,#0		; no steps count as one
	ld (de),a
	inc hl
	ld e,(hl)
	inc hl
	ld d,(hl)
	scf
	ret
