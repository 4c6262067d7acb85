; Keyboard and joystick. C wants a char's result in L.

KM_READ_CHAR    = 0xBB09
KM_TEST_KEY     = 0xBB1E
KM_GET_JOYSTICK = 0xBB24

        .area   _CODE

_km_test_key::
        call    cpc_fetch_bytes
        call    KM_TEST_KEY
        ld      l, #0
        ret     z
        inc     l
        ret

_km_get_joystick::
        call    KM_GET_JOYSTICK
        ld      l, a
        ret

_km_read_char::
        call    KM_READ_CHAR
        ld      l, a
        ret     c
        ld      l, #0
        ret
