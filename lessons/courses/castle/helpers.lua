-- What the castle lessons' checks share. They know tiles by their bytes, never by name, so that a learner may rename
-- and redraw them.

EMPTY_CELL = string.rep("\0", 8)

-- The eight bytes of pixels in a cell of the screen.
function cellAt(game, x, y)
  local address = 0x4000 | (y & 0x18) << 8 | (y & 7) << 5 | x
  local rows = {}
  for row = 1, 8 do rows[row] = game:peek(address + 256 * (row - 1)) end
  return string.char(table.unpack(rows))
end

function cellArea(x, y)
  return { x = 8 * x, y = 8 * y, width = 8, height = 8 }
end

-- The tiles of the largest array that could hold some, each as its quarters 0 to 3.
function tileSet(game)
  local largest
  for _, variable in ipairs(game:variables()) do
    if variable.count and variable.size % 32 == 0 and variable.size > (largest and largest.size or 0) then
      largest = variable
    end
  end
  if not largest then game:fail("no-tiles") end
  local tiles = {}
  for address = largest.address, largest.address + largest.size - 1, 32 do
    local tile = {}
    for quarter = 0, 3 do tile[quarter] = game:bytes(address + 8 * quarter, 8) end
    table.insert(tiles, tile)
  end
  return tiles
end
