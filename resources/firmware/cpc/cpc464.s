; The firmware of the 464, which lacks the entries that version 1.1 added.
HAS_VERSION_1_1 = 0
	.include "firmware.s"
