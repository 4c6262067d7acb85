; The firmware of the 6128, which has the entries that version 1.1 added.
HAS_VERSION_1_1 = 1
	.include "firmware.s"
