local X, Y = 176, 72

function checks.drawn(game)
  game:run(25)
  local pixels = ink(game)
  local drawn = pixels:bounds() or game:fail("blank")
  for _, sprite in ipairs(sprites(game)) do
    sprite.needed, sprite.given = (sprite.width + 7) // 8 * sprite.height, #sprite.bytes
    if sprite.given < sprite.needed and sprite.width == 8 then game:fail("too-few-rows", sprite, drawn) end
  end
  if not findAny(pixels, sprites(game)) then game:fail("not-a-sprite", drawn, drawn) end
end

function checks.placed(game)
  game:run(25)
  local pixels = ink(game)
  for _, sprite in ipairs(sprites(game)) do
    if pixels:crop { x = X, y = Y, width = sprite.width, height = sprite.height }:find(sprite.shape, 1) then return end
  end
  local _, place = findAny(pixels, sprites(game))
  game:fail(place.x == Y and place.y == X and "swapped" or "misplaced", place, place)
end
