; On its own, ca65's .org renumbers labels but moves nothing. The build turns each .org into this macro, which also
; opens a segment that the linker's configuration then puts at that address.

.feature org_per_seg

.macro aula8_place block, address
    .if address < 0 || address > $FFFF
        .error "An address must lie between $0000 and $FFFF"
    .else
        .segment .sprintf("ORG_%d_%04X", block, address)
        .org address
    .endif
.endmacro

