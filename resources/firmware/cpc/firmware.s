; A free firmware for the Amstrad CPC, written from the published descriptions of the jumpblock's entries.
;
; Each entry's comment gives its registers, in and (after "->") out. An entry keeps the registers that the firmware guide
; says it keeps; where a comment is silent, AF, BC, DE and HL may change, and IX and IY do not.
;
; build.cmake places the areas:
;   ROM        0x0000  the restarts, then the packs
;   MISSING    0x3000  the names of the entries that stop the program
;   HIGH       0x3500  the part of the kernel that is copied to 0xB900
;   FONT       0x3800  where programs expect the character matrices
;   UPPER      0xC000  upper ROM 0, in place of BASIC
;   WORKSPACE  0xB100  variables, in RAM

	.module firmware

; The high byte of each port's address.
GATE_ARRAY	= 0x7F
CRTC_SELECT	= 0xBC
CRTC_WRITE	= 0xBD
ROM_SELECT	= 0xDF
PRINTER		= 0xEF
PPI_A		= 0xF4		; the sound chip's data
PPI_B		= 0xF5		; bit 0: frame flyback; bit 6: printer busy
PPI_C		= 0xF6		; bits 7-6: the sound chip's function; bits 3-0: keyboard line
PPI_CONTROL	= 0xF7

STACK_TOP	= 0xC000
HIGH_KERNEL	= 0xB900
HIGH_KERNEL_SIZE = 0x0200
IN_RAM		= HIGH_KERNEL - 0x3500	; add to a label in HIGH to reach its copy
WORKSPACE_SIZE	= 0x0800

	.area ROM		; the first area starts at 0
	.area WORKSPACE
workspace:

	.include "kernel/low_kernel.s"
	.include "kernel/high_kernel.s"
	.include "kernel/jumpblock.s"
	.include "kernel/interrupt.s"
	.include "kernel/events.s"
	.include "kernel/commands.s"
	.include "kernel/machine.s"
	.include "keyboard/scan.s"
	.include "keyboard/characters.s"
	.include "keyboard/tables.s"
	.include "screen/layout.s"
	.include "screen/inks.s"
	.include "screen/drawing.s"
	.include "text/streams.s"
	.include "text/characters.s"
	.include "text/controls.s"
	.include "graphics/coordinates.s"
	.include "graphics/drawing.s"
	.include "graphics/line.s"
	.include "graphics/fill.s"
	.include "sound/queues.s"
	.include "sound/envelopes.s"

	.area WORKSPACE
	.ifgt . - workspace - WORKSPACE_SIZE
	.error 1		; the variables run into the high kernel
	.endif

	.area FONT
font:
	.include "font.inc"	; made from text/font.txt

; There is no BASIC. The emulator starts a program once the firmware has arrived at this ROM's entry.
	.area UPPER
	.db 0x80, 1, HAS_VERSION_1_1, 0	; on-board foreground ROM; mark, version, modification
	.dw no_commands
idle:	jr idle
no_commands:
	.db 0
