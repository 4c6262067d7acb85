-- The part of the check API that is built on the native one.

checks = {}

function Game:tap(keys, down, up)
  self:run(down or 3, keys)
  self:run(up or 8)
end

function Game:runUntil(condition, frames, keys)
  for _ = 1, frames do
    self:run(1, keys)
    local result = condition()
    if result then return result end
  end
end

function Game:settle(quiet, frames)
  local step = math.min(quiet, 5)
  local last, still = nil, 0
  for _ = 1, frames, step do
    self:run(step)
    local screen = self:screen()
    still = screen == last and still + step or 0
    if still >= quiet then return true end
    last = screen
  end
  return false
end

function Game:value(expression)
  return self:lookUp(expression) or self:fail("no-variable", { name = expression })
end

Game = nil
