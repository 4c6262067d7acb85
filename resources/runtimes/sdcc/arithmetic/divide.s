; What SDCC calls for a / b and a % b. Its own versions expect their arguments in registers; these take them from the
; stack.

        .area   _CODE

__divuchar::
        call    widen_unsigned_unsigned
        jr      divide_signed
__divschar::
        call    widen_signed_signed
        jr      divide_signed
__divuschar::
        call    widen_signed_unsigned
        jr      divide_signed
__divsuchar::
        call    widen_unsigned_signed
        jr      divide_signed

__moduchar::
        call    widen_unsigned_unsigned
        jr      remainder_signed
__modschar::
        call    widen_signed_signed
        jr      remainder_signed
__moduschar::
        call    widen_signed_unsigned
        jr      remainder_signed
__modsuchar::
        call    widen_unsigned_signed
        jr      remainder_signed

__divuint::
        call    fetch_two_ints
        jr      divide

__moduint::
        call    fetch_two_ints
        call    divide
        ex      de, hl
        ret

; A remainder has the sign of the dividend.
__modsint::
        call    fetch_two_ints
remainder_signed:
        ld      a, h
        push    af
        call    divide_magnitudes
        ex      de, hl
        pop     af
        jr      apply_sign

; A quotient is negative when the two signs differ.
__divsint::
        call    fetch_two_ints
divide_signed:
        ld      a, h
        xor     d
        push    af
        call    divide_magnitudes
        pop     af

; HL = -HL if the top bit of A is set.
apply_sign:
        rla
        ret     nc
        xor     a
        sub     l
        ld      l, a
        sbc     a, a
        sub     h
        ld      h, a
        ret

divide_magnitudes:
        ld      a, h
        call    apply_sign
        ex      de, hl
        ld      a, h
        call    apply_sign
        ex      de, hl

; HL = HL / DE, and DE = the remainder. It is long division: the dividend's bits move one by one from A and C into the
; remainder, and the quotient's bits take their place.
divide:
        ld      a, h
        ld      c, l
        ld      hl, #0
        ld      b, #16
        or      a
        jr      nz, next_bit
        ld      a, c                    ; The high byte is 0, so eight steps are enough.
        ld      c, h
        ld      b, #8
next_bit:
        sla     c
        rla
        adc     hl, hl
        sbc     hl, de
        inc     c                       ; Suppose that the divisor fitted.
        jr      nc, bit_done
        add     hl, de                  ; It did not: take both back.
        dec     c
bit_done:
        djnz    next_bit
        ex      de, hl
        ld      h, a
        ld      l, c
        ret
