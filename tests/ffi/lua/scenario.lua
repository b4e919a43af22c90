-- The play of ../scenario.c.
local gp = require("gridplay")

local function show(label, ...)
  local words = { label }
  for _, value in ipairs({ ... }) do
    local number = value == true and 1 or value or 0
    words[#words + 1] = ("%d"):format(math.floor(number * 1e6))
  end
  print(table.concat(words, " "))
end

local function hash(bytes)
  local sum = 0
  for index = 1, #bytes do
    sum = (sum * 257 + bytes:byte(index)) % 1000000007
  end
  return sum
end

local rng = gp.Rng.from_def({ seed = 0xffffffffffffffffULL, stream = 7 })
for _ = 1, 3 do
  show("next", rng:next())
end
show("unit", rng:unit())
show("chance", rng:chance(0.5))
local values = { 1, 2, 3, 4, 5 }
rng:shuffle(values)
show("shuffle", unpack(values))
show("sample", unpack(rng:sample(100, 3)))
show("pick", rng:pick({ 1, 0, 2.5 }), hash(rng:save()))

local blocks = gp.Tilegraph.from_positions({ { 0, 0, 0 }, { 1, 0.5, 0 }, { 1, 0, 1 } })
show("blocks", blocks:locate({ x = 1, y = 0, z = 1 }), hash(blocks:save()))
local map = "........\n.##..#..\n....##..\n.#......\n........\n"
local graph = gp.Tilegraph.from_text(map, { shape = gp.Grid.SQUARE8 })
graph:set_cost(3, 4)
graph:set_opaque(27, true)
show("costs", hash(string.char(unpack(graph:layer(gp.Layer.COST)))))
show("grid", graph:width(), hash(graph:save()))

local finder = gp.Pathfinder.new(graph)
local path = finder:find(0, 39, { avoid = { 16, 19 }, stop_beside = true })
show("path", unpack(path.tiles))
show("cost", path.cost)
show("route", unpack(finder:generate(rng, { start = 0, goal = 39 }).tiles))
local refused = finder:generate(rng, { start = 0, goal = 39, min_length = 99 })
print(refused.status .. " " .. refused.message)

local field = gp.Field.new(graph)
field:compute({ 0, 7 })
show("field", field:distances()[39 + 1], field:next(39))
local sight = gp.Sight.new(graph)
sight:compute(32, { facing = { 1, -0.5 } })
show("sight", unpack(sight:tiles()))
show("clear", graph:sight_is_clear(0, 7), graph:sight_is_clear(8, 11))

local walkers = gp.Walkers.new(graph, { report_steps = true })
walkers:seek(walkers:add({ speed = 2, hop_height = 1 }), { 39 })
walkers:step(1.3)
for _, event in ipairs(walkers:events()) do
  show("walk", event.kind, event.tile, event.time)
end
local walker = walkers:get_all()[1]
show("walker", walker.position.z, walker.remaining, hash(walkers:save()))

local chase = gp.Chase.new(graph)
chase:move_target(0, { 0.5, 0.5 }, 0)
chase:add(rng, { random_chance = 0.25 })
chase:step(20)
local events = chase:events()
show("chase", #events, events[1].kind, events[1].time, hash(chase:save()))
local keys = gp.make_keymap()
gp.keymap_shuffle(keys, rng)
show("keys", keys.up, gp.keymap_key(keys, gp.Direction.WEST), gp.keymap_direction(keys, 9))

local patrol = gp.Patrol.new(graph)
local guard = patrol:add(rng, { waypoints = { { 0.5, 4.5 }, { 3.5, 4.5 } } })
patrol:set_target(0, { 7.5, 4.5 })
patrol:step(9)
for _, event in ipairs(patrol:events()) do
  show("watch", event.kind, event.state, event.destination.x, event.time)
end
patrol:set_target(0, nil)
show("guard", patrol:walkers_get(guard).tile, hash(patrol:save()))

local arena = gp.Arena.new()
for _ = 1, 9 do
  arena:add(rng, { speed = 7 })
end
local saved = arena:save()
show("size", gp.snapshot_size(saved .. "\0"))
arena:step(1)
arena:load(saved)
arena:step(10)
local last = arena:positions()[9]
show("bounce", arena:count(), last.x, last.y, hash(arena:save()))

local game = gp.make_campaign_def({ rules = { spread = 10 }, hero = { attack = 30 } })
local campaign = gp.Campaign.new(game)
while campaign:can_act(gp.Action.ATTACK) do
  campaign:act(gp.Action.ATTACK, 0, rng)
  show("hit", campaign:events()[1].amount)
end
local view = campaign:view()
show("campaign", view.state, view.hero.hp, hash(campaign:save()))
local blow = gp.fighter_take_blow(view.hero, 1000)
show("blow", blow.damage, blow.is_fatal, view.hero.hp)

local odds = gp.combat_odds(game.hero, game.stages[2], gp.Play.PARRY)
show("odds", odds.low, odds.high)
local strategy = gp.Strategy.new(game.hero, game.stages[2], nil, { budget = 0 })
local advice = strategy:advise(50, 100)
show("advice", strategy.status, advice.action, advice.odds.high)
local tally, stages = gp.combat_simulate_campaign(game, rng, 9, { runs = 50 })
show("runs", tally.turns, stages[2].losses)
