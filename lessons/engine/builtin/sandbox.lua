-- Runs before any script of a course, and takes away what could reach outside or escape the limits.

local ipairs, pairs = ipairs, pairs

local function keepOnly(library, names)
  local kept = {}
  for _, name in ipairs(names) do kept[name] = true end
  for name in pairs(library) do
    if not kept[name] then library[name] = nil end
  end
end

-- Steps are counted in Lua only, so no C function may loop for as long as a script likes. That rules out the pattern
-- functions and table.move, and the ones below are guarded.
keepOnly(string, { "byte", "char", "format", "len", "lower", "rep", "reverse", "sub", "upper" })
keepOnly(table, { "concat", "insert", "pack", "remove", "sort", "unpack" })

local error, type, rep, sort = error, type, string.rep, table.sort

function string.rep(text, count, separator)
  if text == "" and (separator or "") == "" then return "" end
  return rep(text, count, separator)
end

local function less(a, b) return a < b end

function table.sort(list, before)
  before = before or less
  sort(list, function(a, b) return before(a, b) end)
end

-- A table with a few well-placed keys can claim a length of billions.
for _, name in ipairs { "insert", "remove", "sort" } do
  local unguarded = table[name]
  table[name] = function(list, ...)
    if type(list) == "table" and #list > 1000000 then error("the list is too long", 2) end
    return unguarded(list, ...)
  end
end

-- The same program must always get the same verdict.
math.randomseed(8)
math.randomseed = nil

-- Without pcall nothing can catch a limit's error; without metatables nothing runs in the collector, where no steps
-- are counted.
keepOnly(_G, {
  "assert", "error", "ipairs", "math", "next", "pairs", "select", "string", "table", "tonumber", "tostring", "type",
})
