-- As crowd.c, through the Lua binding.
local ffi = require("ffi")
local gp = require("gridplay")

local AGENTS, SIDE, BATCHES, FRAMES = 10000, 256, 30, 100

local rng = gp.Rng.new(1)
local arena = gp.Arena.new({ max = { SIDE, SIDE }, capacity = AGENTS })
local graph = gp.Tilegraph.grid({ width = SIDE, height = SIDE })
local walkers = gp.Walkers.new(graph, { capacity = AGENTS })
for index = 0, AGENTS - 1 do
  walkers:seek(walkers:add({ tile = index, speed = rng:real(1, 3) }), { SIDE * SIDE - 1 })
  arena:add(rng, { position = { index % SIDE, 128 }, speed = 50 })
end

local function report(name, crowd, positions)
  local best = math.huge
  for _ = 1, BATCHES do
    local start = os.clock()
    for _ = 1, FRAMES do
      crowd:step(1 / 60)
      crowd:positions_into(positions)
    end
    best = math.min(best, (os.clock() - start) / FRAMES)
  end
  print(("%s %.3f"):format(name, 1e6 * best))
end

report("bounce", arena, ffi.new("gp_vec2[?]", AGENTS))
report("walk", walkers, ffi.new("gp_vec3[?]", AGENTS))
