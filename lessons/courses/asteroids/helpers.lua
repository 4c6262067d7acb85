-- What the asteroids lessons' checks share. They ask the video chip where its sprites are and what they show, so
-- a learner may rename and redraw anything.

SPRITES_ON = 0xD015
SPRITE_BYTES = 63

function inBits(byte)
  local digits = {}
  for bit = 7, 0, -1 do digits[#digits + 1] = byte >> bit & 1 end
  return table.concat(digits)
end

-- A hardware sprite. `x` and `y` are the chip's; `area` is where that falls on the screen.
function sprite(game, number)
  local function flag(register) return game:peek(register) >> number & 1 end
  local bank = (~game:peek(0xDD00) & 3) * 0x4000
  local pointer = game:peek(bank + (game:peek(0xD018) >> 4) * 0x400 + 0x3F8 + number)
  local x, y = game:peek(0xD000 + number * 2) + flag(0xD010) * 256, game:peek(0xD001 + number * 2)
  return {
    on = flag(SPRITES_ON) == 1, x = x, y = y, colour = game:peek(0xD027 + number) & 15,
    pointer = pointer, address = bank + pointer * 64,
    shape = picture(24, 21, game:bytes(bank + pointer * 64, SPRITE_BYTES)),
    area = { x = x - 24, y = y - 50, width = 24 << flag(0xD01D), height = 21 << flag(0xD017) },
  }
end

-- Plays until the program has set itself up, and gives sprite 0.
function waitForShip(game)
  game:run(15)
  local ship = sprite(game, 0)
  if not ship.on then game:fail("switched-off", { bits = inBits(game:peek(SPRITES_ON)) }) end
  return ship
end

-- How far the ship goes while keys are held, counted frame by frame so that wrapping round does not matter.
function flight(game, frames, keys)
  local function step(to, from) return (to - from + 128) % 256 - 128 end
  local before, moved = sprite(game, 0), { x = 0, y = 0 }
  for _ = 1, frames do
    game:run(1, keys)
    local now = sprite(game, 0)
    moved.x, moved.y = moved.x + step(now.x, before.x), moved.y + step(now.y, before.y)
    before = now
  end
  return moved, before.area
end
