-- What the snake lessons' checks share. They know the map and the tiles by their sizes, never by name, and see the
-- same grid of cells on every machine.

ROWS, COLUMNS = 11, 16
WALL, APPLE, WATER, GRASS = "#", "@", "~", " "

-- Where arcade.h puts its grid, and how wide a cell is there.
local GRIDS = {
  zx = { x = 0, y = 0, width = 16 },
  cpc = { x = 64, y = 4, width = 32 },
  c64 = { x = 32, y = 4, width = 16 },
}

function cellArea(game, cell)
  local grid = GRIDS[game.machine]
  return { x = grid.x + cell.column * grid.width, y = grid.y + cell.row * 16, width = grid.width, height = 16 }
end

-- Ends the check with a message about a cell, and points at it.
function failAt(game, message, cell)
  game:fail(message, cell, cellArea(game, cell))
end

local function findMap(game)
  local found
  for _, variable in ipairs(game:variables()) do
    local fits = variable.count == ROWS and variable.size >= ROWS * COLUMNS and variable.size <= ROWS * COLUMNS * 2
    if fits and (not found or variable.name == "map") then found = variable end
  end
  return found or game:fail("no-map")
end

-- The map's cells in reading order, each with its `row`, `column` and `symbol`.
function readMap(game)
  local map, cells = findMap(game), {}
  local stride = map.size // ROWS
  for row = 0, ROWS - 1 do
    local text = game:bytes(map.address + row * stride, stride)
    if (text:byte(COLUMNS + 1) or 0) ~= 0 then failAt(game, "long-row", { row = row, column = COLUMNS - 1 }) end
    for column = 0, COLUMNS - 1 do
      local cell = { row = row, column = column, symbol = text:sub(column + 1, column + 1) }
      if cell.symbol == "\0" then failAt(game, "short-row", { row = row, column = column, length = column }) end
      cells[#cells + 1] = cell
    end
  end
  return cells
end

function cellAt(cells, row, column)
  return cells[row * COLUMNS + column + 1]
end

-- Plays until the first picture is finished, and gives the map's cells, each with its `look` on the screen.
function drawnMap(game)
  game:run(30)
  game:settle(10, 600)
  local cells, screen = readMap(game), game:screen()
  for _, cell in ipairs(cells) do cell.look = screen:crop(cellArea(game, cell)) end
  return cells
end

function isPlain(look)
  return #look:colours() == 1
end

-- Whether a cell's picture is one of the tiles in the program's arrays, in any two colours.
function showsTile(game, look)
  local width, ink = look:size(), look:pixel(0, 0)
  local rows, inverse = {}, {}
  for y = 0, 7 do
    local bits = 0
    for x = 0, 7 do bits = bits << 1 | (look:pixel(x * width // 8, y * 2) == ink and 1 or 0) end
    rows[y + 1], inverse[y + 1] = bits, bits ~ 255
  end
  rows, inverse = string.char(table.unpack(rows)), string.char(table.unpack(inverse))
  for _, variable in ipairs(game:variables()) do
    for offset = 0, variable.count and variable.size - 8 or -1, 8 do
      local tile = game:bytes(variable.address + offset, 8)
      if tile == rows or tile == inverse then return true end
    end
  end
  return false
end
