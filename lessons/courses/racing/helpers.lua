-- What the racing lessons' checks share. They know sprites by their bytes, never by name, so that a learner may
-- rename and redraw them.

CAR_SIZE = 10

-- The pixels that are switched on, whatever their colours, from row `top` down.
function ink(game, top, height)
  top = top or 0
  local rows = {}
  for y = top, top + (height or 192) - 1 do
    rows[#rows + 1] = game:bytes(0x4000 | (y & 0xC0) << 5 | (y & 7) << 8 | (y & 0x38) << 2, 32)
  end
  return picture(256, #rows, table.concat(rows))
end

-- Every array of bytes that begins like a sprite. `bytes` is what follows the width and height.
function sprites(game)
  local found = {}
  for _, variable in ipairs(game:variables()) do
    local width, height = game:bytes(variable.address, 2):byte(1, 2)
    if variable.count == variable.size and variable.size > 2 and width > 0 and height > 0 then
      local bytes = game:bytes((variable.address + 2) & 0xFFFF, variable.size - 2)
      found[#found + 1] = {
        name = variable.name, address = variable.address, width = width, height = height, bytes = bytes,
        shape = picture(width, height, bytes),
      }
    end
  end
  return found
end

function carSprites(game)
  local cars = {}
  for _, sprite in ipairs(sprites(game)) do
    if sprite.width == CAR_SIZE and sprite.height == CAR_SIZE then cars[#cars + 1] = sprite end
  end
  return cars
end

-- The first of `candidates` that is in the picture, and its place.
function findAny(pixels, candidates)
  for _, sprite in ipairs(candidates) do
    local place = pixels:find(sprite.shape, 1)
    if place then return sprite, place end
  end
end

-- Plays until a car shows. Returns it, its place, and the ink of the screen without it.
function waitForCar(game)
  game:run(2)
  local cars = carSprites(game)
  if #cars == 0 then game:fail("no-car") end
  for _ = 1, 25 do
    game:run(4)
    local car, place = findAny(ink(game), cars)
    if car then
      local carAlone = car.shape:crop { x = -place.x, y = -place.y, width = 256, height = 192 }
      return car, place, ink(game):differences(carAlone)
    end
  end
  game:fail("car-not-shown")
end
