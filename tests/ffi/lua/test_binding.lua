-- Run beside gridplay.lua, its library, layout.txt and wrong_version.so.
local ffi = require("ffi")
local gp = require("gridplay")

local MAP = "..#.\n..#.\n"
local tests = {}

local function fails(pattern, call, ...)
  local worked, message = pcall(call, ...)
  assert(not worked, "no error, where one was expected: " .. pattern)
  assert(message:find(pattern), message)
end

function tests.structs_are_laid_out_as_in_c()
  local count = 0
  for line in io.lines("layout.txt") do
    local name, field, expected = line:match("^(%S+) ?(%S-) (%d+)$")
    local found = field == "" and ffi.sizeof(name) or ffi.offsetof(name, field)
    assert(found == tonumber(expected), line)
    count = count + 1
  end
  assert(count > 100)
end

function tests.library_of_the_wrong_version_is_refused_by_name()
  local other = io.popen([[GRIDPLAY_LIBRARY=./wrong_version.so luajit -l gridplay -e "" 2>&1]])
  assert(other:read("*a"):find("./wrong_version.so is version 99.2.3", 1, true))
  other:close()
end

function tests.refusal_carries_the_message()
  fails("line 2", gp.Tilegraph.from_text, "..\n.?\n")
  fails("Tilegraph.set_cost: invalid argument", gp.Tilegraph.set_cost, gp.Tilegraph.grid(), -5, 1)
end

