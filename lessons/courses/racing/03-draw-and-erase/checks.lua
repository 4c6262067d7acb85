local FRAMES = 200

-- Watches the car's lane, frame by frame. Whatever differs from the scenery should be the car and nothing else.
local function watchDrive(game)
  local car, start, scenery = waitForCar(game)
  local lane = scenery:crop { x = 0, y = start.y, width = 256, height = CAR_SIZE }
  local drive = { car = car, start = start, lane = lane, frames = {} }
  for index = 1, FRAMES do
    game:run(1)
    local changed = ink(game, start.y, CAR_SIZE):differences(lane)
    drive.frames[index] = { frame = game:frame(), changed = changed, place = changed:find(car.shape, 1) }
  end
  return drive
end

-- All four checks judge the same drive, which the first one plays.
local drive

local function failAt(game, message, values, spot)
  game:run(values.frame)
  game:fail(message, values, spot)
end

local function onScreen(pixels)
  local area = pixels:bounds()
  area.y = area.y + drive.start.y
  return area
end

-- A mask of all the lane but for a car at that place.
local function aroundCar(place)
  return drive.car.shape:crop { x = -place.x, y = 0, width = 256, height = CAR_SIZE }:only(0)
end

-- The last frame that shows a whole car, in case the drive never ends and the very last catches it half drawn.
local function lastFrame()
  for index = FRAMES, FRAMES - 10, -1 do
    if drive.frames[index].place then return drive.frames[index] end
  end
  return drive.frames[FRAMES]
end

function checks.moves(game)
  drive = watchDrive(game)
  local road = aroundCar(drive.start)
  for _, seen in ipairs(drive.frames) do
    if seen.changed:masked(road):count() > 0 then return end
  end
  game:fail("still", nil, drive.start)
end

function checks.clean(game)
  local last = lastFrame()
  local added = last.changed:masked(drive.lane:only(0))
  if added:count() > drive.car.shape:count() then
    local trail = onScreen(added)
    failAt(game, "trail", { frame = last.frame, x = trail.x }, trail)
  end
end

function checks.scenery(game)
  local last = lastFrame()
  local lost = last.changed:masked(drive.lane)
  if last.place then lost = lost:masked(aroundCar(last.place)) end
  if lost:count() > 0 then
    local scratch = onScreen(lost)
    failAt(game, "scratched", { frame = last.frame, x = scratch.x, lost = lost:count() }, scratch)
  end
end

function checks.visible(game)
  local missing, seenAt, places = {}, {}, 0
  for _, seen in ipairs(drive.frames) do
    if seen.changed:count() == 0 then table.insert(missing, seen.frame) end
    if seen.place and not seenAt[seen.place.x] then
      seenAt[seen.place.x] = true
      places = places + 1
    end
  end
  if places >= 8 and #missing < FRAMES // 4 then return end
  if #missing >= 8 then failAt(game, "hidden", { frame = missing[#missing // 2] }) end
  failAt(game, "jumps", { frame = lastFrame().frame, places = places })
end
