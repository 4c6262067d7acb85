-- What the walker lessons' checks share. Places are in mode 0's pixels, 160 x 200; game:screen() is 640 x 200, in
-- the firmware's colour numbers.

INKS, LAST_COLOUR = 16, 26
PIXEL_WIDTH = 4

function screenArea(x, y, width, height)
  return { x = x * PIXEL_WIDTH, y = y, width = width * PIXEL_WIDTH, height = height }
end

-- The 80 bytes of a line of the screen.
function lineBytes(game, y)
  return game:bytes(0xC000 + y // 8 * 80 + y % 8 * 0x800, 80)
end

-- The inks of a byte's left and right pixels, whose bits are interleaved.
function inksOf(byte)
  local function ink(bits) return bits >> 7 & 1 | bits >> 2 & 2 | bits >> 3 & 4 | bits << 2 & 8 end
  return ink(byte), ink(byte << 1)
end

-- The colours in the program's array of 16, whatever its name, by ink from 0. Nil if it has none.
function palette(game)
  local found
  for _, variable in ipairs(game:variables()) do
    if variable.count == INKS and variable.size == INKS then
      local colours = { game:bytes(variable.address, INKS):byte(1, INKS) }
      if variable.name == "palette" or not found and math.max(table.unpack(colours)) <= LAST_COLOUR then
        found = {}
        for ink = 0, INKS - 1 do found[ink] = colours[ink + 1] end
      end
    end
  end
  return found
end