function tests.ordinary_no_is_an_ordinary_value()
  local graph = gp.Tilegraph.from_text(MAP)
  local finder = gp.Pathfinder.new(graph)
  local path = finder:find(0, 3)
  assert(path.status == gp.Status.UNREACHABLE and #path.tiles == 0)
  local ok, why, status = finder:check(0, 2)
  assert(ok == false and why == gp.status_text(status) and status == gp.Status.GOAL_BLOCKED)
  assert(finder:check(0, 1) == true and graph:is_solid(0) == false)
  assert(gp.Walkers.new(graph):add({ tile = 2 }) == nil)
end

function tests.what_c_would_misread_is_refused()
  local graph = gp.Tilegraph.grid()
  for _, tile in ipairs({ 0 / 0, 1.5, 2 ^ 32, "1" }) do
    fails("tile must be an integer", graph.is_solid, graph, tile)
  end
  fails("solid must be true or false", graph.set_solid, graph, 0, 0)
  fails("no field 'widht'", gp.Tilegraph.grid, { widht = 3 })
  fails("graph must be a Tilegraph", gp.Pathfinder.new, gp.Rng.new(1))
  fails("with a colon", graph.is_solid, 0)
end

function tests.slip_does_not_pass_for_a_default()
  local finder = gp.Pathfinder.new(gp.Tilegraph.grid())
  fails("Grid has no member 'Square8'", function() return gp.Grid.Square8 end)
  fails("tiles must be a list", finder.smooth, finder, finder:find(0, 2))
  fails("avoid must be a list", finder.find, finder, 0, 2, { avoid = { [17] = true } })
  fails("avoid must be a list", finder.find, finder, 0, 2, { avoid = { [0] = 1, 17 } })
end

function tests.arrays_and_vectors_of_the_ffi_are_arguments_too()
  local graph, rng = gp.Tilegraph.grid(), gp.Rng.new(1)
  assert(graph:locate(ffi.new("gp_vec2", 2.25, 1.25)) == graph:locate({ 2.25, 1.25 }))
  local list, array = { 1, 2, 3, 4, 5 }, ffi.new("int32_t[?]", 5, 1, 2, 3, 4, 5)
  rng:shuffle(list)
  gp.Rng.new(1):shuffle(array)
  for index = 1, 5 do
    assert(list[index] == array[index - 1])
  end
  fails("values must be a list", rng.shuffle, rng, ffi.new("float[?]", 5))
  fails("values must be a list", rng.shuffle, rng, ffi.cast("int32_t *", array))
end

function tests.generator_of_the_callers_gives_every_draw()
  local seeded, bits = gp.Rng.new(1), {}
  for index = 1000, 1, -1 do
    bits[index] = seeded:next()
  end
  -- The loop is hot and compiled by the time that it meets the caller's generator.
  local sums = {}
  local own = gp.Rng.from_function(function() return table.remove(bits) end)
  for which, rng in ipairs({ gp.Rng.new(1), own }) do
    for _ = 1, 1000 do
      sums[which] = (sums[which] or 0) + rng:next()
    end
  end
  assert(sums[1] == sums[2])
  fails("must be an integer", own.unit, gp.Rng.from_function(math.random))
end

function tests.error_in_a_generator_comes_out_of_the_call_that_drew()
  local arena, next = gp.Arena.new(), function() error("empty") end
  local own = gp.Rng.from_function(function() return next(arena) end)
  fails("empty", arena.add, arena, own)
  for _, use in ipairs({ arena.close, arena.ids }) do
    next = use
    fails("may not use the library's objects", arena.add, arena, own)
  end
  next = function() return 5 end
  assert(own:next() == 5)
end

function tests.module_may_be_dropped_before_its_handles_are_collected()
  local script = "for _ = 1, 9 do dofile('gridplay.lua').Tilegraph.grid() collectgarbage() end"
  local other = io.popen(('luajit -e "%s print(1)"'):format(script))
  assert(other:read("*a") == "1\n")
  other:close()
end

function tests.results_outlast_the_next_call_and_their_handle()
  local finder = gp.Pathfinder.new(gp.Tilegraph.from_text(MAP))
  local path = finder:find(0, 1)
  finder:find(5, 4)
  finder:close()
  assert(table.concat(path.tiles, " ") == "0 1")
end

function tests.arrays_in_options_outlast_a_busy_collector()
  local finder = gp.Pathfinder.new(gp.Tilegraph.grid())
  local pause = collectgarbage("setpause", 0)
  for _ = 1, 2000 do
    assert(finder:find(0, 2, { avoid = { 1, 17 } }).cost == 6)
  end
  collectgarbage("setpause", pause)
end

function tests.each_frames_read_fills_the_callers_array()
  local arena, into = gp.Arena.new(), ffi.new("gp_vec2[?]", 2)
  arena:add(gp.Rng.new(1), { position = { 3, 4 } })
  assert(arena:positions_into(into) == 1 and into[0].x == 3 and into[0].y == 4)
  fails("holds 0 items, and needs 1", arena.positions_into, arena, ffi.new("gp_vec2[?]", 0))
  fails("into must be", arena.positions_into, arena, ffi.new("double[?]", 9))
  fails("into must be", arena.positions_into, arena, ffi.cast("gp_vec2 *", into))
end

function tests.whole_rows_fill_the_callers_array()
  local walkers, into = gp.Walkers.new(gp.Tilegraph.grid()), ffi.new("gp_walker[?]", 1)
  walkers:add({ user = 7 })
  assert(walkers:get_all_into(into) == 1 and into[0].user == 7)
  walkers:add()
  fails("holds 1 items, and needs 2", walkers.get_all_into, walkers, into)
end

function tests.use_after_close_is_an_error()
  local graph = gp.Tilegraph.grid()
  local finder = gp.Pathfinder.new(graph)
  graph:close()
  graph:close()
  collectgarbage()
  fails("Tilegraph is closed", graph.tile_count, graph)
  fails("Tilegraph is closed", gp.Field.new, graph)
  assert(finder:find(0, 2).cost == 2)
end

function tests.handle_frees_itself()
  -- A graph takes a snapshot of another size only when nothing stands on it.
  local graph, other = gp.Tilegraph.grid(), gp.Tilegraph.from_text(MAP):save()
  local held = { gp.Walkers.new(graph) }
  fails("Tilegraph.load", graph.load, graph, other)
  table.remove(held)
  graph:load(other)
  assert(graph:width() == 4)
end

function tests.finders_kept_or_dropped_follow_their_graph_to_the_next_level()
  local graph = gp.Tilegraph.grid()
  local kept = gp.Pathfinder.new(graph)
  assert(gp.Pathfinder.new(graph):find(0, 3).ok)
  graph:load(gp.Tilegraph.from_text(MAP):save())
  assert(not kept:find(0, 3).ok and kept:find(0, 5).cost == 2)
end

function tests.dropped_finders_are_collected_by_their_size()
  local graph = gp.Tilegraph.grid({ width = 512, height = 512 })
  local alive = setmetatable({}, { __mode = "k" })
  for _ = 1, 100 do
    alive[gp.Pathfinder.new(graph)] = true
    collectgarbage("stop")
    local count = 0
    for _ in pairs(alive) do
      count = count + 1
    end
    assert(count < 20)
  end
  collectgarbage("restart")
end

function tests.error_names_the_argument_and_its_range()
  local graph = gp.Tilegraph.from_text(MAP)
  local finder, walkers = gp.Pathfinder.new(graph), gp.Walkers.new(graph)
  fails("goal is %-1: it must be from 0 to 7.*off the map", finder.find, finder, 0, -1)
  fails("avoid%[2%] is 8: it must be from", finder.find, finder, 0, 1, { avoid = { 1, 8 } })
  fails("max_cost is %-1: it must be at least 0", finder.find, finder, 0, 1, { max_cost = -1 })
  fails("max_steps must be at least min_steps", graph.within, graph, 0, 2, 1)
  fails("shape is 9: it must be a Grid value", gp.Tilegraph.grid, { shape = 9 })
  fails("cost is 0: it must be from 1 to 255", graph.set_cost, graph, 0, 0)
  fails("values has 1 items", graph.set_layer, graph, gp.Layer.SOLID, { 1 })
  fails("id is 77: no member", walkers.seek, walkers, 77, { 0 })
end

function tests.layers_go_in_as_rows_and_paths_come_out_as_cells_and_points()
  local graph = gp.Tilegraph.grid({ width = 2, height = 2, tile_size = 32 })
  graph:set_layer(gp.Layer.SOLID, { { false, true }, { 0, 0 } })
  local tiles = gp.Pathfinder.new(graph):find(0, 3).tiles
  assert(graph:cells(tiles)[2].column == 0 and graph:cells(tiles)[2].row == 1)
  assert(table.concat(graph:points(tiles), " ") == "16 16 16 48 48 48")
  local walkers = gp.Walkers.new(graph)
  walkers:add({ tile = 2 })
  assert(table.concat(walkers:points(), " ") == "16 48")
end

function tests.map_goes_in_as_a_game_holds_it()
  local legend = { { id = "a" }, { id = "\226\150\136", solid = true } }
  for _, graph in ipairs({
    gp.Tilegraph.from_rows({ { false, true }, { false, false } }),
    gp.Tilegraph.from_rows({ { 0, 2 ^ 31 + 5 }, { -1, 0 } }),
    gp.Tilegraph.from_rows({ "a\226\150\136", "aa" }, { legend = legend }),
  }) do
    assert(table.concat(graph:layer(gp.Layer.SOLID)) == "0100" and graph:width() == 2)
  end
end

function tests.list_of_unknown_length_comes_whole_with_its_status()
  local graph = gp.Tilegraph.from_text(MAP)
  local tiles, status = graph:sight_line(0, 3)
  assert(table.concat(tiles) == "012" and status == gp.Status.PARTIAL)
  assert(table.concat(graph:within(0, 1, 1)) == "14")
end

function tests.view_keeps_its_graph_alive_and_ends_with_it()
  local held = { gp.Tilegraph.from_text(MAP) }
  local view = held[1]:view(held[1]:add_profile({ flies = true, costs = { 2 } }))
  fails("no profile 2", view.view, held[1], 2)
  fails("read%-only", view.set_wall, view, 0, true)
  local graph = setmetatable({ table.remove(held) }, { __mode = "v" })
  collectgarbage()
  assert(gp.Pathfinder.new(view):find(0, 3).cost == 6)
  graph[1]:close()
  fails("Tilegraph is closed", view.width, view)
end

function tests.chase_or_patrol_lives_as_long_as_its_crowd_or_until_it_is_closed()
  local crowd, rng = gp.Walkers.new(gp.Tilegraph.grid()), gp.Rng.new(1)
  local player, chase = crowd:add(), gp.Chase.on(crowd)
  chase:add(rng, { tile = 9, target_id = player })
  local guard = gp.Patrol.on(chase:walkers()):add(rng, { home = { 2.5, 0.5 } })
  assert(chase:count() == 1 and #chase:get_all() == 3)
  chase:close()
  collectgarbage()
  crowd:step(0)
  assert(table.concat(crowd:within({ 0, 0 }, 99), " ") == player .. " " .. guard)
  assert(gp.Patrol.new(nil):walkers() == nil)
end

local failures = 0
for name, test in pairs(tests) do
  local passed, message = xpcall(test, debug.traceback)
  if not passed then
    print(name .. ": " .. message)
    failures = failures + 1
  end
end
print(failures == 0 and "all passed" or failures .. " failed")
os.exit(failures == 0, true)
