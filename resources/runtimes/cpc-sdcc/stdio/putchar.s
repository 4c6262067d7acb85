; int putchar(int character), which printf and puts call. A program that defines its own takes over all printing.
;
; Bytes go to the firmware as they are, control codes and their parameters included, with two exceptions: '\n' also
; goes back to the left edge, and the two bytes of a Spanish letter in UTF-8 print that letter.

TXT_OUTPUT     = 0xBB5A
TXT_GET_MATRIX = 0xBBA5
SPARE_CODE     = 255                    ; It lends its place to a letter that Amstrad's font lacks.

        .area   _DATA

parameters_left:
        .ds     1                       ; Of the last control code.
lead_byte:
        .ds     1                       ; 0xC2 or 0xC3, while the second byte of a letter is awaited.

        .area   _CODE

_putchar::
        pop     de
        pop     hl
        push    hl
        push    de
        push    hl
        ld      c, l
        call    print_byte
        pop     hl
        ld      h, #0
        ret

; C is the byte.
print_byte:
        ld      hl, #parameters_left
        ld      a, (hl)
        or      a
        jr      z, not_a_parameter
        dec     (hl)
        jr      send

not_a_parameter:
        inc     hl
        ld      b, (hl)
        ld      (hl), a
        or      b
        jr      z, first_byte
        call    print_letter
        ret     z
        ld      a, b                    ; It was no letter, so both bytes stand for themselves.
        call    TXT_OUTPUT

first_byte:
        ld      a, c
        cp      #32
        jr      c, control_code
        and     #0xFE
        cp      #0xC2
        ld      a, c
        jp      nz, TXT_OUTPUT
        ld      (lead_byte), a
        ret

control_code:
        ld      hl, #parameter_counts
        ld      b, #0
        add     hl, bc
        ld      a, (hl)
        ld      (parameters_left), a
        ld      a, c
        cp      #10
        ld      a, #13
        call    z, TXT_OUTPUT
send:
        ld      a, c
        jp      TXT_OUTPUT

; Prints the letter whose bytes are B and C, and sets the zero flag. If there is none, it keeps BC.
print_letter:
        ld      hl, #signs
        ld      de, #1
        bit     0, b
        jr      z, next_letter
        ld      hl, #letters
        ld      e, #8
next_letter:
        ld      a, (hl)
        inc     hl
        cp      #1
        ret     c                       ; The end of the list.
        cp      c
        jr      z, found
        add     hl, de
        jr      next_letter
found:
        ld      a, (hl)
        dec     e
        push    af
        call    z, TXT_OUTPUT
        pop     af
        call    nz, print_shape
        xor     a
        ret

; Prints the eight rows at HL.
print_shape:
        push    hl
        call    cpc_allow_new_shapes
        ld      a, #SPARE_CODE
        call    TXT_GET_MATRIX
        pop     de
        call    exchange_rows
        ld      a, #SPARE_CODE
        call    TXT_OUTPUT

; Exchanges the eight bytes at HL with those at DE.
exchange_rows:
        push    hl
        push    de
        ld      b, #8
next_row:
        ld      c, (hl)
        ld      a, (de)
        ld      (hl), a
        ld      a, c
        ld      (de), a
        inc     hl
        inc     de
        djnz    next_row
        pop     de
        pop     hl
        ret

parameter_counts:
        .db     0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1
        .db     0, 0, 0, 0, 0, 0, 1, 1, 0, 9, 4, 0, 3, 2, 0, 2

; After 0xC2: the second byte, and the CPC's own code.
signs:
        .db     0xA1, 0xAF              ; ¡
        .db     0xBF, 0xAE              ; ¿
        .db     0xA3, 0xA3              ; £
        .db     0xA9, 0xA4              ; ©
        .db     0

; After 0xC3: the second byte, and the shape.
letters:
        .db     0xA1,  0x0C, 0x10, 0x3C, 0x02, 0x3E, 0x62, 0x3E, 0x00    ; á
        .db     0xA9,  0x0C, 0x10, 0x3C, 0x62, 0x7E, 0x60, 0x3E, 0x00    ; é
        .db     0xAD,  0x0C, 0x10, 0x38, 0x18, 0x18, 0x18, 0x3C, 0x00    ; í
        .db     0xB3,  0x0C, 0x10, 0x3C, 0x62, 0x62, 0x62, 0x3C, 0x00    ; ó
        .db     0xBA,  0x0C, 0x10, 0x62, 0x62, 0x62, 0x62, 0x3E, 0x00    ; ú
        .db     0xBC,  0x24, 0x00, 0x62, 0x62, 0x62, 0x62, 0x3E, 0x00    ; ü
        .db     0xB1,  0x32, 0x4C, 0x00, 0x7C, 0x62, 0x62, 0x62, 0x00    ; ñ
        .db     0xA7,  0x00, 0x00, 0x3E, 0x60, 0x60, 0x3E, 0x08, 0x18    ; ç
        .db     0x81,  0x0C, 0x10, 0x3C, 0x62, 0x7E, 0x62, 0x62, 0x00    ; Á
        .db     0x89,  0x0C, 0x10, 0x7E, 0x60, 0x78, 0x60, 0x7E, 0x00    ; É
        .db     0x8D,  0x0C, 0x10, 0x3C, 0x18, 0x18, 0x18, 0x3C, 0x00    ; Í
        .db     0x93,  0x0C, 0x10, 0x3C, 0x62, 0x62, 0x62, 0x3C, 0x00    ; Ó
        .db     0x9A,  0x0C, 0x10, 0x62, 0x62, 0x62, 0x62, 0x3C, 0x00    ; Ú
        .db     0x9C,  0x24, 0x00, 0x62, 0x62, 0x62, 0x62, 0x3C, 0x00    ; Ü
        .db     0x91,  0x32, 0x4C, 0x00, 0x72, 0x6A, 0x66, 0x62, 0x00    ; Ñ
        .db     0x87,  0x1E, 0x30, 0x60, 0x60, 0x30, 0x1E, 0x08, 0x18    ; Ç
        .db     0
