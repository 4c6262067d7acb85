-- The sprite that is most like a car, whatever is still wrong with it.
local function likeliestCar(game)
  game:run(10)
  local best, bestScore = nil, 0
  for _, sprite in ipairs(sprites(game)) do
    local score = (sprite.width == CAR_SIZE and 1 or 0) + (sprite.height == CAR_SIZE and 1 or 0)
    if sprite.name == "car" then score = 3 end
    if score > bestScore then best, bestScore = sprite, score end
  end
  return best or game:fail("no-car")
end

function checks.size(game)
  local car = likeliestCar(game)
  if car.width ~= CAR_SIZE or car.height ~= CAR_SIZE then game:fail("wrong-size", car) end
end

function checks.rows(game)
  local car = likeliestCar(game)
  if #car.bytes ~= 2 * CAR_SIZE then game:fail("wrong-length", { name = car.name, given = #car.bytes }) end
end

function checks.nose(game)
  local car = likeliestCar(game)
  local nose = 0
  for row = 1, CAR_SIZE do
    local second = car.bytes:byte(2 * row)
    if second & 0x3F ~= 0 then game:fail("spare-bits", { row = row }) end
    nose = nose | second
  end
  if nose == 0 then game:fail("no-nose") end
end

checks.drawn = waitForCar
