local ROW, COLUMN = 3, 8

function checks.walled(game)
  for _, cell in ipairs(drawnMap(game)) do
    local onEdge = cell.row == 0 or cell.row == ROWS - 1 or cell.column == 0 or cell.column == COLUMNS - 1
    if onEdge and cell.symbol ~= WALL then failAt(game, "gap", cell) end
  end
end

function checks.planted(game)
  local cells = drawnMap(game)
  if cellAt(cells, ROW, COLUMN).symbol == APPLE then return end
  local swapped = cellAt(cells, COLUMN, ROW)
  if swapped.symbol == APPLE then failAt(game, "swapped", swapped) end
  for row = ROW - 1, ROW + 1 do
    for column = COLUMN - 1, COLUMN + 1 do
      local near = cellAt(cells, row, column)
      if near.symbol == APPLE then failAt(game, "miscounted", near) end
    end
  end
  failAt(game, "no-apple", cellAt(cells, ROW, COLUMN))
end

function checks.shown(game)
  local cells = drawnMap(game)
  local apple = cellAt(cells, ROW, COLUMN)
  if isPlain(apple.look) then failAt(game, "not-shown", apple) end
end
