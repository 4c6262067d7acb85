; int getk(void)
;
; The ROM's interrupt leaves each key that is typed in LAST_K, and repeats one that is held as REPDEL and REPPER say.

LAST_K  = 23560
ENTER   = 13

        .area   _CODE

_getk::
        ld      hl, #LAST_K
        ld      a, (hl)
        or      a
        jr      z, done                 ; Writing now could wipe a key that an interrupt has just left.
        ld      (hl), #0
        cp      #ENTER
        jr      nz, done
        ld      a, #10                  ; '\n'
done:
        ld      l, a
        ld      h, #0
        ret
