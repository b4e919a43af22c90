-- libgridplay 2.0.0, for LuaJIT and LÖVE. MIT licence.
-- Written by examples/ffi/generate.py from the public headers. Do not edit.

local ffi = require("ffi")

local runtime = (function()
-- Loading, values and errors. The generator copies this folder into gridplay.lua.

local has_new_table, new_table = pcall(require, "table.new") -- since LuaJIT 2.1

local runtime = {}
local C

local function fail(format, ...)
  error("gridplay: " .. format:format(...), 0)
end

local function refuse(name, wanted, value)
  fail("%s must be %s, not %s", name, wanted, tostring(value))
end

runtime.fail, runtime.refuse = fail, refuse

-- The system cannot load a file that is inside a .love archive, so it gets a copy that is not.
local function unpacked(files, path)
  local bytes = files.getInfo(path) and files.read(path)
  if bytes then
    local copy = ("gridplay-%d-%s"):format(#bytes, path:match("[^/]*$"))
    if files.read(copy) == bytes or files.write(copy, bytes) then
      return files.getSaveDirectory() .. "/" .. copy
    end
  end
end

-- $GRIDPLAY_LIBRARY alone; or else beside this file, beside a LÖVE game, in a rock, on the system.
local function places(major)
  local chosen = os.getenv("GRIDPLAY_LIBRARY")
  if chosen then
    return { chosen }
  end
  local file = ({ Windows = "gridplay.dll", OSX = "libgridplay.dylib" })[ffi.os] or "libgridplay.so"
  local folder = debug.getinfo(1, "S").source:match("^@(.*[/\\])") or "./"
  local ported = ("gridplay-native/%s-%s/%s"):format(ffi.os:lower(), ffi.arch, file)
  local found = { folder .. file, folder .. ported }
  local love = rawget(_G, "love")
  if love and love.filesystem then -- where a module's path starts at the game's folder
    local files = love.filesystem
    local source = files.getSource()
    for index = 1, 2 do
      local path = found[index]:gsub("^%./", "")
      local is_archive = files.isFused() or source:lower():find("%.love$")
      found[index] = is_archive and unpacked(files, path) or source .. "/" .. path
    end
    found[3] = files.getSourceBaseDirectory() .. "/" .. file
  end
  found[#found + 1] = package.searchpath("libgridplay", package.cpath)
  found[#found + 1] = file:match("%.so$") and file .. "." .. major or file
  return found
end

function runtime.load(major, minor)
  local problems = {}
  for _, place in ipairs(places(major)) do
    local loaded, library = pcall(ffi.load, place)
    if loaded then
      local version = library.gp_version()
      local its_major, its_minor = math.floor(version / 10000), math.floor(version / 100) % 100
      if its_major ~= major or its_minor < minor then
        fail("%s is version %d.%d.%d, and this binding needs %d.%d or a later %d.x",
          place, its_major, its_minor, version % 100, major, minor, major)
      end
      -- A game that reloads its modules could have it unloaded before its handles' finalizers run.
      debug.getregistry()[library] = true
      C, runtime.C = library, library
      return library
    end
    problems[#problems + 1] = library
  end
  fail("cannot load the library. Put it beside gridplay.lua, or set GRIDPLAY_LIBRARY.\n%s",
    table.concat(problems, "\n"))
end

-- Makes a misspelt member an error: as nil it would pass for an option's default.
function runtime.seal(members, name)
  setmetatable(members, {
    __index = function(_, key)
      fail("%s has no member '%s'", name, tostring(key))
    end,
  })
end

-- Codecs. `read(holder, key)` makes a Lua value of `holder[key]`, and
-- `write(holder, key, value, name, root)` does the reverse, where `root` is what C will be given.

local function scalar(ctype, check, convert)
  return {
    name = ctype,
    array = ffi.typeof(ctype .. "[?]"),
    one = ffi.typeof(ctype .. "[1]"),
    size = ffi.sizeof(ctype),
    check = check,
    is_plain = convert == tonumber, -- the FFI itself reads it as a Lua number
    read = function(holder, key)
      return (convert(holder[key]))
    end,
    write = function(holder, key, value, name)
      holder[key] = check(value, name)
    end,
  }
end

local function integer(ctype, low, limit)
  local wanted = ("an integer from %.0f and below %.0f"):format(low, limit)
  local function check(value, name)
    local fits = type(value) == "number" and value >= low and value < limit and value % 1 == 0
    if not fits and not ffi.istype(ctype, value) then
      refuse(name, wanted, value)
    end
    return value
  end
  return scalar(ctype, check, limit <= 2 ^ 32 and tonumber or function(raw)
    local number = tonumber(raw)
    return math.abs(number) < 2 ^ 53 and number or raw
  end)
end

local function real(value, name)
  return type(value) == "number" and value or refuse(name, "a number", value)
end

local function flag(value, name)
  return type(value) == "boolean" and (value and 1 or 0) or refuse(name, "true or false", value)
end

runtime.UINT8 = integer("uint8_t", 0, 256)
runtime.INT32 = integer("int32_t", -2 ^ 31, 2 ^ 31)
runtime.UINT32 = integer("uint32_t", 0, 2 ^ 32)
runtime.INT64 = integer("int64_t", -2 ^ 63, 2 ^ 63)
runtime.UINT64 = integer("uint64_t", 0, 2 ^ 64)
runtime.FLOAT = scalar("float", real, tonumber)
runtime.DOUBLE = scalar("double", real, tonumber)
runtime.FLAG = scalar("int32_t", flag, function(raw)
  return raw ~= 0
end)

-- A number, or one letter of UTF-8 for its number in Unicode.
runtime.LETTER = scalar("int32_t", function(value, name)
  if type(value) == "string" and value:find("^[^\128-\191][\128-\191]*$") then
    local code = #value == 1 and value:byte() or value:byte() % 2 ^ (7 - #value)
    for index = 2, #value do
      code = 64 * code + value:byte(index) % 64
    end
    return code
  end
  return runtime.INT32.check(value, name)
end, tonumber)

local function composite(ctype, convert, write, init)
  local codec = scalar(ctype, nil, convert)
  codec.write, codec.init = write, init
  return codec
end

-- Takes { x = 1, y = 2 }, { 1, 2 } or C's own vector. A missing z is 0.
function runtime.vector(ctype, lanes)
  return composite(ctype, function(raw)
    return lanes == 3 and { x = raw.x, y = raw.y, z = raw.z } or { x = raw.x, y = raw.y }
  end, function(holder, key, value, name)
    local raw, is_table = holder[key], type(value) == "table"
    if not is_table and (type(value) ~= "cdata" or value == nil) then
      refuse(name, "a table with x and y", value)
    end
    raw.x, raw.y = real(value.x or value[1], name), real(value.y or value[2], name)
    if lanes == 3 then
      local has_no_z = not is_table and ffi.istype("gp_vec2", value)
      raw.z = has_no_z and 0 or real(value.z or value[3] or 0, name)
    end
  end)
end

function runtime.struct(ctype, members, convert, init)
  return composite(ctype, convert, function(holder, key, value, name, root)
    if type(value) ~= "table" then
      refuse(name, "a table", value)
    end
    for field, given in pairs(value) do
      local codec = members[field] or fail("%s has no field '%s'", name, tostring(field))
      codec.write(holder[key], field, given, field, root)
    end
  end, init)
end

local function write_new(codec, holder, key, value, name, root)
  if codec.init then
    C[codec.init](holder + key)
  end
  codec.write(holder, key, value, name, root)
end

function runtime.place(codec, value, name)
  local box = codec.one()
  write_new(codec, box, 0, value, name, box)
  return box
end

-- The JIT gives up on a whole loop that asks the size of such an array, so each is asked once.
local sizes = setmetatable({}, { __mode = "k" })

local function length_of(codec, array)
  sizes[array] = sizes[array] or ffi.sizeof(array)
  return sizes[array] / codec.size
end

local function byte_or_boolean(value, name)
  return value == true and 1 or value == false and 0 or runtime.UINT8.check(value, name)
end

-- Takes a sequence, or an array from ffi.new; and for bytes, a string.
function runtime.place_list(codec, values, name, root)
  if codec == runtime.UINT8 and type(values) == "string" then
    return values, #values
  elseif ffi.istype(codec.array, values) then
    return values, length_of(codec, values)
  elseif type(values) ~= "table" or values[0] ~= nil or (#values == 0 and next(values)) then
    refuse(name, "a list that counts from 1", values)
  end
  local array = codec.array(#values)
  if codec.check then
    local check = codec == runtime.UINT8 and byte_or_boolean or codec.check
    for index = 1, #values do
      array[index - 1] = check(values[index], name)
    end
  else
    for index = 1, #values do
      write_new(codec, array, index - 1, values[index], name, root or array)
    end
  end
  return array, #values
end

function runtime.text(value, name)
  return type(value) == "string" and value or refuse(name, "a string", value)
end

function runtime.room_for(codec, count, name)
  return codec.array(math.max(runtime.INT32.check(count, name), 0))
end

function runtime.read_list(codec, array, count, values)
  values = values or has_new_table and new_table(count, 0) or {}
  if codec.is_plain then
    for index = 1, count do
      values[index] = array[index - 1]
    end
  else
    for index = 1, count do
      values[index] = codec.read(array, index - 1)
    end
  end
  return values
end

function runtime.update_list(codec, array, count, values)
  if type(values) == "table" then
    runtime.read_list(codec, array, count, values)
  end
end

function runtime.assign(target, source)
  for key, value in pairs(source) do
    target[key] = value
  end
end

-- The collector does not follow C's pointers, so each array is tied to the argument that holds it.
local anchors = setmetatable({}, { __mode = "k" })

-- A field that points to an array.
function runtime.list(item, count_field)
  return {
    write = function(raw, field, values, name, root)
      local array, count = runtime.place_list(item, values, name, root)
      anchors[root] = { array, anchors[root] }
      raw[field], raw[count_field] = count > 0 and array or nil, count
    end,
  }
end

function runtime.checked_room(codec, count, into)
  if not ffi.istype(codec.array, into) then
    refuse("into", ('made by ffi.new("%s[?]", n)'):format(codec.name), into)
  end
  if length_of(codec, into) < count then
    fail("into holds %d items, and needs %d", length_of(codec, into), count)
  end
  return into
end

function runtime.copy(codec, array, count, into)
  ffi.copy(runtime.checked_room(codec, count, into), array, count * codec.size)
  return count
end

-- The library's message if it wrote one, or else its words for the status.
function runtime.describe(status, problem)
  if problem and problem.message[0] ~= 0 then
    return (ffi.string(problem.message):gsub("[%w_]+", runtime.spellings))
  end
  return ffi.string(C.gp_status_text(status))
end

-- The rest of the arguments are what may be wrong with the call's, the likeliest first.
function runtime.throw(status, where, problem, ...)
  for index = 1, (status == -1 or status == -3) and select("#", ...) or 0 do
    if select(index, ...) then
      fail("%s: %s: %s", where, runtime.describe(status, problem), (select(index, ...)))
    end
  end
  fail("%s: %s", where, runtime.describe(status, problem))
end

function runtime.check(status, where)
  if status ~= 0 then
    runtime.throw(status, where)
  end
end

function runtime.with_status(result, status, problem)
  result.status, result.message = status, runtime.describe(status, problem)
  result.ok = status == 0 or status == 6 -- or Status.PARTIAL
  return result
end

function runtime.snapshot(where, save)
  local size = ffi.new("size_t[1]")
  runtime.check(save(nil, 0, size), where)
  local bytes = runtime.UINT8.array(size[0])
  runtime.check(save(bytes, size[0], size), where)
  return ffi.string(bytes, size[0])
end

return runtime
end)()

local handles = (function()
-- Handles. Each is a table with the field `_address`, which `close` clears; or with `_borrow`,
-- which finds the address of another's. `_parent` is what it is made on, or belongs to.

local fail, refuse = runtime.fail, runtime.refuse
local handles = {}
local is_drawing = false

-- C is in the middle of a call, and would not survive a change to what it works on.
local function refuse_while_drawing()
  if is_drawing then
    fail("a generator's function may not use the library's objects")
  end
end

local unseen_bytes = 0

-- The first crowd, chase or patrol of those that it is made on or belongs to.
local function owner_of(handle)
  local parent = handle._parent
  return parent and parent._name ~= "Tilegraph" and owner_of(parent) or handle
end

function handles.root_of(handle)
  return handle._parent and handles.root_of(handle._parent) or handle
end

function handles.class(name, destroy)
  local class = { _name = name, _destroy = destroy }
  class.__index = class
  function class:close()
    refuse_while_drawing()
    if self._address then
      runtime.C[destroy](ffi.gc(self._address, nil))
      self._address = nil
      unseen_bytes = math.max(unseen_bytes - (self._size or 0), 0)
      local behaviours = self._parent and owner_of(self._parent)._behaviours
      if behaviours then
        behaviours[self] = nil
      end
    end
  end
  return class
end

-- The collector sees a few bytes of a handle that may hold megabytes, so it is made to keep pace.
local function add_pressure(size)
  if unseen_bytes > math.max(2 ^ 26, 2048 * collectgarbage("count")) then
    unseen_bytes = 0
    collectgarbage()
  end
  unseen_bytes = unseen_bytes + size
end

function handles.adopt(class, made, parent, status)
  local address = ffi.gc(made[0], runtime.C[class._destroy])
  local handle = setmetatable({ _address = address, _parent = parent, status = status }, class)
  local root = handles.root_of(handle)
  if parent then
    root._made = root._made or setmetatable({}, { __mode = "k" })
    root._made[handle] = true
  end
  if parent and parent._name == "Walkers" then -- collecting it would remove its members
    local crowd = owner_of(parent)
    crowd._behaviours = crowd._behaviours or {}
    crowd._behaviours[handle] = true
  end
  if root._name == "Tilegraph" then
    handle._size = 32 * runtime.C.gp_tilegraph_tile_count(root._address)
    add_pressure(handle._size)
  end
  return handle
end

-- The address is asked for at each use, since a load may change it.
function handles.lend(owner, class, borrow)
  return borrow() ~= nil and setmetatable({ _parent = owner, _borrow = borrow }, class) or nil
end

local function borrowed(handle)
  local address = handle._borrow and handle._borrow()
  return address ~= nil and address
end

function handles.address_of(handle, class, name)
  if getmetatable(handle) ~= class then
    refuse(name, "a " .. class._name, handle)
  end
  refuse_while_drawing()
  return handle._address or borrowed(handle) or fail("this %s is closed", class._name)
end

-- C loads a level of another layout only into a graph with nothing on it. Garbage must not stand in
-- the way; and finders hold nothing of the game's, so they are made again.
function handles.load_level(graph, load)
  local status, finders = load(), {}
  if status ~= -1 or not graph._made then
    return status
  end
  handles.in_use = graph
  collectgarbage()
  for handle in pairs(graph._made) do
    if handle._address and handle._name ~= "Pathfinder" then
      return status
    end
    finders[#finders + 1] = handle._address and handle
  end
  for _, finder in ipairs(finders) do
    finder:close()
  end
  status = load()
  for _, finder in ipairs(finders) do
    local made, on = ffi.new("gp_pathfinder *[1]"), finder._parent
    if runtime.C.gp_pathfinder_create(on._address or borrowed(on) or nil, made) == 0 then
      finder._address = ffi.gc(made[0], runtime.C.gp_pathfinder_destroy)
    end
  end
  return status
end

-- A method's results are read from its handle's memory, so the collector must spare it till then.
function handles.receiver(handle, class)
  handles.in_use = handle
  -- In brackets, since the JIT gives up on a loop with more than a few tail calls in it.
  return (handles.address_of(handle, class, "self (call methods with a colon)"))
end

-- The caller's own generators. LuaJIT has room for few callbacks, so they all share one.

local callback, source, has_failed, failure

local function next_bits()
  return runtime.UINT32.check(source(), "what a generator's function returns")
end

-- An error would unwind C's frames, so it waits.
local function draw_own()
  if has_failed then
    return 0
  end
  is_drawing = true
  local worked, result = pcall(next_bits)
  is_drawing, has_failed, failure = false, not worked, result
  return worked and result or 0
end

function handles.own_generator(class, next)
  if type(next) ~= "function" then
    refuse("next", "a function", next)
  end
  callback = callback or ffi.cast("uint32_t (*)(void *)", draw_own)
  local def, made = ffi.new("gp_rng_def"), ffi.new("gp_rng *[1]")
  runtime.C.gp_rng_def_init(def)
  def.next = callback
  runtime.check(runtime.C.gp_rng_create_from_def(def, made, nil), "Rng.from_function")
  local rng = handles.adopt(class, made)
  rng._next = next
  return rng
end

local function call_with_own(rng, call, ...)
  source, has_failed = rng._next, false
  local result = call(...)
  if has_failed then
    error(failure, 0)
  end
  return result
end
jit.off(call_with_own) -- compiled code may not be called back

-- Makes a call that may draw from `rng`, and then raises whatever its function raised.
function handles.draw(rng, call, ...)
  if rng and rng._next then
    return call_with_own(rng, call, ...)
  end
  return call(...)
end

return handles
end)()

local blame = (function()
-- Words the error for a call that C refused without a message. Each test returns what is wrong with
-- an argument, or nil.

local blame = {}

function blame.range(name, value, low, high)
  local is_list = type(value) == "table"
  local values = is_list and value or type(value) == "number" and { value } or {}
  for index, each in ipairs(values) do
    if each < low or each > high or each ~= each then
      local wanted = high == math.huge and "at least " .. low or ("from %s to %s"):format(low, high)
      local label = is_list and ("%s[%d]"):format(name, index) or name
      return ("%s is %s: it must be %s"):format(label, each, wanted)
    end
  end
  return nil
end

function blame.index(name, value, count)
  return blame.range(name, value, 0, count - 1)
end

function blame.point(name, value, reach)
  local fault
  for index, axis in ipairs(type(value) == "table" and { "x", "y", "z" } or {}) do
    local coordinate = value[axis] or value[index] or 0
    fault = fault or blame.range(name .. "." .. axis, coordinate, -reach, reach)
  end
  return fault
end

local function tile_count(handle)
  local graph = handles.root_of(handle)
  return graph._address and graph.tile_count and graph:tile_count()
end

function blame.tile(handle, name, value)
  local fault = value and blame.index(name, value, tile_count(handle) or 2 ^ 31)
  local is_off_map = fault and fault:find(" is -1:", 1, true)
  return is_off_map and fault .. " (NO_TILE stands for a place off the map)" or fault
end

function blame.id(crowd, name, value)
  for _, id in ipairs(crowd:ids()) do
    if id == value then
      return nil
    end
  end
  return ("%s is %d: no member has that id"):format(name, value)
end

function blame.layer(graph, name, values)
  local wanted = tile_count(graph)
  local is_wrong = type(values) ~= "cdata" and #values ~= wanted
  return is_wrong and ("%s has %d items: it must have %d"):format(name, #values, wanted) or nil
end

function blame.view(graph)
  return graph._borrow and "a view is read-only: edit its graph"
end

return blame
end)()

local extras = (function()
-- Maps as a game holds them, and tiles and positions as it draws them.

local extras = {}

-- Joins rows, and leaves what is flat as it is.
function extras.flat_layer(values, width, name)
  if type(values) ~= "table" or type(values[1]) ~= "table" then
    return values
  end
  local flat = {}
  for index, row in ipairs(values) do
    if #row ~= width then
      runtime.fail("%s[%d] has %d items, and the map is %d wide",
        name or "values", index, #row, width)
    end
    for column = 1, width do
      flat[#flat + 1] = row[column]
    end
  end
  return flat
end

-- Tiled sets the top bit of a flipped tile's id, and C takes that as a sign.
function extras.signed_ids(ids)
  if type(ids) ~= "table" or ids[0] ~= nil then
    return ids
  end
  local signed = {}
  for index, id in ipairs(ids) do
    local is_flipped = type(id) == "number" and id >= 2 ^ 31 and id < 2 ^ 32
    signed[index] = is_flipped and id - 2 ^ 32 or id == true and 1 or id or 0
  end
  return signed
end

local WALLS = {
  { id = -1 },
  { id = 0 },
  { id = 1, last_id = 2 ^ 28 - 1, solid = true, opaque = true },
}

function extras.from_rows(class, rows, def)
  if type(rows) == "table" and type(rows[1]) == "string" then
    return class.from_text(table.concat(rows, "\n"), def)
  elseif type(rows) ~= "table" or type(rows[1]) ~= "table" then
    runtime.refuse("rows", "a list of rows", rows)
  end
  local whole = { legend = WALLS }
  runtime.assign(whole, def or {})
  whole.width, whole.height = #rows[1], #rows
  return class.from_ids(extras.flat_layer(rows, whole.width, "rows"), whole)
end

--- Returns the column and the row of each tile, such as those of a path. Both count from 0.
---@param tiles integer[]
---@return { column: integer, row: integer }[]
function extras.cells(graph, tiles)
  local width, count, cells = graph:width(), graph:tile_count(), {}
  if width == 0 then
    runtime.fail("only a grid has columns and rows")
  end
  for index, tile in ipairs(tiles) do
    if tile < 0 or tile >= count then
      runtime.refuse("each of tiles", "from 0 to " .. count - 1, tile)
    end
    cells[index] = { column = tile % width, row = math.floor(tile / width) }
  end
  return cells
end

local function x_and_y(positions)
  local flat = {}
  for index, position in ipairs(positions) do
    flat[2 * index - 1], flat[2 * index] = position.x, position.y
  end
  return flat
end

--- Returns x, y, x, y... of the tiles' centres, as `love.graphics.line` takes them.
---@param tiles integer[]
---@return number[]
function extras.points(graph, tiles)
  local positions = {}
  for index, tile in ipairs(tiles) do
    positions[index] = graph:position(tile)
  end
  return x_and_y(positions)
end

--- Returns x, y, x, y... of every member, by row, as `love.graphics.points` takes them.
---@return number[]
function extras.crowd_points(crowd)
  return x_and_y(crowd:positions())
end

return extras
end)()

if not pcall(ffi.typeof, "gp_error") then
  ffi.cdef [[
typedef int32_t gp_status;
typedef int32_t gp_tile;
typedef int32_t gp_id;
typedef struct gp_rng gp_rng;
typedef struct gp_tilegraph gp_tilegraph;
typedef struct gp_arena gp_arena;
typedef struct gp_walkers gp_walkers;
typedef struct gp_chase gp_chase;
typedef struct gp_duel gp_duel;
typedef struct gp_campaign gp_campaign;
typedef struct gp_field gp_field;
typedef struct gp_strategy gp_strategy;
typedef struct gp_pathfinder gp_pathfinder;
typedef struct gp_patrol gp_patrol;
typedef struct gp_sight gp_sight;
typedef struct gp_error {
  char message[160];
} gp_error;
typedef struct gp_vec2 {
  float x;
  float y;
} gp_vec2;
typedef struct gp_vec3 {
  float x;
  float y;
  float z;
} gp_vec3;
typedef struct gp_allocator {
  void *(*allocate)(void *, size_t);
  void (*release)(void *, void *);
  void *context;
} gp_allocator;
typedef struct gp_rng_def {
  uint64_t seed;
  uint64_t stream;
  uint32_t (*next)(void *);
  void *context;
  const gp_allocator *allocator;
} gp_rng_def;
typedef struct gp_legend_entry {
  int32_t id;
  int32_t last_id;
  int32_t solid;
  int32_t opaque;
  int32_t cost;
  int32_t terrain;
  int32_t marker;
} gp_legend_entry;
typedef struct gp_grid_def {
  int32_t width;
  int32_t height;
  int32_t shape;
  int32_t corners;
  int32_t hex_layout;
  int32_t plane;
  float tile_size;
  gp_vec3 origin;
  const gp_allocator *allocator;
  int32_t wrap_x;
  int32_t wrap_y;
  float row_spacing;
  float column_spacing;
  float hex_side;
  int32_t isometric;
  int32_t y_up;
  int32_t unit_diagonals;
  const gp_legend_entry *legend;
  int32_t legend_count;
} gp_grid_def;
typedef struct gp_linking_def {
  float distance;
  float tolerance;
  int32_t plane;
  const gp_allocator *allocator;
  int32_t initialised;
} gp_linking_def;
typedef struct gp_arena_def {
  gp_vec2 min;
  gp_vec2 max;
  int32_t capacity;
  const gp_allocator *allocator;
} gp_arena_def;
typedef struct gp_body_def {
  gp_vec2 position;
  gp_vec2 size;
  float speed;
  gp_vec2 direction;
  int32_t user;
  int32_t on_hit;
} gp_body_def;
typedef struct gp_body {
  gp_id id;
  int32_t user;
  gp_vec2 position;
  gp_vec2 size;
  float speed;
  gp_vec2 direction;
} gp_body;
typedef struct gp_bounce_event {
  gp_id id;
  int32_t count;
  int32_t user;
  gp_tile tile;
} gp_bounce_event;
typedef struct gp_keymap {
  int32_t up;
  int32_t down;
  int32_t left;
  int32_t right;
} gp_keymap;
typedef struct gp_walkers_def {
  int32_t capacity;
  int32_t queue;
  int32_t turn_based;
  int32_t report_steps;
} gp_walkers_def;
typedef struct gp_walker_def {
  gp_tile tile;
  float speed;
  float hop_height;
  int32_t user;
  int32_t profile;
  int32_t team;
  int32_t stands_firm;
  int32_t slowed_by_cost;
  int32_t initialised;
} gp_walker_def;
typedef struct gp_walker {
  gp_id id;
  int32_t user;
  int32_t state;
  gp_tile tile;
  gp_tile next_tile;
  int32_t heading;
  gp_vec3 position;
  float speed;
  double remaining;
  int32_t team;
  int32_t profile;
} gp_walker;
typedef struct gp_walk_event {
  int32_t kind;
  gp_id id;
  int32_t user;
  gp_tile tile;
  double time;
} gp_walk_event;
typedef struct gp_order_def {
  const gp_tile *tiles;
  int32_t tile_count;
  int32_t kind;
  int32_t stop_beside;
  int32_t smooth;
} gp_order_def;
typedef struct gp_chase_def {
  int32_t capacity;
  int32_t queue;
  int32_t turn_based;
  float catch_radius;
  float near_radius;
  int32_t report_steps;
  int32_t report_beside;
  int32_t initialised;
} gp_chase_def;
typedef struct gp_chaser_def {
  gp_tile tile;
  float spawn_distance;
  int32_t target;
  int32_t way;
  float random_chance;
  float term;
  float speed;
  float hop_height;
  int32_t stop_beside;
  int32_t user;
  int32_t profile;
  int32_t team;
  int32_t stands_firm;
  int32_t slowed_by_cost;
  gp_id target_id;
  int32_t target_team;
  int32_t initialised;
} gp_chaser_def;
typedef struct gp_chase_event {
  int32_t kind;
  gp_id id;
  int32_t user;
  int32_t target;
  double time;
  gp_id target_id;
  gp_tile tile;
} gp_chase_event;
typedef struct gp_fighter {
  double hp;
  double max_hp;
  double attack;
  double defence;
  double double_chance;
  int32_t is_boss;
  int32_t level;
  double exp;
  double reward;
  double miss_chance;
  double evade_chance;
} gp_fighter;
typedef struct gp_gain {
  int32_t least;
  int32_t most;
} gp_gain;
typedef struct gp_combat_rules {
  double dodge_chance;
  double dodge_heal;
  int32_t parry_zones;
  double parry_counter;
  double parry_penalty;
  double double_factor;
  double spread;
  int32_t spread_steps;
  int32_t defence_kind;
  double defence_cap;
  double damage_floor;
  double exp_base;
  double exp_factor;
  double exp_step;
  int32_t level_cap;
  double hp_growth;
  gp_gain hp_gain;
  gp_gain attack_gain;
  gp_gain defence_gain;
  gp_gain double_gain;
  double scale_hp;
  double scale_attack;
} gp_combat_rules;
typedef struct gp_blow {
  double damage;
  double reward;
  int32_t is_fatal;
  int32_t is_double;
  int32_t is_miss;
} gp_blow;
typedef struct gp_forecast {
  double hit_chance;
  double kill_chance;
  double least_damage;
  double mean_damage;
  double most_damage;
} gp_forecast;
typedef struct gp_combat_view {
  gp_fighter hero;
  gp_fighter monster;
  int32_t state;
  int32_t stage;
  int32_t turns;
} gp_combat_view;
typedef struct gp_fight_event {
  int32_t kind;
  int32_t side;
  int32_t zone;
  double amount;
  double hp;
} gp_fight_event;
typedef struct gp_duel_def {
  gp_combat_rules rules;
  gp_fighter hero;
  gp_fighter monster;
  const gp_allocator *allocator;
} gp_duel_def;
typedef struct gp_campaign_def {
  gp_combat_rules rules;
  gp_fighter hero;
  const gp_fighter *stages;
  int32_t stage_count;
  const gp_allocator *allocator;
} gp_campaign_def;
typedef struct gp_field_options {
  int32_t kind;
  double max_distance;
  const gp_tile *avoid;
  int32_t avoid_count;
  const gp_tile *stops;
  int32_t stop_count;
  const double *goal_values;
  int32_t goal_value_count;
  int32_t initialised;
} gp_field_options;
typedef struct gp_guard_def {
  gp_vec3 home;
  gp_vec2 facing;
  int32_t user;
  float speed;
  float chase_speed;
  int32_t pattern;
  float scale;
  const gp_vec2 *offsets;
  int32_t offset_count;
  int32_t sample_size;
  const gp_vec3 *waypoints;
  int32_t waypoint_count;
  int32_t reverses;
  double wait;
  float notice_range;
  float cone_cosine;
  float give_up_range;
  float attack_range;
  float leash_radius;
  double memory;
  double cooldown;
  gp_id target_id;
  int32_t target_team;
  float hop_height;
  int32_t profile;
  int32_t team;
  int32_t stands_firm;
  int32_t slowed_by_cost;
  int32_t initialised;
} gp_guard_def;
typedef struct gp_guard {
  gp_id id;
  int32_t user;
  int32_t state;
  int32_t target;
  int32_t waypoint;
  gp_vec3 position;
  gp_vec3 destination;
  gp_vec2 facing;
  gp_id target_id;
} gp_guard;
typedef struct gp_odds {
  double low;
  double high;
} gp_odds;
typedef struct gp_odds_options {
  double tolerance;
  int64_t budget;
  const gp_allocator *allocator;
} gp_odds_options;
typedef struct gp_advice {
  int32_t action;
  gp_odds odds;
} gp_advice;
typedef struct gp_simulation_def {
  int32_t runs;
  int32_t play;
  int32_t turn_limit;
  double stay_below;
  int32_t stay_limit;
  gp_odds_options options;
} gp_simulation_def;
typedef struct gp_tally {
  int32_t wins;
  int32_t losses;
  int32_t unfinished;
  double turns;
  double hp_left;
  double level;
} gp_tally;
typedef struct gp_path {
  const gp_tile *tiles;
  int32_t length;
  double cost;
} gp_path;
typedef struct gp_route_def {
  gp_tile start;
  gp_tile goal;
  int32_t min_length;
  int32_t max_length;
  int32_t stride;
  float straightness;
  gp_tile box_first;
  gp_tile box_last;
  int32_t budget;
  int32_t initialised;
} gp_route_def;
typedef struct gp_path_options {
  const gp_tile *avoid;
  int32_t avoid_count;
  int32_t stop_beside;
  int32_t take_nearest;
  int32_t budget;
  double max_cost;
  int32_t approximate;
  int32_t fewest_turns;
  const gp_tile *stops;
  int32_t stop_count;
  int32_t initialised;
  double max_advance;
} gp_path_options;
typedef struct gp_patrol_def {
  int32_t capacity;
  int32_t plane;
  const gp_allocator *allocator;
  int32_t queue;
  int32_t turn_based;
  int32_t report_steps;
} gp_patrol_def;
typedef struct gp_guard_report {
  gp_id id;
  gp_vec3 position;
  gp_vec2 facing;
  uint32_t hidden;
  int32_t trip;
} gp_guard_report;
typedef struct gp_patrol_event {
  int32_t kind;
  gp_id id;
  int32_t user;
  int32_t state;
  int32_t previous;
  int32_t target;
  int32_t waypoint;
  gp_vec3 destination;
  double time;
  gp_id target_id;
  int32_t target_user;
} gp_patrol_event;
typedef struct gp_profile_def {
  const uint8_t *costs;
  int32_t cost_count;
  int32_t size;
  int32_t flies;
} gp_profile_def;
typedef struct gp_sight_options {
  float radius;
  gp_vec2 facing;
  float cone_cosine;
  int32_t initialised;
} gp_sight_options;
int32_t gp_version(void);
const char *gp_status_text(gp_status status);
size_t gp_snapshot_size(const uint8_t *bytes, size_t size);
void gp_rng_def_init(gp_rng_def *def);
gp_status gp_rng_create(uint64_t seed, gp_rng **rng);
gp_status gp_rng_create_from_def(const gp_rng_def *def, gp_rng **rng, gp_error *error);
void gp_rng_destroy(gp_rng *rng);
uint32_t gp_rng_next(gp_rng *rng);
int32_t gp_rng_range(gp_rng *rng, int32_t low, int32_t high);
double gp_rng_unit(gp_rng *rng);
float gp_rng_real(gp_rng *rng, float low, float high);
int32_t gp_rng_chance(gp_rng *rng, double probability);
int32_t gp_rng_dice(gp_rng *rng, int32_t count, int32_t sides);
gp_status gp_rng_direction(gp_rng *rng, gp_vec2 *direction);
gp_status gp_rng_shuffle(gp_rng *rng, int32_t *values, int32_t value_count);
gp_status gp_rng_sample(gp_rng *rng, int32_t population, int32_t *picks, int32_t pick_count);
gp_status gp_rng_pick(gp_rng *rng, const double *weights, int32_t weight_count, int32_t *index);
gp_status gp_rng_save(const gp_rng *rng, uint8_t *bytes, size_t capacity, size_t *size);
gp_status gp_rng_load(gp_rng *rng, const uint8_t *bytes, size_t size, gp_error *error);
void gp_grid_def_init(gp_grid_def *def);
void gp_linking_def_init(gp_linking_def *def);
gp_status gp_tilegraph_create_grid(const gp_grid_def *def, gp_tilegraph **graph, gp_error *error);
gp_status gp_tilegraph_create_from_text(
  const gp_grid_def *def, const char *text, size_t size, gp_tilegraph **graph, gp_error *error
);
gp_status gp_tilegraph_create_from_ids(
  const gp_grid_def *def,
  const int32_t *ids,
  int32_t id_count,
  gp_tilegraph **graph,
  gp_error *error
);
gp_status gp_tilegraph_create_from_csv(
  const gp_grid_def *def, const char *text, size_t size, gp_tilegraph **graph, gp_error *error
);
gp_status gp_tilegraph_create_from_positions(
  const gp_linking_def *def,
  const gp_vec3 *positions,
  int32_t position_count,
  gp_tilegraph **graph,
  gp_error *error
);
void gp_tilegraph_destroy(gp_tilegraph *graph);
int32_t gp_tilegraph_tile_count(const gp_tilegraph *graph);
int32_t gp_tilegraph_width(const gp_tilegraph *graph);
int32_t gp_tilegraph_height(const gp_tilegraph *graph);
gp_tile gp_tilegraph_tile_at(const gp_tilegraph *graph, int32_t column, int32_t row);
gp_status gp_tilegraph_position(const gp_tilegraph *graph, gp_tile tile, gp_vec3 *position);
gp_tile gp_tilegraph_locate(const gp_tilegraph *graph, const gp_vec3 *position);
gp_tile gp_tilegraph_neighbour(const gp_tilegraph *graph, gp_tile tile, int32_t direction);
int32_t gp_tilegraph_can_step(const gp_tilegraph *graph, gp_tile from, gp_tile to);
int32_t gp_tilegraph_is_solid(const gp_tilegraph *graph, gp_tile tile);
int32_t gp_tilegraph_is_opaque(const gp_tilegraph *graph, gp_tile tile);
int32_t gp_tilegraph_cost(const gp_tilegraph *graph, gp_tile tile);
int32_t gp_tilegraph_value(const gp_tilegraph *graph, int32_t layer, gp_tile tile);
gp_tile gp_tilegraph_find(const gp_tilegraph *graph, int32_t layer, int32_t value, gp_tile first);
gp_status gp_tilegraph_set_wall(gp_tilegraph *graph, gp_tile tile, int32_t wall);
gp_status gp_tilegraph_set_solid(gp_tilegraph *graph, gp_tile tile, int32_t solid);
gp_status gp_tilegraph_set_opaque(gp_tilegraph *graph, gp_tile tile, int32_t opaque);
gp_status gp_tilegraph_set_cost(gp_tilegraph *graph, gp_tile tile, int32_t cost);
gp_status gp_tilegraph_set_value(gp_tilegraph *graph, int32_t layer, gp_tile tile, int32_t value);
gp_status gp_tilegraph_set_thin_wall(
  gp_tilegraph *graph, gp_tile tile, gp_tile other, int32_t wall
);
gp_status gp_tilegraph_set_link(gp_tilegraph *graph, gp_tile from, gp_tile to, int32_t linked);
const uint8_t *gp_tilegraph_layer(const gp_tilegraph *graph, int32_t layer, int32_t *count);
gp_status gp_tilegraph_set_layer(
  gp_tilegraph *graph, int32_t layer, const uint8_t *values, int32_t value_count
);
gp_status gp_tilegraph_save(
  const gp_tilegraph *graph, uint8_t *bytes, size_t capacity, size_t *size
);
gp_status gp_tilegraph_load(
  gp_tilegraph *graph, const uint8_t *bytes, size_t size, gp_error *error
);
void gp_arena_def_init(gp_arena_def *def);
void gp_body_def_init(gp_body_def *def);
gp_status gp_arena_create(const gp_arena_def *def, gp_arena **arena, gp_error *error);
gp_status gp_arena_create_on(
  gp_tilegraph *graph, const gp_arena_def *def, gp_arena **arena, gp_error *error
);
void gp_arena_destroy(gp_arena *arena);
gp_status gp_arena_resize(gp_arena *arena, const gp_vec2 *min, const gp_vec2 *max);
gp_status gp_arena_add(
  gp_arena *arena, const gp_body_def *def, gp_rng *rng, gp_id *id, gp_error *error
);
gp_status gp_arena_remove(gp_arena *arena, gp_id id);
gp_status gp_arena_set_speed(gp_arena *arena, gp_id id, float speed);
gp_status gp_arena_set_direction(gp_arena *arena, gp_id id, const gp_vec2 *direction);
gp_status gp_arena_step(gp_arena *arena, double seconds);
gp_status gp_arena_position(const gp_arena *arena, gp_id id, gp_vec2 *position);
gp_status gp_arena_get(const gp_arena *arena, gp_id id, gp_body *body);
gp_status gp_arena_get_all(const gp_arena *arena, gp_body *rows, int32_t row_count);
gp_id gp_arena_body_at(const gp_arena *arena, const gp_vec2 *point);
const gp_id *gp_arena_ids(const gp_arena *arena, int32_t *count);
const gp_vec2 *gp_arena_positions(const gp_arena *arena, int32_t *count);
const gp_bounce_event *gp_arena_events(const gp_arena *arena, int32_t *count);
gp_status gp_arena_save(const gp_arena *arena, uint8_t *bytes, size_t capacity, size_t *size);
gp_status gp_arena_load(gp_arena *arena, const uint8_t *bytes, size_t size, gp_error *error);
void gp_keymap_init(gp_keymap *keymap);
gp_status gp_keymap_shuffle(gp_keymap *keymap, gp_rng *rng);
int32_t gp_keymap_direction(const gp_keymap *keymap, int32_t key);
int32_t gp_keymap_key(const gp_keymap *keymap, int32_t direction);
void gp_walkers_def_init(gp_walkers_def *def);
void gp_walker_def_init(gp_walker_def *def);
gp_status gp_walkers_create(
  gp_tilegraph *graph, const gp_walkers_def *def, gp_walkers **walkers, gp_error *error
);
void gp_walkers_destroy(gp_walkers *walkers);
gp_status gp_walkers_add(gp_walkers *walkers, const gp_walker_def *def, gp_id *id, gp_error *error);
gp_status gp_walkers_remove(gp_walkers *walkers, gp_id id);
gp_status gp_walkers_step(gp_walkers *walkers, double seconds);
const gp_walk_event *gp_walkers_events(const gp_walkers *walkers, int32_t *count);
gp_status gp_walkers_position(const gp_walkers *walkers, gp_id id, gp_vec3 *position);
const gp_vec3 *gp_walkers_positions(const gp_walkers *walkers, int32_t *count);
const gp_id *gp_walkers_ids(const gp_walkers *walkers, int32_t *count);
const gp_tile *gp_walkers_tiles(const gp_walkers *walkers, int32_t *count);
const gp_id *gp_walkers_on_tile(gp_walkers *walkers, gp_tile tile, int32_t *count);
const gp_id *gp_walkers_within(
  gp_walkers *walkers, const gp_vec3 *centre, float radius, int32_t *count
);
gp_status gp_walkers_get(const gp_walkers *walkers, gp_id id, gp_walker *walker);
gp_status gp_walkers_get_all(const gp_walkers *walkers, gp_walker *rows, int32_t row_count);
gp_status gp_walkers_save(const gp_walkers *walkers, uint8_t *bytes, size_t capacity, size_t *size);
gp_status gp_walkers_load(gp_walkers *walkers, const uint8_t *bytes, size_t size, gp_error *error);
void gp_order_def_init(gp_order_def *def);
gp_status gp_walkers_follow(
  gp_walkers *walkers, gp_id id, const gp_tile *tiles, int32_t tile_count
);
gp_status gp_walkers_seek(gp_walkers *walkers, gp_id id, const gp_tile *goals, int32_t goal_count);
gp_status gp_walkers_order(gp_walkers *walkers, gp_id id, const gp_order_def *def, gp_error *error);
gp_status gp_walkers_move(gp_walkers *walkers, gp_id id, int32_t direction);
gp_status gp_walkers_steer(gp_walkers *walkers, gp_id id, int32_t direction, int32_t buffered);
gp_status gp_walkers_place(gp_walkers *walkers, gp_id id, gp_tile tile, double seconds);
gp_status gp_walkers_face(gp_walkers *walkers, gp_id id, const gp_vec3 *point);
gp_status gp_walkers_set_speed(gp_walkers *walkers, gp_id id, float speed);
gp_status gp_walkers_set_team(gp_walkers *walkers, gp_id id, int32_t team, int32_t stands_firm);
void gp_chase_def_init(gp_chase_def *def);
void gp_chaser_def_init(gp_chaser_def *def);
gp_status gp_chase_create(
  gp_tilegraph *graph, const gp_chase_def *def, gp_chase **chase, gp_error *error
);
gp_status gp_chase_create_on(
  gp_walkers *crowd, const gp_chase_def *def, gp_chase **chase, gp_error *error
);
void gp_chase_destroy(gp_chase *chase);
gp_status gp_chase_move_target(
  gp_chase *chase, int32_t target, const gp_vec3 *position, double seconds
);
gp_status gp_chase_set_aim(gp_chase *chase, int32_t target, const gp_vec3 *aim);
gp_status gp_chase_add(
  gp_chase *chase, const gp_chaser_def *def, gp_rng *rng, gp_id *id, gp_error *error
);
gp_status gp_chase_remove(gp_chase *chase, gp_id id);
gp_status gp_chase_set_way(gp_chase *chase, gp_id id, int32_t way, int32_t target);
gp_status gp_chase_set_target(gp_chase *chase, gp_id id, gp_id target_id, int32_t target_team);
gp_status gp_chase_set_speed(gp_chase *chase, gp_id id, float speed);
gp_status gp_chase_step(gp_chase *chase, double seconds);
const gp_chase_event *gp_chase_events(const gp_chase *chase, int32_t *count);
gp_status gp_chase_position(const gp_chase *chase, gp_id id, gp_vec3 *position);
const gp_vec3 *gp_chase_positions(const gp_chase *chase, int32_t *count);
const gp_id *gp_chase_ids(const gp_chase *chase, int32_t *count);
gp_walkers *gp_chase_walkers(const gp_chase *chase);
gp_status gp_chase_save(const gp_chase *chase, uint8_t *bytes, size_t capacity, size_t *size);
gp_status gp_chase_load(gp_chase *chase, const uint8_t *bytes, size_t size, gp_error *error);
void gp_fighter_init(gp_fighter *fighter);
void gp_combat_rules_init(gp_combat_rules *rules);
double gp_combat_exp_needed(const gp_combat_rules *rules, int32_t level);
gp_status gp_fighter_take_blow(
  gp_fighter *fighter, const gp_combat_rules *rules, double size, gp_blow *blow, gp_error *error
);
gp_status gp_fighter_take_attack(
  gp_fighter *fighter,
  const gp_combat_rules *rules,
  const gp_fighter *attacker,
  gp_rng *rng,
  gp_blow *blow,
  gp_error *error
);
gp_status gp_fighter_forecast(
  const gp_fighter *fighter,
  const gp_combat_rules *rules,
  const gp_fighter *attacker,
  gp_forecast *forecast,
  gp_error *error
);
gp_status gp_fighter_heal(gp_fighter *fighter, double amount, double *healed, gp_error *error);
gp_status gp_fighter_gain_exp(
  gp_fighter *fighter,
  const gp_combat_rules *rules,
  double amount,
  gp_rng *rng,
  int32_t *levels,
  gp_error *error
);
gp_status gp_fighter_scale(
  const gp_fighter *base,
  const gp_combat_rules *rules,
  int32_t level,
  gp_fighter *scaled,
  gp_error *error
);
void gp_duel_def_init(gp_duel_def *def);
gp_status gp_duel_create(const gp_duel_def *def, gp_duel **duel, gp_error *error);
void gp_duel_destroy(gp_duel *duel);
int32_t gp_duel_can_act(const gp_duel *duel, int32_t action);
gp_status gp_duel_act(gp_duel *duel, int32_t action, int32_t zone, gp_rng *rng, gp_error *error);
const gp_fight_event *gp_duel_events(const gp_duel *duel, int32_t *count);
gp_status gp_duel_view(const gp_duel *duel, gp_combat_view *view);
gp_status gp_duel_save(const gp_duel *duel, uint8_t *bytes, size_t capacity, size_t *size);
gp_status gp_duel_load(gp_duel *duel, const uint8_t *bytes, size_t size, gp_error *error);
void gp_campaign_def_init(gp_campaign_def *def);
gp_status gp_campaign_create(const gp_campaign_def *def, gp_campaign **campaign, gp_error *error);
void gp_campaign_destroy(gp_campaign *campaign);
int32_t gp_campaign_can_act(const gp_campaign *campaign, int32_t action);
gp_status gp_campaign_act(
  gp_campaign *campaign, int32_t action, int32_t zone, gp_rng *rng, gp_error *error
);
const gp_fight_event *gp_campaign_events(const gp_campaign *campaign, int32_t *count);
gp_status gp_campaign_view(const gp_campaign *campaign, gp_combat_view *view);
gp_status gp_campaign_save(
  const gp_campaign *campaign, uint8_t *bytes, size_t capacity, size_t *size
);
gp_status gp_campaign_load(
  gp_campaign *campaign, const uint8_t *bytes, size_t size, gp_error *error
);
void gp_field_options_init(gp_field_options *options);
gp_status gp_field_create(gp_tilegraph *graph, gp_field **field);
void gp_field_destroy(gp_field *field);
gp_status gp_field_compute(
  gp_field *field, const gp_tile *goals, int32_t goal_count, const gp_field_options *options
);
int32_t gp_field_is_stale(const gp_field *field);
gp_status gp_field_refresh(gp_field *field);
double gp_field_distance(const gp_field *field, gp_tile tile);
gp_tile gp_field_next(const gp_field *field, gp_tile tile);
const gp_tile *gp_field_tiles(const gp_field *field, int32_t *count);
const double *gp_field_distances(gp_field *field, int32_t *count);
const gp_tile *gp_field_next_tiles(gp_field *field, int32_t *count);
int32_t gp_tilegraph_column(const gp_tilegraph *graph, gp_tile tile);
int32_t gp_tilegraph_row(const gp_tilegraph *graph, gp_tile tile);
int32_t gp_tilegraph_steps(const gp_tilegraph *graph, gp_tile from, gp_tile to);
gp_status gp_tilegraph_within(
  const gp_tilegraph *graph,
  gp_tile centre,
  int32_t min_steps,
  int32_t max_steps,
  gp_tile *tiles,
  int32_t capacity,
  int32_t *count
);
int32_t gp_tilegraph_unit_steps(
  const gp_tilegraph *graph, gp_tile from, int32_t from_size, gp_tile to, int32_t to_size
);
gp_status gp_tilegraph_unit_within(
  const gp_tilegraph *graph,
  gp_tile centre,
  int32_t centre_size,
  int32_t size,
  int32_t min_steps,
  int32_t max_steps,
  gp_tile *tiles,
  int32_t capacity,
  int32_t *count
);
void gp_guard_def_init(gp_guard_def *def);
void gp_odds_options_init(gp_odds_options *options);
gp_status gp_combat_odds(
  const gp_combat_rules *rules,
  const gp_fighter *hero,
  const gp_fighter *monster,
  int32_t play,
  const gp_odds_options *options,
  gp_odds *odds,
  gp_error *error
);
gp_status gp_combat_advise(
  const gp_combat_rules *rules,
  const gp_fighter *hero,
  const gp_fighter *monster,
  const gp_odds_options *options,
  gp_advice *advice,
  gp_error *error
);
gp_status gp_strategy_create(
  const gp_combat_rules *rules,
  const gp_fighter *hero,
  const gp_fighter *monster,
  const gp_odds_options *options,
  gp_strategy **strategy,
  gp_error *error
);
void gp_strategy_destroy(gp_strategy *strategy);
gp_status gp_strategy_advise(
  const gp_strategy *strategy, double hero_hp, double monster_hp, gp_advice *advice
);
void gp_simulation_def_init(gp_simulation_def *def);
gp_status gp_combat_simulate(
  const gp_combat_rules *rules,
  const gp_fighter *hero,
  const gp_fighter *monster,
  const gp_simulation_def *def,
  gp_rng *rng,
  gp_tally *tally,
  gp_error *error
);
gp_status gp_combat_simulate_campaign(
  const gp_campaign_def *campaign,
  const gp_simulation_def *def,
  gp_rng *rng,
  gp_tally *tally,
  gp_tally *stages,
  int32_t stage_count,
  gp_error *error
);
gp_status gp_pathfinder_create(gp_tilegraph *graph, gp_pathfinder **finder);
void gp_pathfinder_destroy(gp_pathfinder *finder);
gp_status gp_pathfinder_prepare(gp_pathfinder *finder);
void gp_route_def_init(gp_route_def *def);
gp_status gp_path_generate(
  gp_pathfinder *finder, const gp_route_def *def, gp_rng *rng, gp_path *path, gp_error *error
);
void gp_path_options_init(gp_path_options *options);
gp_status gp_path_find(
  gp_pathfinder *finder, gp_tile start, gp_tile goal, const gp_path_options *options, gp_path *path
);
gp_status gp_path_find_nearest(
  gp_pathfinder *finder,
  gp_tile start,
  const gp_tile *goals,
  int32_t goal_count,
  const gp_path_options *options,
  gp_path *path
);
gp_status gp_path_smooth(
  gp_pathfinder *finder,
  const gp_tile *tiles,
  int32_t tile_count,
  const gp_path_options *options,
  gp_path *waypoints
);
gp_status gp_path_check(gp_pathfinder *finder, gp_tile start, gp_tile goal);
gp_status gp_path_check_if_solid(
  gp_pathfinder *finder,
  const gp_tile *tiles,
  int32_t tile_count,
  const gp_tile *sources,
  int32_t source_count,
  gp_tile goal
);
void gp_patrol_def_init(gp_patrol_def *def);
void gp_guard_report_init(gp_guard_report *report);
gp_status gp_patrol_create(
  gp_tilegraph *graph, const gp_patrol_def *def, gp_patrol **patrol, gp_error *error
);
gp_status gp_patrol_create_on(
  gp_walkers *crowd, const gp_patrol_def *def, gp_patrol **patrol, gp_error *error
);
void gp_patrol_destroy(gp_patrol *patrol);
gp_status gp_patrol_add(
  gp_patrol *patrol, const gp_guard_def *def, gp_rng *rng, gp_id *id, gp_error *error
);
gp_status gp_patrol_remove(gp_patrol *patrol, gp_id id);
gp_status gp_patrol_set_speed(gp_patrol *patrol, gp_id id, float speed, float chase_speed);
gp_status gp_patrol_set_waypoints(
  gp_patrol *patrol, gp_id id, const gp_vec3 *waypoints, int32_t waypoint_count, gp_error *error
);
gp_status gp_patrol_watch(gp_patrol *patrol, gp_id id, gp_id target_id, int32_t target_team);
gp_status gp_patrol_set_target(gp_patrol *patrol, int32_t target, const gp_vec3 *position);
gp_status gp_patrol_alert(gp_patrol *patrol, const gp_vec3 *position, float radius);
gp_status gp_patrol_report(
  gp_patrol *patrol, const gp_guard_report *reports, int32_t report_count, gp_error *error
);
gp_status gp_patrol_step(gp_patrol *patrol, double seconds);
const gp_patrol_event *gp_patrol_events(const gp_patrol *patrol, int32_t *count);
gp_status gp_patrol_position(const gp_patrol *patrol, gp_id id, gp_vec3 *position);
const gp_vec3 *gp_patrol_positions(const gp_patrol *patrol, int32_t *count);
const gp_id *gp_patrol_ids(const gp_patrol *patrol, int32_t *count);
gp_status gp_patrol_get(const gp_patrol *patrol, gp_id id, gp_guard *guard);
gp_status gp_patrol_get_all(const gp_patrol *patrol, gp_guard *rows, int32_t row_count);
const gp_vec3 *gp_patrol_waypoints(const gp_patrol *patrol, gp_id id, int32_t *count);
gp_walkers *gp_patrol_walkers(const gp_patrol *patrol);
gp_status gp_patrol_save(const gp_patrol *patrol, uint8_t *bytes, size_t capacity, size_t *size);
gp_status gp_patrol_load(gp_patrol *patrol, const uint8_t *bytes, size_t size, gp_error *error);
void gp_profile_def_init(gp_profile_def *def);
gp_status gp_tilegraph_add_profile(
  gp_tilegraph *graph, const gp_profile_def *def, int32_t *profile, gp_error *error
);
gp_tilegraph *gp_tilegraph_view(gp_tilegraph *graph, int32_t profile);
void gp_sight_options_init(gp_sight_options *options);
int32_t gp_sight_is_clear(const gp_tilegraph *graph, gp_tile from, gp_tile to);
gp_status gp_sight_line(
  const gp_tilegraph *graph,
  gp_tile from,
  gp_tile to,
  gp_tile *tiles,
  int32_t capacity,
  int32_t *count
);
int32_t gp_sight_can_see(
  const gp_tilegraph *graph, gp_tile viewer, gp_tile target, const gp_sight_options *options
);
gp_status gp_sight_create(gp_tilegraph *graph, gp_sight **sight);
void gp_sight_destroy(gp_sight *sight);
gp_status gp_sight_compute(gp_sight *sight, gp_tile viewer, const gp_sight_options *options);
int32_t gp_sight_is_visible(const gp_sight *sight, gp_tile tile);
const gp_tile *gp_sight_tiles(const gp_sight *sight, int32_t *count);
]]
end

local C = runtime.load(2, 0)
local gridplay = {}

--- The most bounces, and stretches of 16 tiles, that one step works out for a body on a grid.
gridplay.MAX_BOUNCES = 65536

--- Targets are numbered from 0 to one less than this.
gridplay.MAX_CHASE_TARGETS = 8

--- The most stages in a campaign.
gridplay.MAX_STAGES = 65536

--- Changes, with the SONAME, when a struct or a call does.
gridplay.VERSION_MAJOR = 2

--- Changes when calls are added.
gridplay.VERSION_MINOR = 0

--- Changes with fixes.
gridplay.VERSION_PATCH = 0

--- Stands where there is no tile.
gridplay.NO_TILE = -1

--- Stands where there is no body or agent.
gridplay.NO_ID = -1

--- The most bodies or agents that one handle holds.
gridplay.MAX_CROWD = 1048576

--- The default of a speed or a range that follows the size of a tile, as its field describes.
gridplay.AUTO = -1000000000

--- The highest speed, in tiles per second.
gridplay.MAX_WALK_SPEED = 10000

--- The most tiles that an agent may pass in one `_step`.
gridplay.MAX_STEP_TILES = 65536

--- The longest `_step`. All together last 100 years.
gridplay.MAX_STEP_SECONDS = 1000000

--- Teams are numbered from 0 to one less than this.
gridplay.MAX_TEAMS = 32

--- The most chases and patrols on one crowd.
gridplay.MAX_BEHAVIOURS = 16

--- The most HP, attack, EXP and so on. Growth stops there.
gridplay.MAX_FIGURE = 1000000000

--- The highest level.
gridplay.MAX_LEVEL = 10000

--- The most sizes that a blow may come in.
gridplay.MAX_SPREAD_STEPS = 21

--- The most columns or rows in a grid.
gridplay.MAX_SIDE = 16384

--- The most entries in a legend.
gridplay.MAX_LEGEND = 4096

--- The most waypoints of one guard.
gridplay.MAX_WAYPOINTS = 64

--- The most runs in one simulation.
gridplay.MAX_RUNS = 100000000

--- The highest `turn_limit` or `stay_limit` of a simulation.
gridplay.MAX_TURNS = 1000000

--- Targets are numbered from 0 to one below this.
gridplay.MAX_PATROL_TARGETS = 32

--- The most profiles on a graph, profile 0 included.
gridplay.MAX_PROFILES = 64

--- The most tiles along each side of a unit.
gridplay.MAX_UNIT_SIZE = 8

--- The most dice in one roll.
gridplay.MAX_DICE = 65536

--- A route's budget that follows the length asked for: enough to fill nearly all of a map.
gridplay.ROUTE_BUDGET_AUTO = -1

--- The most tiles in a graph: 4096 by 4096.
gridplay.MAX_TILES = 16777216

--- The highest cost of a tile.
gridplay.MAX_COST = 255

--- The most extra links that leave one tile, or enter it.
gridplay.MAX_EXTRA_LINKS = 24

--- The most blocks in a cube as wide as the linking distance.
gridplay.MAX_CLUSTER = 256

--- Stands where no key is held.
gridplay.NO_DIRECTION = -1

--- The values of `Status`.
---@enum gridplay.Status
gridplay.Status = {
  --- Done.
  OK = 0,
  --- No path exists.
  UNREACHABLE = 1,
  --- The start is solid.
  START_BLOCKED = 2,
  --- The goal is solid.
  GOAL_BLOCKED = 3,
  --- Proved: nothing meets the request.
  IMPOSSIBLE = 4,
  --- Stopped without an answer either way.
  OVER_BUDGET = 5,
  --- The result comes as near as it can, and falls short.
  PARTIAL = 6,
  --- An argument or a field is missing or out of range.
  INVALID_ARGUMENT = -1,
  --- A text or a snapshot cannot be read.
  BAD_DATA = -2,
  --- Past one of the `GP_MAX_` limits, or a capacity.
  TOO_LARGE = -3,
  --- The allocator returned nil.
  OUT_OF_MEMORY = -4,
}
runtime.seal(gridplay.Status, "Status")

--- Which tiles of a grid are neighbours.
---@enum gridplay.Grid
gridplay.Grid = {
  --- Squares that share a side.
  SQUARE4 = 0,
  --- Squares that share a side or a corner.
  SQUARE8 = 1,
  --- Hexagons that share a side.
  HEX = 2,
}
runtime.seal(gridplay.Grid, "Grid")

--- How many solid tiles a diagonal step may brush past.
---@enum gridplay.Corners
gridplay.Corners = {
  --- Both tiles beside the step must be open.
  NONE = 0,
  --- One of them may be solid.
  ONE = 1,
  --- The step squeezes between two solid tiles.
  BOTH = 2,
}
runtime.seal(gridplay.Corners, "Corners")

--- How hexagons stand, and which of their lines are shifted by half a tile.
---@enum gridplay.Hex
gridplay.Hex = {
  --- Point up; odd rows are shifted east.
  POINTY_ODD = 0,
  --- Point up; even rows are shifted east.
  POINTY_EVEN = 1,
  --- Side up; odd columns are shifted south.
  FLAT_ODD = 2,
  --- Side up; even columns are shifted south.
  FLAT_EVEN = 3,
}
runtime.seal(gridplay.Hex, "Hex")

--- Which axes lie along the ground. East is along x, and south along the other.
---@enum gridplay.Plane
gridplay.Plane = {
  --- For 2D engines. Height is z.
  XY = 0,
  --- For 3D engines. Height is y.
  XZ = 1,
}
runtime.seal(gridplay.Plane, "Plane")

--- The kinds of terrain that a Moving AI map gets when it is read without a legend.
---@enum gridplay.Terrain
gridplay.Terrain = {
  --- Floors and walls. `.` and `G` are open, and `@` and `O` walls.
  GROUND = 0,
  --- `S`, which is open.
  SWAMP = 1,
  --- `T`, which is solid and opaque.
  TREES = 2,
  --- `W`, which is solid and clear.
  WATER = 3,
}
runtime.seal(gridplay.Terrain, "Terrain")

--- Where a neighbour lies. North is toward row 0. The opposite of `d` is `d ^ 1`.
---@enum gridplay.Direction
gridplay.Direction = {
  --- Not on pointy hexes.
  NORTH = 0,
  --- Not on pointy hexes.
  SOUTH = 1,
  --- Not on flat hexes.
  WEST = 2,
  --- Not on flat hexes.
  EAST = 3,
  --- On eight-way grids and hexes.
  NORTH_WEST = 4,
  --- On eight-way grids and hexes.
  SOUTH_EAST = 5,
  --- On eight-way grids and hexes.
  NORTH_EAST = 6,
  --- On eight-way grids and hexes.
  SOUTH_WEST = 7,
  --- How many directions there are.
  COUNT = 8,
}
runtime.seal(gridplay.Direction, "Direction")

--- What a graph holds for each tile, as one byte.
---@enum gridplay.Layer
gridplay.Layer = {
  --- 0 or 1; any other value is written as 1.
  SOLID = 0,
  --- 0 or 1; any other value is written as 1.
  OPAQUE = 1,
  --- 1 to `MAX_COST`.
  COST = 2,
  --- The tile's kind, which profiles give costs to: 0 to 255. At first 0.
  TERRAIN = 3,
  --- The game's own number, such as for a spawn point: 0 to 255. At first 0.
  MARKER = 4,
  --- Writes the solid and opaque layers at once. It cannot be read.
  WALL = 5,
}
runtime.seal(gridplay.Layer, "Layer")

--- What a body does when it hits a wall.
---@enum gridplay.Hit
gridplay.Hit = {
  --- Reflects, as a ball does.
  BOUNCE = 0,
  --- Stops, as a bullet does: its speed becomes 0.
  STOP = 1,
  --- Slides along it, as a player does, and keeps its speed and direction.
  SLIDE = 2,
}
runtime.seal(gridplay.Hit, "Hit")

--- What a walker is doing.
---@enum gridplay.WalkerState
gridplay.WalkerState = {
  --- It is on a tile, with no order or about to set off.
  STANDING = 0,
  --- It is stepping from `tile` to `next_tile`.
  MOVING = 1,
  --- `next_tile` was barred, so it is going back to `tile`.
  BACKING = 2,
  --- It is queueing for `next_tile`, or cannot set off at a speed of 0.
  WAITING = 3,
  --- No path leads to its goal, or others bar it. It goes on when it can.
  BLOCKED = 4,
  --- `Walkers.place` has put it on `tile`, and it is sliding there.
  SLIDING = 5,
}
runtime.seal(gridplay.WalkerState, "WalkerState")

--- What can happen to a walker.
---@enum gridplay.Walk
gridplay.Walk = {
  --- It reached the next tile. Only with `report_steps`.
  STEPPED = 0,
  --- It carried out its order, and has none now. With `queue` it may have gathered near a goal that
  --- is taken, so check the event's `tile`.
  ARRIVED = 1,
  --- It stopped, and keeps its order. Either no path leads to its goal, and its `remaining` is
  --- infinity, or others bar it, as in a long jam.
  BLOCKED = 2,
}
runtime.seal(gridplay.Walk, "Walk")

--- What an order's tiles are.
---@enum gridplay.Order
gridplay.Order = {
  --- A path, as for `Walkers.follow`.
  FOLLOW = 0,
  --- Goals, as for `Walkers.seek`.
  SEEK = 1,
}
runtime.seal(gridplay.Order, "Order")

--- How a chaser chooses a step. Without its target, all but a wanderer wait.
---@enum gridplay.Way
gridplay.Way = {
  --- By the cheapest path. Many with one target share a flow field.
  SHORTEST = 0,
  --- To the neighbour with the least Manhattan distance, the first `Direction` of equals. A wall
  --- can stop it for good.
  GREEDY = 1,
  --- Away from the target and not into dead ends, until it is far off.
  FLEE = 2,
  --- At random, turning back only at a dead end.
  WANDER = 3,
}
runtime.seal(gridplay.Way, "Way")

--- What a chaser can do to its target.
---@enum gridplay.ChaseKind
gridplay.ChaseKind = {
  --- It came closer than `catch_radius`. It cannot catch again until the two have been 1.5 times
  --- that far apart.
  CAUGHT = 0,
  --- It ended a step closer than `near_radius`.
  LANDED_NEAR = 1,
  --- A turn ended with its target in reach, on its own tile or the next. Only with `report_beside`.
  BESIDE = 2,
}
runtime.seal(gridplay.ChaseKind, "ChaseKind")

--- What a fighter's `defence` means.
---@enum gridplay.Defence
gridplay.Defence = {
  --- It turns away that percentage of a blow, up to `defence_cap`.
  PERCENT = 0,
  --- It comes off the blow, down to `damage_floor`.
  FLAT = 1,
}
runtime.seal(gridplay.Defence, "Defence")

--- What the hero can do: the first three in a fight, the others after a win in a campaign.
---@enum gridplay.Action
gridplay.Action = {
  --- Strike. Then the monster, if it lives, strikes back.
  ATTACK = 0,
  --- Heal, or be struck.
  DODGE = 1,
  --- Guess a boss's zone: counter, or be struck harder.
  PARRY = 2,
  --- Go on to the next stage.
  CONTINUE = 3,
  --- Fight this stage again.
  STAY = 4,
  --- End the run alive.
  EXIT = 5,
}
runtime.seal(gridplay.Action, "Action")

--- How a duel or a campaign stands.
---@enum gridplay.Combat
gridplay.Combat = {
  --- Both live.
  FIGHTING = 0,
  --- The monster is dead. A campaign waits for the hero's choice.
  WON = 1,
  --- The hero is dead, for good.
  LOST = 2,
  --- A campaign's last stage is won.
  CLEARED = 3,
  --- The hero left a campaign.
  EXITED = 4,
}
runtime.seal(gridplay.Combat, "Combat")

--- The two sides of a fight.
---@enum gridplay.Side
gridplay.Side = {
  --- The side that chooses actions.
  HERO = 0,
  --- The side that answers.
  MONSTER = 1,
}
runtime.seal(gridplay.Side, "Side")

--- What can happen to a side.
---@enum gridplay.Fight
gridplay.Fight = {
  --- It lost `amount` HP.
  HIT = 0,
  --- It lost `amount` HP to a double attack.
  DOUBLE_HIT = 1,
  --- It dodged, and gained `amount` HP.
  DODGED = 2,
  --- A blow follows.
  DODGE_FAILED = 3,
  --- It guessed the boss's `zone`. Its counter follows.
  PARRIED = 4,
  --- The boss chose another `zone`. A blow follows.
  PARRY_FAILED = 5,
  --- Its HP reached 0.
  DIED = 6,
  --- It gained `amount` EXP, above 0.
  REWARDED = 7,
  --- It gained `amount` levels.
  LEVELLED = 8,
  --- A blow missed it. This stands in place of a hit.
  MISSED = 9,
}
runtime.seal(gridplay.Fight, "Fight")

--- What a field is for. With tile costs or one-way links, there and back are different lengths.
---@enum gridplay.FieldKind
gridplay.FieldKind = {
  --- Measures from each tile to a goal, and leads there.
  TOWARD = 0,
  --- Measures from a goal to each tile, and leads back: a movement range.
  OUTWARD = 1,
  --- Measures from a goal to each tile, and leads away, past dead ends.
  FLEE = 2,
}
runtime.seal(gridplay.FieldKind, "FieldKind")

--- The five states.
---@enum gridplay.GuardState
gridplay.GuardState = {
  --- It has no waypoints, and stands at home.
  IDLE = 0,
  --- It visits its waypoints in order, or paces if they are barred.
  PATROLLING = 1,
  --- It makes for a target, where it last saw one, or a noise.
  CHASING = 2,
  --- It stands in range of its target, and strikes on a cool-down.
  ATTACKING = 3,
  --- It goes home. If its chase was barred, it ignores targets until then.
  RETURNING = 4,
}
runtime.seal(gridplay.GuardState, "GuardState")

--- Where waypoints lie, as offsets east and south of home.
---@enum gridplay.Pattern
gridplay.Pattern = {
  --- Nowhere: the guard is idle.
  NONE = 0,
  --- Drawn from `offsets`, without replacement.
  SAMPLED = 1,
  --- (0, -2) and (0, 2).
  BACK_AND_FORTH = 2,
  --- (-2, 0) and (2, 0).
  LEFT_AND_RIGHT = 3,
  --- (0, -2), (2, 2) and (-2, 2).
  TRIANGLE = 4,
  --- (-2, -2), (2, -2), (2, 2) and (-2, 2).
  SQUARE = 5,
}
runtime.seal(gridplay.Pattern, "Pattern")

--- How the hero plays.
---@enum gridplay.Play
gridplay.Play = {
  --- Always attack.
  ATTACK = 0,
  --- Always parry; against a monster that cannot be parried, attack.
  PARRY = 1,
  --- Take whichever action gives the best chance to win this duel.
  BEST = 2,
}
runtime.seal(gridplay.Play, "Play")

--- What can happen to a guard.
---@enum gridplay.PatrolKind
gridplay.PatrolKind = {
  --- It went from the state `previous` to `state`.
  CHANGED = 0,
  --- It struck at `target`, or at `target_id`.
  ATTACKED = 1,
  --- It came to `waypoint`.
  REACHED = 2,
  --- It cannot get to `waypoint`. Told once, until it is next reached.
  SKIPPED = 3,
  --- With no graph: the host should send it to `destination`.
  GO = 4,
  --- With no graph: the host should stop it where it is.
  STOP = 5,
}
runtime.seal(gridplay.PatrolKind, "PatrolKind")

--- How a guard is getting on with its last `PatrolKind.GO`.
---@enum gridplay.Trip
gridplay.Trip = {
  --- No news.
  UNDERWAY = 0,
  --- It is there.
  ARRIVED = 1,
  --- It cannot get there.
  FAILED = 2,
}
runtime.seal(gridplay.Trip, "Trip")

--- A point or a direction in a plane.
---@class gridplay.Vec2
---@field x? number World units.
---@field y? number World units.

local VEC2 = runtime.vector("gp_vec2", 2)

--- A point or a direction in space.
---@class gridplay.Vec3
---@field x? number World units.
---@field y? number World units.
---@field z? number World units.

local VEC3 = runtime.vector("gp_vec3", 3)

--- How to make a `Rng`.
---@class gridplay.RngDef
---@field seed? integer Any value. Default 0.
---@field stream? integer Each stream below 2^63 gives a seed another sequence. Default 0.

local RNG_DEF = runtime.struct("gp_rng_def", {
  seed = runtime.UINT64,
  stream = runtime.UINT64,
}, function(raw)
  return {
    seed = runtime.UINT64.read(raw, "seed"),
    stream = runtime.UINT64.read(raw, "stream"),
  }
end, "gp_rng_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.RngDef
---@return gridplay.RngDef
function gridplay.make_rng_def(fields)
  return RNG_DEF.read(runtime.place(RNG_DEF, fields or {}, "fields"), 0)
end

--- What a letter or a tile id means. With only `id` set, it is an open tile of cost 1.
---@class gridplay.LegendEntry
---@field id? integer|string A letter's Unicode number, such as `'#'`; or a tile id.
---@field last_id? integer|string If it is not 0, the entry covers every id from `id` to this one.
---@field solid? boolean true makes the tile an obstacle.
---@field opaque? boolean true makes it block sight.
---@field cost? integer Of entering it, up to 255. 0 counts as 1.
---@field terrain? integer Its kind, for profiles: 0 to 255.
---@field marker? integer A number to find it by, with `Tilegraph.find`: 0 to 255.

local LEGEND_ENTRY = runtime.struct("gp_legend_entry", {
  id = runtime.LETTER,
  last_id = runtime.LETTER,
  solid = runtime.FLAG,
  opaque = runtime.FLAG,
  cost = runtime.INT32,
  terrain = runtime.INT32,
  marker = runtime.INT32,
}, function(raw)
  return {
    id = raw.id,
    last_id = raw.last_id,
    solid = raw.solid ~= 0,
    opaque = raw.opaque ~= 0,
    cost = raw.cost,
    terrain = raw.terrain,
    marker = raw.marker,
  }
end)

--- How to make a grid.
---@class gridplay.GridDef
---@field width? integer Columns. Default 16; text supplies its own.
---@field height? integer Rows. Default 16; text supplies its own.
---@field shape? gridplay.Grid A `Grid` value. Default `Grid.SQUARE4`.
---@field corners? gridplay.Corners A `Corners` value. Default `Corners.NONE`.
---@field hex_layout? gridplay.Hex A `Hex` value. Default `Hex.POINTY_ODD`.
---@field plane? gridplay.Plane A `Plane` value. Default `Plane.XY`.
---@field tile_size? number World units between centres across a side: 1e-6 to 1e6. Default 1.
---@field origin? gridplay.Vec3 The minimum corner of the grid's bounds, within a million tiles of
---  0. Default 0, 0, 0.
---@field wrap_x? boolean true joins the east and west edges. It takes 3 columns or more; of flat
---  hexes, an even number. Default false.
---@field wrap_y? boolean true joins the north and south edges. It takes 3 rows or more; of pointy
---  hexes, an even number. Default false.
---@field row_spacing? number World units in y (or z) from one row's centres to the next's, within
---  a factor of 1024 of `tile_size`. Default 0, for that of regular tiles; or if isometric,
---  `tile_size` / 4.
---@field column_spacing? number The same in x, for columns. Default 0, for regular tiles; if
---  isometric, `tile_size` / 2.
---@field hex_side? number World units along each upright side of a pointy hex, or level side of a
---  flat one; at most the spacing of its lines. Default 0, for two thirds of that.
---@field isometric? boolean true draws squares as diamonds: east is toward +x and +y, south toward
---  -x and +y. Default false.
---@field y_up? boolean true mirrors y (or z), so that row 0 is at the top in an engine whose y is
---  up. Default false.
---@field unit_diagonals? boolean true makes a diagonal step count 1, as a straight one. Default
---  false.
---@field legend? gridplay.LegendEntry[] What a text's letters or an array's ids mean. Of two
---  entries for one id, the later holds. Empty by default.

local GRID_DEF = runtime.struct("gp_grid_def", {
  width = runtime.INT32,
  height = runtime.INT32,
  shape = runtime.INT32,
  corners = runtime.INT32,
  hex_layout = runtime.INT32,
  plane = runtime.INT32,
  tile_size = runtime.FLOAT,
  origin = VEC3,
  wrap_x = runtime.FLAG,
  wrap_y = runtime.FLAG,
  row_spacing = runtime.FLOAT,
  column_spacing = runtime.FLOAT,
  hex_side = runtime.FLOAT,
  isometric = runtime.FLAG,
  y_up = runtime.FLAG,
  unit_diagonals = runtime.FLAG,
  legend = runtime.list(LEGEND_ENTRY, "legend_count"),
}, function(raw)
  return {
    width = raw.width,
    height = raw.height,
    shape = raw.shape,
    corners = raw.corners,
    hex_layout = raw.hex_layout,
    plane = raw.plane,
    tile_size = raw.tile_size,
    origin = VEC3.read(raw, "origin"),
    wrap_x = raw.wrap_x ~= 0,
    wrap_y = raw.wrap_y ~= 0,
    row_spacing = raw.row_spacing,
    column_spacing = raw.column_spacing,
    hex_side = raw.hex_side,
    isometric = raw.isometric ~= 0,
    y_up = raw.y_up ~= 0,
    unit_diagonals = raw.unit_diagonals ~= 0,
    legend = runtime.read_list(LEGEND_ENTRY, raw.legend, raw.legend_count),
  }
end, "gp_grid_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.GridDef
---@return gridplay.GridDef
function gridplay.make_grid_def(fields)
  return GRID_DEF.read(runtime.place(GRID_DEF, fields or {}, "fields"), 0)
end

--- How loose blocks link themselves. Each takes the nearest block in each of four directions.
---@class gridplay.LinkingDef
---@field distance? number Linked blocks are closer: 1e-6 to 1e6 world units. Default 1.4.
---@field tolerance? number They are out of line by less than this, in world units. Default 0.4.
---@field plane? gridplay.Plane A `Plane` value. Default `Plane.XZ`.

local LINKING_DEF = runtime.struct("gp_linking_def", {
  distance = runtime.FLOAT,
  tolerance = runtime.FLOAT,
  plane = runtime.INT32,
}, function(raw)
  return {
    distance = raw.distance,
    tolerance = raw.tolerance,
    plane = raw.plane,
  }
end, "gp_linking_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.LinkingDef
---@return gridplay.LinkingDef
function gridplay.make_linking_def(fields)
  return LINKING_DEF.read(runtime.place(LINKING_DEF, fields or {}, "fields"), 0)
end

--- How to make a `Arena`.
---@class gridplay.ArenaDef
---@field min? gridplay.Vec2 The minimum corner. Default 0, 0.
---@field max? gridplay.Vec2 The greatest corner. Default 16, 16.
---@field capacity? integer The most bodies at once, up to `MAX_CROWD`. Default 1024.

local ARENA_DEF = runtime.struct("gp_arena_def", {
  min = VEC2,
  max = VEC2,
  capacity = runtime.INT32,
}, function(raw)
  return {
    min = VEC2.read(raw, "min"),
    max = VEC2.read(raw, "max"),
    capacity = raw.capacity,
  }
end, "gp_arena_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.ArenaDef
---@return gridplay.ArenaDef
function gridplay.make_arena_def(fields)
  return ARENA_DEF.read(runtime.place(ARENA_DEF, fields or {}, "fields"), 0)
end

--- How to make a body.
---@class gridplay.BodyDef
---@field position? gridplay.Vec2 The box's minimum corner. It is brought inside. Default 0, 0.
---@field size? gridplay.Vec2 World units, from 0. Default 1, 1.
---@field speed? number World units per second, from 0. Default 1.
---@field direction? gridplay.Vec2 Of any length. The default, 0, 0, draws one evenly.
---@field user? integer Any number of the caller's. Default 0.
---@field on_hit? gridplay.Hit A `Hit` value; with no grid, only the default, `Hit.BOUNCE`.

local BODY_DEF = runtime.struct("gp_body_def", {
  position = VEC2,
  size = VEC2,
  speed = runtime.FLOAT,
  direction = VEC2,
  user = runtime.INT32,
  on_hit = runtime.INT32,
}, function(raw)
  return {
    position = VEC2.read(raw, "position"),
    size = VEC2.read(raw, "size"),
    speed = raw.speed,
    direction = VEC2.read(raw, "direction"),
    user = raw.user,
    on_hit = raw.on_hit,
  }
end, "gp_body_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.BodyDef
---@return gridplay.BodyDef
function gridplay.make_body_def(fields)
  return BODY_DEF.read(runtime.place(BODY_DEF, fields or {}, "fields"), 0)
end

--- All that can be read of a body.
---@class gridplay.Body
---@field id integer Which body.
---@field user integer The caller's number.
---@field position gridplay.Vec2 The box's minimum corner.
---@field size gridplay.Vec2 World units.
---@field speed number World units per second.
---@field direction gridplay.Vec2 Of length 1.

local BODY = runtime.struct("gp_body", {
  id = runtime.INT32,
  user = runtime.INT32,
  position = VEC2,
  size = VEC2,
  speed = runtime.FLOAT,
  direction = VEC2,
}, function(raw)
  return {
    id = raw.id,
    user = raw.user,
    position = VEC2.read(raw, "position"),
    size = VEC2.read(raw, "size"),
    speed = raw.speed,
    direction = VEC2.read(raw, "direction"),
  }
end)

--- A body's hits in one step: all of them in a rectangle, and on a grid those on one tile.
---@class gridplay.BounceEvent
---@field id integer The body.
---@field count integer The walls that it hit, two for a corner; at most 2147483647. 0 if an edit
---  buried it.
---@field user integer The caller's number.
---@field tile integer The solid tile, or that behind a thin wall; `NO_TILE` for the arena's edge.

local BOUNCE_EVENT = runtime.struct("gp_bounce_event", {
  id = runtime.INT32,
  count = runtime.INT32,
  user = runtime.INT32,
  tile = runtime.INT32,
}, function(raw)
  return {
    id = raw.id,
    count = raw.count,
    user = raw.user,
    tile = raw.tile,
  }
end)

--- Where the four arrow keys lead. The keys are numbered from 0, in the order of these fields.
---@class gridplay.Keymap
---@field up? gridplay.Direction A `Direction` value. At first, east.
---@field down? gridplay.Direction A `Direction` value. At first, west.
---@field left? gridplay.Direction A `Direction` value. At first, south.
---@field right? gridplay.Direction A `Direction` value. At first, north.

local KEYMAP = runtime.struct("gp_keymap", {
  up = runtime.INT32,
  down = runtime.INT32,
  left = runtime.INT32,
  right = runtime.INT32,
}, function(raw)
  return {
    up = raw.up,
    down = raw.down,
    left = raw.left,
    right = raw.right,
  }
end, "gp_keymap_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.Keymap
---@return gridplay.Keymap
function gridplay.make_keymap(fields)
  return KEYMAP.read(runtime.place(KEYMAP, fields or {}, "fields"), 0)
end

--- How to make a crowd.
---@class gridplay.WalkersDef
---@field capacity? integer The most walkers: 1 to `MAX_CROWD`. Default 1024.
---@field queue? boolean true makes walkers take up their tiles. They go round each other, let
---  their own team pass and step back after, and gather round a goal that is taken. Any that are
---  added on one tile spread out. Default false.
---@field turn_based? boolean true counts time in turns and speed in steps per turn, diagonal ones
---  too. Step by 1 for a turn, or by parts of 1 to animate it. Default false.
---@field report_steps? boolean true reports `Walk.STEPPED` on every tile. Default false.

local WALKERS_DEF = runtime.struct("gp_walkers_def", {
  capacity = runtime.INT32,
  queue = runtime.FLAG,
  turn_based = runtime.FLAG,
  report_steps = runtime.FLAG,
}, function(raw)
  return {
    capacity = raw.capacity,
    queue = raw.queue ~= 0,
    turn_based = raw.turn_based ~= 0,
    report_steps = raw.report_steps ~= 0,
  }
end, "gp_walkers_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.WalkersDef
---@return gridplay.WalkersDef
function gridplay.make_walkers_def(fields)
  return WALKERS_DEF.read(runtime.place(WALKERS_DEF, fields or {}, "fields"), 0)
end

--- How to make a walker.
---@class gridplay.WalkerDef
---@field tile? integer Where it stands; for a large unit, its north-west tile. Default 0.
---@field speed? number World units per second, or if `turn_based` steps per turn; from 0 to
---  `MAX_WALK_SPEED` tiles. Default `AUTO`: 1 tile.
---@field hop_height? number The top of each step's arc, from 0 to 1e9 world units. Default 0: it
---  slides.
---@field user? integer Any number of the caller's. Default 0.
---@field profile? integer The number of its profile. To search as it does, use `Tilegraph.view`.
---  Default 0.
---@field team? integer Below `MAX_TEAMS`. It makes way only for its own team. Default 0.
---@field stands_firm? boolean true makes way for nobody. Default false.
---@field slowed_by_cost? boolean true multiplies a step's time by its tile's cost, so `speed` is
---  that at cost 1. Default false.

local WALKER_DEF = runtime.struct("gp_walker_def", {
  tile = runtime.INT32,
  speed = runtime.FLOAT,
  hop_height = runtime.FLOAT,
  user = runtime.INT32,
  profile = runtime.INT32,
  team = runtime.INT32,
  stands_firm = runtime.FLAG,
  slowed_by_cost = runtime.FLAG,
}, function(raw)
  return {
    tile = raw.tile,
    speed = raw.speed,
    hop_height = raw.hop_height,
    user = raw.user,
    profile = raw.profile,
    team = raw.team,
    stands_firm = raw.stands_firm ~= 0,
    slowed_by_cost = raw.slowed_by_cost ~= 0,
  }
end, "gp_walker_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.WalkerDef
---@return gridplay.WalkerDef
function gridplay.make_walker_def(fields)
  return WALKER_DEF.read(runtime.place(WALKER_DEF, fields or {}, "fields"), 0)
end

--- All that can be read of a walker.
---@class gridplay.Walker
---@field id integer Which walker.
---@field user integer The caller's number.
---@field state gridplay.WalkerState A `WalkerState` value.
---@field tile integer The tile that it stands on, or last stood on.
---@field next_tile integer The other end of its step, or else `tile`. Search from here.
---@field heading gridplay.Direction The `Direction` that it last moved or turned in. At first,
---  east.
---@field position gridplay.Vec3 Of its centre, in world units, with the height of its hop.
---@field speed number World units per second.
---@field remaining number The path still to go in world units, each tile weighted by its cost. It
---  is 0 at rest with no order, and infinity with no path.
---@field team integer Its team.
---@field profile integer The number of its profile.

local WALKER = runtime.struct("gp_walker", {
  id = runtime.INT32,
  user = runtime.INT32,
  state = runtime.INT32,
  tile = runtime.INT32,
  next_tile = runtime.INT32,
  heading = runtime.INT32,
  position = VEC3,
  speed = runtime.FLOAT,
  remaining = runtime.DOUBLE,
  team = runtime.INT32,
  profile = runtime.INT32,
}, function(raw)
  return {
    id = raw.id,
    user = raw.user,
    state = raw.state,
    tile = raw.tile,
    next_tile = raw.next_tile,
    heading = raw.heading,
    position = VEC3.read(raw, "position"),
    speed = raw.speed,
    remaining = raw.remaining,
    team = raw.team,
    profile = raw.profile,
  }
end)

--- Something that happened during a step.
---@class gridplay.WalkEvent
---@field kind gridplay.Walk A `Walk` value.
---@field id integer To whom.
---@field user integer The caller's number on that walker.
---@field tile integer Where.
---@field time number Seconds after the start of the step.

local WALK_EVENT = runtime.struct("gp_walk_event", {
  kind = runtime.INT32,
  id = runtime.INT32,
  user = runtime.INT32,
  tile = runtime.INT32,
  time = runtime.DOUBLE,
}, function(raw)
  return {
    kind = raw.kind,
    id = raw.id,
    user = raw.user,
    tile = raw.tile,
    time = raw.time,
  }
end)

--- An order, with all its options.
---@class gridplay.OrderDef
---@field tiles? integer[] The path or the goals. Empty by default.
---@field kind? gridplay.Order A `Order` value. Default `Order.FOLLOW`.
---@field stop_beside? boolean true ends a step short of the goal, which may be solid. Default
---  false.
---@field smooth? boolean true follows a path in straight lines at any angle, wherever they are
---  clear: through each of the waypoints of `Pathfinder.smooth`, or to a single goal. Not by
---  turns, nor among linked blocks. Default false.

local ORDER_DEF = runtime.struct("gp_order_def", {
  tiles = runtime.list(runtime.INT32, "tile_count"),
  kind = runtime.INT32,
  stop_beside = runtime.FLAG,
  smooth = runtime.FLAG,
}, function(raw)
  return {
    tiles = runtime.read_list(runtime.INT32, raw.tiles, raw.tile_count),
    kind = raw.kind,
    stop_beside = raw.stop_beside ~= 0,
    smooth = raw.smooth ~= 0,
  }
end, "gp_order_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.OrderDef
---@return gridplay.OrderDef
function gridplay.make_order_def(fields)
  return ORDER_DEF.read(runtime.place(ORDER_DEF, fields or {}, "fields"), 0)
end

--- How to make a chase.
---@class gridplay.ChaseDef
---@field capacity? integer The most chasers: 1 to `MAX_CROWD`. Default 1024.
---@field queue? boolean As in `WalkersDef`: they surround their target. Default false.
---@field turn_based? boolean true counts time in turns, as in `WalkersDef`. Default false.
---@field catch_radius? number Up to 1e12 world units; 0 never catches. Members that take up tiles
---  cannot overlap, so between them it is raised to reach the next tile. Default `AUTO`: 0.75
---  tiles.
---@field near_radius? number 0 to 1e12 world units. Default `AUTO`: 1.5 tiles.
---@field report_steps? boolean As in `WalkersDef`. Default false.
---@field report_beside? boolean true reports `ChaseKind.BESIDE` at the end of each turn, or of
---  each second. Default false.

local CHASE_DEF = runtime.struct("gp_chase_def", {
  capacity = runtime.INT32,
  queue = runtime.FLAG,
  turn_based = runtime.FLAG,
  catch_radius = runtime.FLOAT,
  near_radius = runtime.FLOAT,
  report_steps = runtime.FLAG,
  report_beside = runtime.FLAG,
}, function(raw)
  return {
    capacity = raw.capacity,
    queue = raw.queue ~= 0,
    turn_based = raw.turn_based ~= 0,
    catch_radius = raw.catch_radius,
    near_radius = raw.near_radius,
    report_steps = raw.report_steps ~= 0,
    report_beside = raw.report_beside ~= 0,
  }
end, "gp_chase_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.ChaseDef
---@return gridplay.ChaseDef
function gridplay.make_chase_def(fields)
  return CHASE_DEF.read(runtime.place(CHASE_DEF, fields or {}, "fields"), 0)
end

--- How to make a chaser.
---@class gridplay.ChaserDef
---@field tile? integer Where it stands. The default, `NO_TILE`, draws evenly from the tiles that
---  can reach the target, are not taken, and are at least `spawn_distance` from it.
---@field spawn_distance? number World units, in a straight line. Default `AUTO`: 2 tiles, but at
---  least the chase's `catch_radius`.
---@field target? integer The number of its target, and of its aim. Default 0.
---@field way? gridplay.Way A `Way` value. Default `Way.SHORTEST`.
---@field random_chance? number That a step goes to any neighbour instead: 0 to 1. Default 0.
---@field term? number Seconds before its first step, and from the start of each to the next, up to
---  `MAX_STEP_SECONDS`. It always lands first. Default 0.
---@field speed? number As in `WalkerDef`. Default `AUTO`: 1 tile.
---@field hop_height? number As in `WalkerDef`. Default 0.
---@field stop_beside? boolean true keeps it off the target's own tile. Default false.
---@field user? integer Any number of the caller's. Default 0.
---@field profile? integer As in `WalkerDef`. Default 0.
---@field team? integer As in `WalkerDef`. Default 1.
---@field stands_firm? boolean As in `WalkerDef`. Default false.
---@field slowed_by_cost? boolean As in `WalkerDef`. Default false.
---@field target_id? integer A member of the crowd that it is after, in place of the numbered
---  target. Default `NO_ID`.
---@field target_team? integer It is after the nearest member of this team, once any `target_id`
---  has gone, and chooses again on each tile. It catches any of them that it meets. Default -1,
---  for none.

local CHASER_DEF = runtime.struct("gp_chaser_def", {
  tile = runtime.INT32,
  spawn_distance = runtime.FLOAT,
  target = runtime.INT32,
  way = runtime.INT32,
  random_chance = runtime.FLOAT,
  term = runtime.FLOAT,
  speed = runtime.FLOAT,
  hop_height = runtime.FLOAT,
  stop_beside = runtime.FLAG,
  user = runtime.INT32,
  profile = runtime.INT32,
  team = runtime.INT32,
  stands_firm = runtime.FLAG,
  slowed_by_cost = runtime.FLAG,
  target_id = runtime.INT32,
  target_team = runtime.INT32,
}, function(raw)
  return {
    tile = raw.tile,
    spawn_distance = raw.spawn_distance,
    target = raw.target,
    way = raw.way,
    random_chance = raw.random_chance,
    term = raw.term,
    speed = raw.speed,
    hop_height = raw.hop_height,
    stop_beside = raw.stop_beside ~= 0,
    user = raw.user,
    profile = raw.profile,
    team = raw.team,
    stands_firm = raw.stands_firm ~= 0,
    slowed_by_cost = raw.slowed_by_cost ~= 0,
    target_id = raw.target_id,
    target_team = raw.target_team,
  }
end, "gp_chaser_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.ChaserDef
---@return gridplay.ChaserDef
function gridplay.make_chaser_def(fields)
  return CHASER_DEF.read(runtime.place(CHASER_DEF, fields or {}, "fields"), 0)
end

--- Something that happened during a step.
---@class gridplay.ChaseEvent
---@field kind gridplay.ChaseKind A `ChaseKind` value.
---@field id integer Which chaser.
---@field user integer The caller's number on it.
---@field target integer Its `target` number.
---@field time number Seconds after the start of the step.
---@field target_id integer The member caught, or that it is after; `NO_ID` for a number.
---@field tile integer The chaser's: the nearer end of its step.

local CHASE_EVENT = runtime.struct("gp_chase_event", {
  kind = runtime.INT32,
  id = runtime.INT32,
  user = runtime.INT32,
  target = runtime.INT32,
  time = runtime.DOUBLE,
  target_id = runtime.INT32,
  tile = runtime.INT32,
}, function(raw)
  return {
    kind = raw.kind,
    id = raw.id,
    user = raw.user,
    target = raw.target,
    time = raw.time,
    target_id = raw.target_id,
    tile = raw.tile,
  }
end)

--- A hero or a monster. Only its chances may be negative.
---@class gridplay.Fighter
---@field hp? number From 0, which is dead, to `max_hp`. Default 100.
---@field max_hp? number Above 0. Default 100.
---@field attack? number The size of its blow, in HP. Default 20.
---@field defence? number Percent of a blow turned away, or HP if it is flat. Default 0.
---@field double_chance? number Percent of its blows that are double attacks. Default 0.
---@field is_boss? boolean true for a boss: only a boss can be parried. Default false.
---@field level? integer From 0. Default 1.
---@field exp? number Earned toward its next level. Default 0.
---@field reward? number The EXP that killing it gives. Default 0.
---@field miss_chance? number Percent of its blows that miss: 100 less its accuracy. The target's
---  `evade_chance` is added to this, so below 0 it makes up for that. Default 0.
---@field evade_chance? number Percent, added to the chance that a blow misses it. Default 0.

local FIGHTER = runtime.struct("gp_fighter", {
  hp = runtime.DOUBLE,
  max_hp = runtime.DOUBLE,
  attack = runtime.DOUBLE,
  defence = runtime.DOUBLE,
  double_chance = runtime.DOUBLE,
  is_boss = runtime.FLAG,
  level = runtime.INT32,
  exp = runtime.DOUBLE,
  reward = runtime.DOUBLE,
  miss_chance = runtime.DOUBLE,
  evade_chance = runtime.DOUBLE,
}, function(raw)
  return {
    hp = raw.hp,
    max_hp = raw.max_hp,
    attack = raw.attack,
    defence = raw.defence,
    double_chance = raw.double_chance,
    is_boss = raw.is_boss ~= 0,
    level = raw.level,
    exp = raw.exp,
    reward = raw.reward,
    miss_chance = raw.miss_chance,
    evade_chance = raw.evade_chance,
  }
end, "gp_fighter_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.Fighter
---@return gridplay.Fighter
function gridplay.make_fighter(fields)
  return FIGHTER.read(runtime.place(FIGHTER, fields or {}, "fields"), 0)
end

--- What a figure gains at each level: a whole number, drawn evenly.
---@class gridplay.Gain
---@field least? integer From 0.
---@field most? integer From `least`.

local GAIN = runtime.struct("gp_gain", {
  least = runtime.INT32,
  most = runtime.INT32,
}, function(raw)
  return {
    least = raw.least,
    most = raw.most,
  }
end)

--- The rules of a game. A factor multiplies: 1 changes nothing.
---@class gridplay.CombatRules
---@field dodge_chance? number Percent. After a failed dodge the monster strikes. Default 65.
---@field dodge_heal? number Factor, from 1, on the HP of a hero who dodges. Default 1.2.
---@field parry_zones? integer A parry guesses one of these; 0 forbids parrying. Default 9.
---@field parry_counter? number Factor on the hero's blow after a right guess. Default 2.
---@field parry_penalty? number Factor on the boss's blow after a wrong one. Default 1.1.
---@field double_factor? number Factor on a blow that is a double attack. Default 2.
---@field spread? number A blow varies by up to this percent, 0 to 100, each way. Default 0.
---@field spread_steps? integer In so many evenly spaced, evenly likely sizes, from 2. Default 5.
---@field defence_kind? gridplay.Defence A `Defence` value. Default `Defence.PERCENT`.
---@field defence_cap? number The most percent, up to 100, that defence turns away. Default 90.
---@field damage_floor? number HP of a blow that flat defence cannot stop. Default 1.
---@field exp_base? number EXP from level 1 to 2, above 0. Default 100. From level L, the next
---  costs `exp_base * exp_factor^(L - 1) + exp_step * (L - 1)`.
---@field exp_factor? number From 1. Default 1.
---@field exp_step? number EXP. Default 0.
---@field level_cap? integer EXP buys no level past this. Default `MAX_LEVEL`.
---@field hp_growth? number Factor, from 1, on `max_hp` at each level. Default 1.2.
---@field hp_gain? gridplay.Gain Added after that. Default 0 to 0.
---@field attack_gain? gridplay.Gain Default 0 to 9.
---@field defence_gain? gridplay.Gain Default 0 to 9.
---@field double_gain? gridplay.Gain To `double_chance`. Default 0 to 9.
---@field scale_hp? number What `fighter_scale` adds for each level. Default 10.
---@field scale_attack? number Likewise. Default 5.

local COMBAT_RULES = runtime.struct("gp_combat_rules", {
  dodge_chance = runtime.DOUBLE,
  dodge_heal = runtime.DOUBLE,
  parry_zones = runtime.INT32,
  parry_counter = runtime.DOUBLE,
  parry_penalty = runtime.DOUBLE,
  double_factor = runtime.DOUBLE,
  spread = runtime.DOUBLE,
  spread_steps = runtime.INT32,
  defence_kind = runtime.INT32,
  defence_cap = runtime.DOUBLE,
  damage_floor = runtime.DOUBLE,
  exp_base = runtime.DOUBLE,
  exp_factor = runtime.DOUBLE,
  exp_step = runtime.DOUBLE,
  level_cap = runtime.INT32,
  hp_growth = runtime.DOUBLE,
  hp_gain = GAIN,
  attack_gain = GAIN,
  defence_gain = GAIN,
  double_gain = GAIN,
  scale_hp = runtime.DOUBLE,
  scale_attack = runtime.DOUBLE,
}, function(raw)
  return {
    dodge_chance = raw.dodge_chance,
    dodge_heal = raw.dodge_heal,
    parry_zones = raw.parry_zones,
    parry_counter = raw.parry_counter,
    parry_penalty = raw.parry_penalty,
    double_factor = raw.double_factor,
    spread = raw.spread,
    spread_steps = raw.spread_steps,
    defence_kind = raw.defence_kind,
    defence_cap = raw.defence_cap,
    damage_floor = raw.damage_floor,
    exp_base = raw.exp_base,
    exp_factor = raw.exp_factor,
    exp_step = raw.exp_step,
    level_cap = raw.level_cap,
    hp_growth = raw.hp_growth,
    hp_gain = GAIN.read(raw, "hp_gain"),
    attack_gain = GAIN.read(raw, "attack_gain"),
    defence_gain = GAIN.read(raw, "defence_gain"),
    double_gain = GAIN.read(raw, "double_gain"),
    scale_hp = raw.scale_hp,
    scale_attack = raw.scale_attack,
  }
end, "gp_combat_rules_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.CombatRules
---@return gridplay.CombatRules
function gridplay.make_combat_rules(fields)
  return COMBAT_RULES.read(runtime.place(COMBAT_RULES, fields or {}, "fields"), 0)
end

--- What a blow did. To the dead it does nothing, so a fighter is killed and rewarded once.
---@class gridplay.Blow
---@field damage number HP lost: never more than the fighter had.
---@field reward number The fighter's `reward` if this blow killed it, or else 0.
---@field is_fatal boolean true if this blow killed it.
---@field is_double boolean true for a double attack.
---@field is_miss boolean true if it missed, or was evaded.

local BLOW = runtime.struct("gp_blow", {
  damage = runtime.DOUBLE,
  reward = runtime.DOUBLE,
  is_fatal = runtime.FLAG,
  is_double = runtime.FLAG,
  is_miss = runtime.FLAG,
}, function(raw)
  return {
    damage = raw.damage,
    reward = raw.reward,
    is_fatal = raw.is_fatal ~= 0,
    is_double = raw.is_double ~= 0,
    is_miss = raw.is_miss ~= 0,
  }
end)

--- What one attack would do. Damage is the HP that would be lost, if the blow lands.
---@class gridplay.Forecast
---@field hit_chance number Percent. If it is 0, so is all the rest.
---@field kill_chance number Percent of all such attacks, misses included.
---@field least_damage number HP.
---@field mean_damage number HP. Times `hit_chance` / 100, it is the mean with misses included.
---@field most_damage number HP.

local FORECAST = runtime.struct("gp_forecast", {
  hit_chance = runtime.DOUBLE,
  kill_chance = runtime.DOUBLE,
  least_damage = runtime.DOUBLE,
  mean_damage = runtime.DOUBLE,
  most_damage = runtime.DOUBLE,
}, function(raw)
  return {
    hit_chance = raw.hit_chance,
    kill_chance = raw.kill_chance,
    least_damage = raw.least_damage,
    mean_damage = raw.mean_damage,
    most_damage = raw.most_damage,
  }
end)

--- All that a game shows of a duel or a campaign.
---@class gridplay.CombatView
---@field hero gridplay.Fighter As it is now.
---@field monster gridplay.Fighter As it is now.
---@field state gridplay.Combat A `Combat` value.
---@field stage integer From 0. In a duel, 0.
---@field turns integer Taken in this fight.

local COMBAT_VIEW = runtime.struct("gp_combat_view", {
  hero = FIGHTER,
  monster = FIGHTER,
  state = runtime.INT32,
  stage = runtime.INT32,
  turns = runtime.INT32,
}, function(raw)
  return {
    hero = FIGHTER.read(raw, "hero"),
    monster = FIGHTER.read(raw, "monster"),
    state = raw.state,
    stage = raw.stage,
    turns = raw.turns,
  }
end)

--- One thing that happened in a turn, in numbers: the game writes the words.
---@class gridplay.FightEvent
---@field kind gridplay.Fight A `Fight` value.
---@field side gridplay.Side Whom it happened to: a `Side` value.
---@field zone integer Where the boss struck at a parry, or else -1.
---@field amount number As the kind says, or else 0.
---@field hp number That side's HP afterwards.

local FIGHT_EVENT = runtime.struct("gp_fight_event", {
  kind = runtime.INT32,
  side = runtime.INT32,
  zone = runtime.INT32,
  amount = runtime.DOUBLE,
  hp = runtime.DOUBLE,
}, function(raw)
  return {
    kind = raw.kind,
    side = raw.side,
    zone = raw.zone,
    amount = raw.amount,
    hp = raw.hp,
  }
end)

--- How to make a `Duel`.
---@class gridplay.DuelDef
---@field rules? gridplay.CombatRules Default as `CombatRules`.
---@field hero? gridplay.Fighter Default 100 HP, 20 attack, 15 defence, 20% doubles.
---@field monster? gridplay.Fighter Default 50 HP, 15 attack, a reward of 40.

local DUEL_DEF = runtime.struct("gp_duel_def", {
  rules = COMBAT_RULES,
  hero = FIGHTER,
  monster = FIGHTER,
}, function(raw)
  return {
    rules = COMBAT_RULES.read(raw, "rules"),
    hero = FIGHTER.read(raw, "hero"),
    monster = FIGHTER.read(raw, "monster"),
  }
end, "gp_duel_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.DuelDef
---@return gridplay.DuelDef
function gridplay.make_duel_def(fields)
  return DUEL_DEF.read(runtime.place(DUEL_DEF, fields or {}, "fields"), 0)
end

--- How to make a `Campaign`.
---@class gridplay.CampaignDef
---@field rules? gridplay.CombatRules Default as `CombatRules`.
---@field hero? gridplay.Fighter Default as in `DuelDef`.
---@field stages? gridplay.Fighter[] A living monster each. Default Rogue and Soul's nine.

local CAMPAIGN_DEF = runtime.struct("gp_campaign_def", {
  rules = COMBAT_RULES,
  hero = FIGHTER,
  stages = runtime.list(FIGHTER, "stage_count"),
}, function(raw)
  return {
    rules = COMBAT_RULES.read(raw, "rules"),
    hero = FIGHTER.read(raw, "hero"),
    stages = runtime.read_list(FIGHTER, raw.stages, raw.stage_count),
  }
end, "gp_campaign_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.CampaignDef
---@return gridplay.CampaignDef
function gridplay.make_campaign_def(fields)
  return CAMPAIGN_DEF.read(runtime.place(CAMPAIGN_DEF, fields or {}, "fields"), 0)
end

--- How a field is computed.
---@class gridplay.FieldOptions
---@field kind? gridplay.FieldKind A `FieldKind` value. Default `FieldKind.TOWARD`.
---@field max_distance? number Farther tiles are left out, and take no work. Default infinity.
---@field avoid? integer[] Occupied tiles, which may be left but not entered. Empty by default.
---@field stops? integer[] Tiles that end a move, such as zones of control. They may be entered,
---  and left only by a move that starts there. Empty by default.
---@field goal_values? number[] The distance that each goal starts at, from -1e9 to 1e9: a lower
---  one draws from farther off. Empty by default, for 0.

local FIELD_OPTIONS = runtime.struct("gp_field_options", {
  kind = runtime.INT32,
  max_distance = runtime.DOUBLE,
  avoid = runtime.list(runtime.INT32, "avoid_count"),
  stops = runtime.list(runtime.INT32, "stop_count"),
  goal_values = runtime.list(runtime.DOUBLE, "goal_value_count"),
}, function(raw)
  return {
    kind = raw.kind,
    max_distance = raw.max_distance,
    avoid = runtime.read_list(runtime.INT32, raw.avoid, raw.avoid_count),
    stops = runtime.read_list(runtime.INT32, raw.stops, raw.stop_count),
    goal_values = runtime.read_list(runtime.DOUBLE, raw.goal_values, raw.goal_value_count),
  }
end, "gp_field_options_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.FieldOptions
---@return gridplay.FieldOptions
function gridplay.make_field_options(fields)
  return FIELD_OPTIONS.read(runtime.place(FIELD_OPTIONS, fields or {}, "fields"), 0)
end

--- How to make a guard. The fields from `target_id` on need a graph.
---@class gridplay.GuardDef
---@field home? gridplay.Vec3 Where it starts and returns to. On a graph it is that tile, and for a
---  large unit its north-west one. Default 0, 0, 0.
---@field facing? gridplay.Vec2 East and south, of any length but 0: its look at home. Default 1,
---  0.
---@field user? integer Any number of the caller's. Default 0.
---@field speed? number On a graph: world units per second. Default `AUTO`: 1 tile.
---@field chase_speed? number The same, while it chases; and if `speed` is 0, while it returns.
---  Default `AUTO`: 2 tiles, but at least `speed`.
---@field pattern? gridplay.Pattern A `Pattern` value. Default `Pattern.SAMPLED`.
---@field scale? number Multiplies the pattern's offsets. Default `AUTO`: 1 tile, or 1 if `offsets`
---  are given.
---@field offsets? gridplay.Vec2[] To sample from. Empty by default, for (0, 0), the four of (+-2,
---  +-2) and the two of (+-3, 0).
---@field sample_size? integer How many to draw, or all if there are fewer. Default 3.
---@field waypoints? gridplay.Vec3[] Places in the world, in place of a pattern. Empty by default.
---@field reverses? boolean true walks the waypoints back and forth, not round. Default false.
---@field wait? number Seconds at each waypoint. Default 0.
---@field notice_range? number It notices a target in line of sight within this. Default `AUTO`: 5
---  tiles, but at least `attack_range` and at most `give_up_range`.
---@field cone_cosine? number Of the angle from where it faces to the edge of its vision cone: -1
---  to 1. Once it chases, it looks all round. Default -1, for no cone.
---@field give_up_range? number It loses sight of its target past this. At least `notice_range`.
---  Default `AUTO`: 1.4 times that, but at least 7 tiles.
---@field attack_range? number It strikes a target in sight within this. Under 2 tiles it is melee,
---  which no obstacle or thin wall lets through; from 2 it shoots across them. Until its cool-down
---  ends it lets the target edge a quarter farther off. Where members take up tiles it is 0, or at
---  least 1 tile. Default `AUTO`: 1.5 tiles.
---@field leash_radius? number It chases no farther than this from home, and starts no chase that
---  it could not finish within it. Default infinity.
---@field memory? number Seconds that it goes on after a target that it has lost. They do not count
---  while its own path has taken it out of sight of the place. Default 2.
---@field cooldown? number Seconds from one strike to the next, from 0.001. Default 1.
---@field target_id? integer A member of its crowd to watch for, besides the numbered targets.
---  Default `NO_ID`.
---@field target_team? integer A team to watch for, likewise. Default -1, for none.
---@field hop_height? number As in `WalkerDef`. Default 0.
---@field profile? integer As in `WalkerDef`. Default 0.
---@field team? integer As in `WalkerDef`; give a friend the player's. Default 2.
---@field stands_firm? boolean As in `WalkerDef`. Default false.
---@field slowed_by_cost? boolean As in `WalkerDef`. Default false.

local GUARD_DEF = runtime.struct("gp_guard_def", {
  home = VEC3,
  facing = VEC2,
  user = runtime.INT32,
  speed = runtime.FLOAT,
  chase_speed = runtime.FLOAT,
  pattern = runtime.INT32,
  scale = runtime.FLOAT,
  offsets = runtime.list(VEC2, "offset_count"),
  sample_size = runtime.INT32,
  waypoints = runtime.list(VEC3, "waypoint_count"),
  reverses = runtime.FLAG,
  wait = runtime.DOUBLE,
  notice_range = runtime.FLOAT,
  cone_cosine = runtime.FLOAT,
  give_up_range = runtime.FLOAT,
  attack_range = runtime.FLOAT,
  leash_radius = runtime.FLOAT,
  memory = runtime.DOUBLE,
  cooldown = runtime.DOUBLE,
  target_id = runtime.INT32,
  target_team = runtime.INT32,
  hop_height = runtime.FLOAT,
  profile = runtime.INT32,
  team = runtime.INT32,
  stands_firm = runtime.FLAG,
  slowed_by_cost = runtime.FLAG,
}, function(raw)
  return {
    home = VEC3.read(raw, "home"),
    facing = VEC2.read(raw, "facing"),
    user = raw.user,
    speed = raw.speed,
    chase_speed = raw.chase_speed,
    pattern = raw.pattern,
    scale = raw.scale,
    offsets = runtime.read_list(VEC2, raw.offsets, raw.offset_count),
    sample_size = raw.sample_size,
    waypoints = runtime.read_list(VEC3, raw.waypoints, raw.waypoint_count),
    reverses = raw.reverses ~= 0,
    wait = raw.wait,
    notice_range = raw.notice_range,
    cone_cosine = raw.cone_cosine,
    give_up_range = raw.give_up_range,
    attack_range = raw.attack_range,
    leash_radius = raw.leash_radius,
    memory = raw.memory,
    cooldown = raw.cooldown,
    target_id = raw.target_id,
    target_team = raw.target_team,
    hop_height = raw.hop_height,
    profile = raw.profile,
    team = raw.team,
    stands_firm = raw.stands_firm ~= 0,
    slowed_by_cost = raw.slowed_by_cost ~= 0,
  }
end, "gp_guard_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.GuardDef
---@return gridplay.GuardDef
function gridplay.make_guard_def(fields)
  return GUARD_DEF.read(runtime.place(GUARD_DEF, fields or {}, "fields"), 0)
end

--- All that can be read of a guard.
---@class gridplay.Guard
---@field id integer Which guard.
---@field user integer The caller's number.
---@field state gridplay.GuardState A `GuardState` value.
---@field target integer The number of the target that it is after, or -1.
---@field waypoint integer The index of its next waypoint, or -1 if it has none.
---@field position gridplay.Vec3 In world units.
---@field destination gridplay.Vec3 Its waypoint, its home, a noise, or where it last saw its
---  target.
---@field facing gridplay.Vec2 East and south, of length 1.
---@field target_id integer The member of its crowd that it is after, or `NO_ID`.

local GUARD = runtime.struct("gp_guard", {
  id = runtime.INT32,
  user = runtime.INT32,
  state = runtime.INT32,
  target = runtime.INT32,
  waypoint = runtime.INT32,
  position = VEC3,
  destination = VEC3,
  facing = VEC2,
  target_id = runtime.INT32,
}, function(raw)
  return {
    id = raw.id,
    user = raw.user,
    state = raw.state,
    target = raw.target,
    waypoint = raw.waypoint,
    position = VEC3.read(raw, "position"),
    destination = VEC3.read(raw, "destination"),
    facing = VEC2.read(raw, "facing"),
    target_id = raw.target_id,
  }
end)

--- The hero's chance to win, from 0 to 1, lies between these two, to rounding.
---@class gridplay.Odds
---@field low number It is at least this.
---@field high number It is at most this.

---@class gridplay.OddsAnswer: gridplay.Odds
---@field status gridplay.Status
---@field message string
---@field ok boolean There is a result: the status is `OK` or `PARTIAL`.

local ODDS = runtime.struct("gp_odds", {
  low = runtime.DOUBLE,
  high = runtime.DOUBLE,
}, function(raw)
  return {
    low = raw.low,
    high = raw.high,
  }
end)

--- How hard to work at the odds.
---@class gridplay.OddsOptions
---@field tolerance? number How far apart the odds of best play may be: above 0, up to 1. Default
---  0.002. Those of a fixed policy are always worked out to within 1e-6.
---@field budget? integer The most steps of work, each a multiplication and an addition or so, from
---  0. The default, 8,000,000,000, is a few seconds. Whatever it is, a call holds under 200 MB.

local ODDS_OPTIONS = runtime.struct("gp_odds_options", {
  tolerance = runtime.DOUBLE,
  budget = runtime.INT64,
}, function(raw)
  return {
    tolerance = raw.tolerance,
    budget = runtime.INT64.read(raw, "budget"),
  }
end, "gp_odds_options_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.OddsOptions
---@return gridplay.OddsOptions
function gridplay.make_odds_options(fields)
  return ODDS_OPTIONS.read(runtime.place(ODDS_OPTIONS, fields or {}, "fields"), 0)
end

--- What to do now.
---@class gridplay.Advice
---@field action gridplay.Action A `Action` value: attack, unless another is better.
---@field odds gridplay.Odds Of best play. Taking the action, and playing best, gives `low` or
---  more.

---@class gridplay.AdviceAnswer: gridplay.Advice
---@field status gridplay.Status
---@field message string
---@field ok boolean There is a result: the status is `OK` or `PARTIAL`.

local ADVICE = runtime.struct("gp_advice", {
  action = runtime.INT32,
  odds = ODDS,
}, function(raw)
  return {
    action = raw.action,
    odds = ODDS.read(raw, "odds"),
  }
end)

--- What to simulate.
---@class gridplay.SimulationDef
---@field runs? integer Duels or whole campaigns, from 0 to `MAX_RUNS`. Default 10,000.
---@field play? gridplay.Play A `Play` value. Default `Play.ATTACK`.
---@field turn_limit? integer A duel this long is left unfinished, with its run. Default 10,000.
---@field stay_below? number In a campaign the hero stays to train while its chance, from 0 to 1,
---  in the next stage is below this, and below its chance in this one. Default 0: it never stays.
---@field stay_limit? integer The most stays at each stage. Default 100.
---@field options? gridplay.OddsOptions For each duel that is solved. Default as its `_init`.

local SIMULATION_DEF = runtime.struct("gp_simulation_def", {
  runs = runtime.INT32,
  play = runtime.INT32,
  turn_limit = runtime.INT32,
  stay_below = runtime.DOUBLE,
  stay_limit = runtime.INT32,
  options = ODDS_OPTIONS,
}, function(raw)
  return {
    runs = raw.runs,
    play = raw.play,
    turn_limit = raw.turn_limit,
    stay_below = raw.stay_below,
    stay_limit = raw.stay_limit,
    options = ODDS_OPTIONS.read(raw, "options"),
  }
end, "gp_simulation_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.SimulationDef
---@return gridplay.SimulationDef
function gridplay.make_simulation_def(fields)
  return SIMULATION_DEF.read(runtime.place(SIMULATION_DEF, fields or {}, "fields"), 0)
end

--- How some runs went. A mean of nothing is 0.
---@class gridplay.Tally
---@field wins integer Runs that were won.
---@field losses integer Runs in which the hero died.
---@field unfinished integer Runs that met the turn limit.
---@field turns number Mean over all of them.
---@field hp_left number Mean over the wins, at the last blow: before any level that it buys.
---@field level number Mean over the wins, likewise.

---@class gridplay.TallyAnswer: gridplay.Tally
---@field status gridplay.Status
---@field message string
---@field ok boolean There is a result: the status is `OK` or `PARTIAL`.

local TALLY = runtime.struct("gp_tally", {
  wins = runtime.INT32,
  losses = runtime.INT32,
  unfinished = runtime.INT32,
  turns = runtime.DOUBLE,
  hp_left = runtime.DOUBLE,
  level = runtime.DOUBLE,
}, function(raw)
  return {
    wins = raw.wins,
    losses = raw.losses,
    unfinished = raw.unfinished,
    turns = raw.turns,
    hp_left = raw.hp_left,
    level = raw.level,
  }
end)

--- The tiles from a start to a goal. After an ordinary "no" it is empty.
---@class gridplay.Path
---@field tiles integer[] Start and goal included.
---@field cost number The sum of each step's length times the cost of the tile entered.

---@class gridplay.PathAnswer: gridplay.Path
---@field status gridplay.Status
---@field message string
---@field ok boolean There is a result: the status is `OK` or `PARTIAL`.

local PATH = runtime.struct("gp_path", {
  tiles = runtime.list(runtime.INT32, "length"),
  cost = runtime.DOUBLE,
}, function(raw)
  return {
    tiles = runtime.read_list(runtime.INT32, raw.tiles, raw.length),
    cost = raw.cost,
  }
end)

--- What a random route should be like.
---@class gridplay.RouteDef
---@field start? integer The first tile. Default `NO_TILE`: it must be set.
---@field goal? integer The last tile. Default `NO_TILE`: it must be set.
---@field min_length? integer In tiles, both ends counted. Default 0, for no limit.
---@field max_length? integer In tiles, both ends counted. Default 2147483647, for no limit.
---@field stride? integer Tiles to a step. Default 1. With 2, on squares only, the route never
---  touches itself, has room for a tower in every bend, and takes no extra link. To cross a seam
---  it needs an even number of tiles that way.
---@field straightness? number From 0, which winds most, to 1, which runs straightest. Default 0.5.
---@field box_first? integer A corner of a box to stay in: of columns and rows, or among linked
---  blocks of the ground. Default `NO_TILE`, for no box.
---@field box_last? integer The opposite corner. Both are inside. Default `NO_TILE`.
---@field budget? integer About the most visits to tiles. Default `ROUTE_BUDGET_AUTO`.

local ROUTE_DEF = runtime.struct("gp_route_def", {
  start = runtime.INT32,
  goal = runtime.INT32,
  min_length = runtime.INT32,
  max_length = runtime.INT32,
  stride = runtime.INT32,
  straightness = runtime.FLOAT,
  box_first = runtime.INT32,
  box_last = runtime.INT32,
  budget = runtime.INT32,
}, function(raw)
  return {
    start = raw.start,
    goal = raw.goal,
    min_length = raw.min_length,
    max_length = raw.max_length,
    stride = raw.stride,
    straightness = raw.straightness,
    box_first = raw.box_first,
    box_last = raw.box_last,
    budget = raw.budget,
  }
end, "gp_route_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.RouteDef
---@return gridplay.RouteDef
function gridplay.make_route_def(fields)
  return ROUTE_DEF.read(runtime.place(ROUTE_DEF, fields or {}, "fields"), 0)
end

--- What a search may do.
---@class gridplay.PathOptions
---@field avoid? integer[] Occupied tiles, which may be left but not entered. Empty by default.
---@field stop_beside? boolean true ends a step short of the goal, which may be blocked. Default
---  false.
---@field take_nearest? boolean true settles for the nearest tile that can be reached. Default
---  false.
---@field budget? integer The most tiles to expand, from 0. Default 2147483647.
---@field max_cost? number The costliest path to accept, from 0. Default infinity.
---@field approximate? boolean true accepts a slightly costlier path, for a much quicker search
---  over terrain. It finds one whenever there is one. Default false.
---@field fewest_turns? boolean true takes, of the cheapest paths, one with the fewest turns. It
---  overrides `approximate`. Default false.
---@field stops? integer[] Tiles that end a move, such as zones of control: they may be entered,
---  and left only if they are the start. Empty by default.
---@field max_advance? number Cuts the path that is found to its first steps that cost no more than
---  this, such as a turn's movement points. From 0. Default infinity.

local PATH_OPTIONS = runtime.struct("gp_path_options", {
  avoid = runtime.list(runtime.INT32, "avoid_count"),
  stop_beside = runtime.FLAG,
  take_nearest = runtime.FLAG,
  budget = runtime.INT32,
  max_cost = runtime.DOUBLE,
  approximate = runtime.FLAG,
  fewest_turns = runtime.FLAG,
  stops = runtime.list(runtime.INT32, "stop_count"),
  max_advance = runtime.DOUBLE,
}, function(raw)
  return {
    avoid = runtime.read_list(runtime.INT32, raw.avoid, raw.avoid_count),
    stop_beside = raw.stop_beside ~= 0,
    take_nearest = raw.take_nearest ~= 0,
    budget = raw.budget,
    max_cost = raw.max_cost,
    approximate = raw.approximate ~= 0,
    fewest_turns = raw.fewest_turns ~= 0,
    stops = runtime.read_list(runtime.INT32, raw.stops, raw.stop_count),
    max_advance = raw.max_advance,
  }
end, "gp_path_options_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.PathOptions
---@return gridplay.PathOptions
function gridplay.make_path_options(fields)
  return PATH_OPTIONS.read(runtime.place(PATH_OPTIONS, fields or {}, "fields"), 0)
end

--- How to make a `Patrol`.
---@class gridplay.PatrolDef
---@field capacity? integer The most guards: 1 to `MAX_CROWD`. Default 1024.
---@field plane? gridplay.Plane With no graph: a `Plane` value. Default `Plane.XZ`.
---@field queue? boolean For a crowd of its own: as in `WalkersDef`. Default false.
---@field turn_based? boolean Likewise. Default false.
---@field report_steps? boolean Likewise. Default false.

local PATROL_DEF = runtime.struct("gp_patrol_def", {
  capacity = runtime.INT32,
  plane = runtime.INT32,
  queue = runtime.FLAG,
  turn_based = runtime.FLAG,
  report_steps = runtime.FLAG,
}, function(raw)
  return {
    capacity = raw.capacity,
    plane = raw.plane,
    queue = raw.queue ~= 0,
    turn_based = raw.turn_based ~= 0,
    report_steps = raw.report_steps ~= 0,
  }
end, "gp_patrol_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.PatrolDef
---@return gridplay.PatrolDef
function gridplay.make_patrol_def(fields)
  return PATROL_DEF.read(runtime.place(PATROL_DEF, fields or {}, "fields"), 0)
end

--- What the host knows of a guard.
---@class gridplay.GuardReport
---@field id? integer Which guard. Default `NO_ID`.
---@field position? gridplay.Vec3 In world units. Default 0, 0, 0.
---@field facing? gridplay.Vec2 East and south, of any length. The default, 0, 0, leaves it as it
---  is.
---@field hidden? integer Bit n is set if something hides target n from it. Default 0.
---@field trip? gridplay.Trip A `Trip` value. Default `Trip.UNDERWAY`. After a chase fails, the
---  guard ignores that target until it has moved by more than `attack_range`, or is within it.

local GUARD_REPORT = runtime.struct("gp_guard_report", {
  id = runtime.INT32,
  position = VEC3,
  facing = VEC2,
  hidden = runtime.UINT32,
  trip = runtime.INT32,
}, function(raw)
  return {
    id = raw.id,
    position = VEC3.read(raw, "position"),
    facing = VEC2.read(raw, "facing"),
    hidden = raw.hidden,
    trip = raw.trip,
  }
end, "gp_guard_report_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.GuardReport
---@return gridplay.GuardReport
function gridplay.make_guard_report(fields)
  return GUARD_REPORT.read(runtime.place(GUARD_REPORT, fields or {}, "fields"), 0)
end

--- Something that happened during a step.
---@class gridplay.PatrolEvent
---@field kind gridplay.PatrolKind A `PatrolKind` value.
---@field id integer To whom.
---@field user integer The caller's number on that guard.
---@field state gridplay.GuardState A `GuardState` value: its state then.
---@field previous gridplay.GuardState A `GuardState` value: the state that it left, or else
---  `state`.
---@field target integer The number of the target that it was after, or -1.
---@field waypoint integer The index of the waypoint that it was making for; otherwise -1.
---@field destination gridplay.Vec3 As in `Guard`.
---@field time number Seconds after the start of the step.
---@field target_id integer The member of its crowd that it was after, or `NO_ID`.
---@field target_user integer The caller's number on that member, if it is still there; or 0.

local PATROL_EVENT = runtime.struct("gp_patrol_event", {
  kind = runtime.INT32,
  id = runtime.INT32,
  user = runtime.INT32,
  state = runtime.INT32,
  previous = runtime.INT32,
  target = runtime.INT32,
  waypoint = runtime.INT32,
  destination = VEC3,
  time = runtime.DOUBLE,
  target_id = runtime.INT32,
  target_user = runtime.INT32,
}, function(raw)
  return {
    kind = raw.kind,
    id = raw.id,
    user = raw.user,
    state = raw.state,
    previous = raw.previous,
    target = raw.target,
    waypoint = raw.waypoint,
    destination = VEC3.read(raw, "destination"),
    time = raw.time,
    target_id = raw.target_id,
    target_user = raw.target_user,
  }
end)

--- How a kind of unit moves.
---@class gridplay.ProfileDef
---@field costs? integer[] By terrain: multiplies the tile's own cost, up to `MAX_COST` in all; 0
---  bars the terrain. Kinds past the end count 1. Empty by default.
---@field size? integer Tiles along each side, up to `MAX_UNIT_SIZE`; above 1 only on squares. A
---  unit's tile is its north-west one, and it pays for the costliest under it. Default 1.
---@field flies? boolean true crosses cut links and solid tiles, and may stop on those: a flyer, a
---  climber or a tower. Terrain still costs and bars. Default false.

local PROFILE_DEF = runtime.struct("gp_profile_def", {
  costs = runtime.list(runtime.UINT8, "cost_count"),
  size = runtime.INT32,
  flies = runtime.FLAG,
}, function(raw)
  return {
    costs = runtime.read_list(runtime.UINT8, raw.costs, raw.cost_count),
    size = raw.size,
    flies = raw.flies ~= 0,
  }
end, "gp_profile_def_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.ProfileDef
---@return gridplay.ProfileDef
function gridplay.make_profile_def(fields)
  return PROFILE_DEF.read(runtime.place(PROFILE_DEF, fields or {}, "fields"), 0)
end

--- How far, and which way, a viewer looks. A tile counts by its centre, and edges are included.
---@class gridplay.SightOptions
---@field radius? number World units, 0 or more. Default infinity.
---@field facing? gridplay.Vec2 In world x and y (or z). The default, (0, 0), looks all round.
---@field cone_cosine? number Of the angle from `facing` to the cone's edge: -1 to 1. Default 0.5.

local SIGHT_OPTIONS = runtime.struct("gp_sight_options", {
  radius = runtime.FLOAT,
  facing = VEC2,
  cone_cosine = runtime.FLOAT,
}, function(raw)
  return {
    radius = raw.radius,
    facing = VEC2.read(raw, "facing"),
    cone_cosine = raw.cone_cosine,
  }
end, "gp_sight_options_init")

--- Returns a whole table: `fields`, and the defaults of the rest.
---@param fields? gridplay.SightOptions
---@return gridplay.SightOptions
function gridplay.make_sight_options(fields)
  return SIGHT_OPTIONS.read(runtime.place(SIGHT_OPTIONS, fields or {}, "fields"), 0)
end

--- A source of random numbers.
---
--- The generator is PCG32 (XSH-RR), seeded as its reference implementation seeds it. It is not
--- for cryptography. Every call that needs chance takes a `Rng` as an argument; none keeps it.
---@class gridplay.Rng
---@field close fun(self) Frees it now, and not when it is collected.
local Rng = handles.class("Rng", "gp_rng_destroy")
gridplay.Rng = Rng

--- Makes a generator that draws from `next`, which returns 32 even bits and may not use the
--- library's objects. If it throws, the call goes on as if it had returned zeros, and then throws
--- the same.
---@param next fun(): integer
---@return gridplay.Rng
function Rng.from_function(next)
  return handles.own_generator(Rng, next)
end

--- Tiles and links.
---
--- A *solid* tile cannot be entered and an *opaque* one cannot be seen through. A *wall* is both,
--- a window is solid alone, and smoke opaque alone. Any of it may be edited at any time. Whatever
--- is made on a graph notices the edits, uses the graph's allocator and keeps the graph alive.
---
--- Many threads may read and search one graph, each with its own finder, field or sight, while
--- nobody edits it. A handle that is not in use may be destroyed on any thread at any time.
---@class gridplay.Tilegraph
---@field close fun(self) Frees it now, and not when it is collected.
local Tilegraph = handles.class("Tilegraph", "gp_tilegraph_destroy")
gridplay.Tilegraph = Tilegraph

Tilegraph.cells = extras.cells
Tilegraph.points = extras.points

--- Makes a grid from rows of booleans, of tile ids or of text. The legend in `def` says what each
--- id means. Without one, the walls are true, ids above 0, and `#`.
---@param rows table[]|string[]
---@param def? gridplay.GridDef
---@return gridplay.Tilegraph
function Tilegraph.from_rows(rows, def)
  return extras.from_rows(Tilegraph, rows, def)
end

--- A rectangle or a grid, and the bodies that move in it.
---
--- Bodies pass through each other, and never leave the arena. One that is too large for it stands
--- at the least wall on that axis, until there is room. Rounding does not build up from step to
--- step. Coordinates, sizes and speeds lie within 1e9 of 0.
---@class gridplay.Arena
---@field close fun(self) Frees it now, and not when it is collected.
local Arena = handles.class("Arena", "gp_arena_destroy")
gridplay.Arena = Arena

Arena.points = extras.crowd_points

--- A crowd of walkers on one graph.
---
--- Every member is a *walker*, and takes the orders of walk.h. The chasers of chase.h and the
--- guards of patrol.h are walkers that also choose for themselves, and can share a crowd with any
--- others.
---
--- Whole arrays share one order of rows. A new walker takes the last row, and the last row takes
--- the place of one that is removed.
---@class gridplay.Walkers
---@field close fun(self) Frees it now, and not when it is collected.
local Walkers = handles.class("Walkers", "gp_walkers_destroy")
gridplay.Walkers = Walkers

Walkers.points = extras.crowd_points

--- Chasers in one crowd, and their numbered targets.
---
--- Chasers are members of a crowd (crowd.h) that do their own pathfinding. A target is a numbered
--- point that the game moves, or another member of the crowd.
---
--- Distances are measured along the ground, and at every instant of a step, so nobody hops over a
--- chaser or slips through one between two frames. A large unit is measured from its nearest
--- tile. Nothing is caught through a wall, a thin wall, a corner where two walls touch or a
--- floor, nor while either is on an extra link.
---@class gridplay.Chase
---@field close fun(self) Frees it now, and not when it is collected.
local Chase = handles.class("Chase", "gp_chase_destroy")
gridplay.Chase = Chase

Chase.points = extras.crowd_points

--- One hero against one monster, a turn at a time. A hero who wins gains the monster's reward.
---
--- Fighters and their rules are in fighter.h, which this includes.
---@class gridplay.Duel
---@field close fun(self) Frees it now, and not when it is collected.
local Duel = handles.class("Duel", "gp_duel_destroy")
gridplay.Duel = Duel

--- A run through a table of stages, with one life, and HP carried from each duel to the next.
---@class gridplay.Campaign
---@field close fun(self) Frees it now, and not when it is collected.
local Campaign = handles.class("Campaign", "gp_campaign_destroy")
gridplay.Campaign = Campaign

--- The distance between every tile and its nearest goal.
---
--- A distance is the cost of a cheapest path, just as `Pathfinder.find` counts it. A field
--- depends only on its graph, goals and options. After an edit, `Field.refresh` repairs the part
--- that changes.
---@class gridplay.Field
---@field close fun(self) Frees it now, and not when it is collected.
local Field = handles.class("Field", "gp_field_destroy")
gridplay.Field = Field

--- Best play for the whole of one duel, worked out once. It never changes.
---
--- Fighters are taken as they stand, so a position in mid-fight is asked about like any other. A
--- fight that never ends is not a win. Each call here that returns `Status.OVER_BUDGET` still
--- fills in its results: the odds are then right, but further apart than was asked.
---@class gridplay.Strategy
---@field close fun(self) Frees it now, and not when it is collected.
---@field status gridplay.Status How well it was made.
local Strategy = handles.class("Strategy", "gp_strategy_destroy")
gridplay.Strategy = Strategy

--- Searches one graph, and owns the result.
---@class gridplay.Pathfinder
---@field close fun(self) Frees it now, and not when it is collected.
local Pathfinder = handles.class("Pathfinder", "gp_pathfinder_destroy")
gridplay.Pathfinder = Pathfinder

--- Guards, and the targets that they watch for.
---
--- **On a graph** guards are members of a crowd, as in crowd.h. A guard looks from the tile that
--- it last stood on, and strikes only while it stands, so what it notices does not depend on the
--- frame rate. A target counts by its tile too, and a large unit by its nearest.
---
--- **Driven by the host**, with no graph, the engine does the walking. Each frame, tell the
--- patrol where its guards are with `Patrol.report`, step it, and pass each `PatrolKind.GO` and
--- `PatrolKind.STOP` on to the engine's navigation agent.
---
--- Coordinates are from -1e9 to 1e9. Guards act on what they are told at the start of the next
--- step that is longer than 0. Whole arrays list only guards, in one order of rows: a new guard
--- takes the last, and the last takes the place of one that is removed.
---@class gridplay.Patrol
---@field close fun(self) Frees it now, and not when it is collected.
local Patrol = handles.class("Patrol", "gp_patrol_destroy")
gridplay.Patrol = Patrol

Patrol.points = extras.crowd_points

--- A field of view: the tiles that one viewer sees.
---
--- Two tiles see each other when no opaque tile or thin wall lies on the line between their
--- centres, which crosses a seam if that is shorter. The line may graze an opaque tile, but does
--- not squeeze between two that touch. A *wall* (solid and opaque) also shows when a clear tile
--- in front of it does, so a room is seen with all its walls. Every call here follows that one
--- rule, and its cost follows the distance, not the map. For a large unit, try each tile of
--- `Tilegraph.unit_within`.
---
--- Among blocks that are linked by position, the line runs one block's width above their centres.
--- An opaque block has a wall on it, floors hide what is behind them, and a field of view takes a
--- line for each block in its radius.
---@class gridplay.Sight
---@field close fun(self) Frees it now, and not when it is collected.
local Sight = handles.class("Sight", "gp_sight_destroy")
gridplay.Sight = Sight

--- Returns the version of the library that is running: major * 10000 + minor * 100 + patch.
---@return integer
function gridplay.version()
  return tonumber(C.gp_version())
end

--- Returns a few English words for any status.
---@param status gridplay.Status
---@return string
function gridplay.status_text(status)
  return ffi.string(C.gp_status_text(runtime.INT32.check(status, "status")))
end

--- Returns the size in bytes of the snapshot that `bytes` start with, so that several can lie end
--- to end in one file. If they start with no whole snapshot it returns `size`, and `_load` says
--- why.
---@param bytes integer[]|boolean[]|table[]|string|ffi.cdata*
---@return integer
function gridplay.snapshot_size(bytes)
  local raw_bytes, bytes_count = runtime.place_list(runtime.UINT8, bytes, "bytes")
  return tonumber(C.gp_snapshot_size(raw_bytes, bytes_count))
end

--- Deals the four directions to the keys again, evenly.
---@param keymap gridplay.Keymap Shuffled in place.
---@param rng gridplay.Rng
function gridplay.keymap_shuffle(keymap, rng)
  local raw_keymap = runtime.place(KEYMAP, keymap, "keymap")
  local status = handles.draw(
    rng, C.gp_keymap_shuffle, raw_keymap, handles.address_of(rng, Rng, "rng")
  )
  if status ~= 0 then
    runtime.throw(status, "keymap_shuffle", nil)
  end
  runtime.assign(keymap, KEYMAP.read(raw_keymap, 0))
end

--- Returns the `Direction` that a key from 0 to 3 leads in, or -1.
---@param keymap gridplay.Keymap
---@param key integer
---@return gridplay.Direction
function gridplay.keymap_direction(keymap, key)
  return tonumber(
    C.gp_keymap_direction(runtime.place(KEYMAP, keymap, "keymap"), runtime.INT32.check(key, "key"))
  )
end

--- Returns the key that leads in a direction, to show as a hint; or -1.
---@param keymap gridplay.Keymap
---@param direction gridplay.Direction A `Direction` value.
---@return integer
function gridplay.keymap_key(keymap, direction)
  return tonumber(
    C.gp_keymap_key(
      runtime.place(KEYMAP, keymap, "keymap"), runtime.INT32.check(direction, "direction")
    )
  )
end

--- Returns the EXP that leads from `level` to the next: infinity at the cap, 0 for a bad
--- argument.
---@param level integer
---@param rules? gridplay.CombatRules nil for the defaults.
---@return number
function gridplay.combat_exp_needed(level, rules)
  return tonumber(
    C.gp_combat_exp_needed(
      rules and runtime.place(COMBAT_RULES, rules, "rules"), runtime.INT32.check(level, "level")
    )
  )
end

--- Deals a blow of exactly `size` HP, less what the fighter's defence stops. It never misses.
---@param fighter gridplay.Fighter Who takes it.
---@param size number
---@param rules? gridplay.CombatRules nil for the defaults.
---@return gridplay.Blow
function gridplay.fighter_take_blow(fighter, size, rules)
  local raw_fighter = runtime.place(FIGHTER, fighter, "fighter")
  local blow = BLOW.one()
  local problem = ffi.new("gp_error")
  local status = C.gp_fighter_take_blow(
    raw_fighter,
    rules and runtime.place(COMBAT_RULES, rules, "rules"),
    runtime.DOUBLE.check(size, "size"),
    blow,
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "fighter_take_blow", problem)
  end
  runtime.assign(fighter, FIGHTER.read(raw_fighter, 0))
  return BLOW.read(blow, 0)
end

--- Deals `attacker`'s blow, with its chances to miss and to double and the spread, as a duel
--- does. If either is dead, nothing happens and nothing is drawn.
---@param fighter gridplay.Fighter The target, which comes before the attacker.
---@param attacker gridplay.Fighter
---@param rng gridplay.Rng
---@param rules? gridplay.CombatRules nil for the defaults.
---@return gridplay.Blow
function gridplay.fighter_take_attack(fighter, attacker, rng, rules)
  local raw_fighter = runtime.place(FIGHTER, fighter, "fighter")
  local blow = BLOW.one()
  local problem = ffi.new("gp_error")
  local status = handles.draw(
    rng,
    C.gp_fighter_take_attack,
    raw_fighter,
    rules and runtime.place(COMBAT_RULES, rules, "rules"),
    runtime.place(FIGHTER, attacker, "attacker"),
    handles.address_of(rng, Rng, "rng"),
    blow,
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "fighter_take_attack", problem)
  end
  runtime.assign(fighter, FIGHTER.read(raw_fighter, 0))
  return BLOW.read(blow, 0)
end

--- Works out exactly what `fighter_take_attack` may do, and changes nothing.
---
--- Returns `forecast`: All 0 if either is dead.
---@param fighter gridplay.Fighter The target, which comes before the attacker.
---@param attacker gridplay.Fighter
---@param rules? gridplay.CombatRules nil for the defaults.
---@return gridplay.Forecast
function gridplay.fighter_forecast(fighter, attacker, rules)
  local forecast = FORECAST.one()
  local problem = ffi.new("gp_error")
  local status = C.gp_fighter_forecast(
    runtime.place(FIGHTER, fighter, "fighter"),
    rules and runtime.place(COMBAT_RULES, rules, "rules"),
    runtime.place(FIGHTER, attacker, "attacker"),
    forecast,
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "fighter_forecast", problem)
  end
  return FORECAST.read(forecast, 0)
end

--- Gives back up to `amount` HP, as far as `max_hp`. The dead stay dead.
---
--- Returns `healed`: The HP really gained.
---@param fighter gridplay.Fighter Who is healed.
---@param amount number
---@return number
function gridplay.fighter_heal(fighter, amount)
  local raw_fighter = runtime.place(FIGHTER, fighter, "fighter")
  local healed = runtime.DOUBLE.one()
  local problem = ffi.new("gp_error")
  local status = C.gp_fighter_heal(
    raw_fighter, runtime.DOUBLE.check(amount, "amount"), healed, problem
  )
  if status ~= 0 then
    runtime.throw(status, "fighter_heal", problem)
  end
  runtime.assign(fighter, FIGHTER.read(raw_fighter, 0))
  return runtime.DOUBLE.read(healed, 0)
end

--- Adds EXP, and buys all the levels that it can. Each brings growth and full health. The dead
--- gain nothing.
---
--- Returns `levels`: How many were gained.
---@param fighter gridplay.Fighter Who earned it.
---@param amount number
---@param rng gridplay.Rng
---@param rules? gridplay.CombatRules nil for the defaults.
---@return integer
function gridplay.fighter_gain_exp(fighter, amount, rng, rules)
  local raw_fighter = runtime.place(FIGHTER, fighter, "fighter")
  local levels = runtime.INT32.one()
  local problem = ffi.new("gp_error")
  local status = handles.draw(
    rng,
    C.gp_fighter_gain_exp,
    raw_fighter,
    rules and runtime.place(COMBAT_RULES, rules, "rules"),
    runtime.DOUBLE.check(amount, "amount"),
    handles.address_of(rng, Rng, "rng"),
    levels,
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "fighter_gain_exp", problem)
  end
  runtime.assign(fighter, FIGHTER.read(raw_fighter, 0))
  return runtime.INT32.read(levels, 0)
end

--- Makes a monster of a given level from its base figures, by adding `level` times `scale_hp` to
--- its HP and its maximum, and `level` times `scale_attack` to its attack.
---
--- Returns `scaled`: May be the same fighter as `base`.
---@param base gridplay.Fighter
---@param level integer
---@param rules? gridplay.CombatRules nil for the defaults.
---@return gridplay.Fighter
function gridplay.fighter_scale(base, level, rules)
  local scaled = FIGHTER.one()
  local problem = ffi.new("gp_error")
  local status = C.gp_fighter_scale(
    runtime.place(FIGHTER, base, "base"),
    rules and runtime.place(COMBAT_RULES, rules, "rules"),
    runtime.INT32.check(level, "level"),
    scaled,
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "fighter_scale", problem)
  end
  return FIGHTER.read(scaled, 0)
end

--- Works out the hero's chance to win a duel.
---
--- Returns `odds`: Brackets the chance.
---
--- - `Status.OVER_BUDGET`: The bracket is wider than was asked.
---@param hero gridplay.Fighter
---@param monster gridplay.Fighter
---@param play gridplay.Play A `Play` value.
---@param rules? gridplay.CombatRules nil for the defaults.
---@param options? gridplay.OddsOptions nil for the defaults.
---@return gridplay.OddsAnswer
function gridplay.combat_odds(hero, monster, play, rules, options)
  local odds = ODDS.one()
  local problem = ffi.new("gp_error")
  local status = C.gp_combat_odds(
    rules and runtime.place(COMBAT_RULES, rules, "rules"),
    runtime.place(FIGHTER, hero, "hero"),
    runtime.place(FIGHTER, monster, "monster"),
    runtime.INT32.check(play, "play"),
    options and runtime.place(ODDS_OPTIONS, options, "options"),
    odds,
    problem
  )
  if status < 0 then
    runtime.throw(status, "combat_odds", problem)
  end
  return runtime.with_status(ODDS.read(odds, 0), status, problem)
end

--- Finds the best action now. To ask at every turn, a `Strategy` is quicker.
---
--- Returns `advice`: The action and its odds.
---
--- - `Status.OVER_BUDGET`: The bracket is wider than was asked.
---@param hero gridplay.Fighter
---@param monster gridplay.Fighter
---@param rules? gridplay.CombatRules nil for the defaults.
---@param options? gridplay.OddsOptions nil for the defaults.
---@return gridplay.AdviceAnswer
function gridplay.combat_advise(hero, monster, rules, options)
  local advice = ADVICE.one()
  local problem = ffi.new("gp_error")
  local status = C.gp_combat_advise(
    rules and runtime.place(COMBAT_RULES, rules, "rules"),
    runtime.place(FIGHTER, hero, "hero"),
    runtime.place(FIGHTER, monster, "monster"),
    options and runtime.place(ODDS_OPTIONS, options, "options"),
    advice,
    problem
  )
  if status < 0 then
    runtime.throw(status, "combat_advise", problem)
  end
  return runtime.with_status(ADVICE.read(advice, 0), status, problem)
end

--- Plays one duel many times, from the same start.
---
--- Returns `tally`: How they went.
---
--- - `Status.OVER_BUDGET`: Best play was coarser than was asked.
---@param hero gridplay.Fighter
---@param monster gridplay.Fighter
---@param rng gridplay.Rng
---@param rules? gridplay.CombatRules nil for the defaults.
---@param def? gridplay.SimulationDef
---@return gridplay.TallyAnswer
function gridplay.combat_simulate(hero, monster, rng, rules, def)
  local tally = TALLY.one()
  local problem = ffi.new("gp_error")
  local status = handles.draw(
    rng,
    C.gp_combat_simulate,
    rules and runtime.place(COMBAT_RULES, rules, "rules"),
    runtime.place(FIGHTER, hero, "hero"),
    runtime.place(FIGHTER, monster, "monster"),
    runtime.place(SIMULATION_DEF, def or {}, "def"),
    handles.address_of(rng, Rng, "rng"),
    tally,
    problem
  )
  if status < 0 then
    runtime.throw(status, "combat_simulate", problem)
  end
  return runtime.with_status(TALLY.read(tally, 0), status, problem)
end

--- Plays a campaign many times. Best play solves each duel that it meets, so ask for fewer runs.
---
--- Returns `tally`: How the whole runs went.
---
--- Returns `stages`: For each stage, how the runs that reached it went there, stays included: its
--- losses are the runs that ended in it.
---
--- - `Status.OVER_BUDGET`: Some duel's odds were coarser than was asked.
---@param campaign gridplay.CampaignDef
---@param rng gridplay.Rng
---@param stage_count integer
---@param def? gridplay.SimulationDef
---@return gridplay.TallyAnswer
---@return gridplay.Tally[]
function gridplay.combat_simulate_campaign(campaign, rng, stage_count, def)
  local tally = TALLY.one()
  local stages = runtime.room_for(TALLY, stage_count, "stage_count")
  local problem = ffi.new("gp_error")
  local status = handles.draw(
    rng,
    C.gp_combat_simulate_campaign,
    runtime.place(CAMPAIGN_DEF, campaign, "campaign"),
    runtime.place(SIMULATION_DEF, def or {}, "def"),
    handles.address_of(rng, Rng, "rng"),
    tally,
    stages,
    stage_count,
    problem
  )
  if status < 0 then
    runtime.throw(status, "combat_simulate_campaign", problem)
  end
  return runtime.with_status(
    TALLY.read(tally, 0), status, problem
  ), runtime.read_list(TALLY, stages, stage_count)
end

--- Makes a generator from a seed, on stream 0.
---@param seed integer
---@return gridplay.Rng
function Rng.new(seed)
  local made = ffi.new("gp_rng *[1]")
  local status = C.gp_rng_create(runtime.UINT64.check(seed, "seed"), made)
  if status ~= 0 then
    runtime.throw(status, "Rng", nil)
  end
  return handles.adopt(Rng, made, nil)
end

--- Makes a generator with a stream, a source of bits or an allocator of the caller's.
---@param def? gridplay.RngDef
---@return gridplay.Rng
function Rng.from_def(def)
  local made = ffi.new("gp_rng *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_rng_create_from_def(runtime.place(RNG_DEF, def or {}, "def"), made, problem)
  if status ~= 0 then
    runtime.throw(status, "Rng.from_def", problem)
  end
  return handles.adopt(Rng, made, nil)
end

--- Draws 32 bits.
---@return integer
function Rng:next()
  return tonumber(handles.draw(self, C.gp_rng_next, handles.receiver(self, Rng)))
end

--- Draws evenly from `low` to `high`, both included. Returns 0 if `high` is below `low`.
---@param low integer
---@param high integer
---@return integer
function Rng:range(low, high)
  return tonumber(
    handles.draw(
      self,
      C.gp_rng_range,
      handles.receiver(self, Rng),
      runtime.INT32.check(low, "low"),
      runtime.INT32.check(high, "high")
    )
  )
end

--- Draws evenly from [0, 1), in steps of 2^-53.
---@return number
function Rng:unit()
  return tonumber(handles.draw(self, C.gp_rng_unit, handles.receiver(self, Rng)))
end

--- Draws evenly from [`low`, `high`): rounding never gives `high`, unless the two are equal.
--- Returns 0 if an end is not finite, or `high` is below `low`.
---@param low number
---@param high number
---@return number
function Rng:real(low, high)
  return tonumber(
    handles.draw(
      self,
      C.gp_rng_real,
      handles.receiver(self, Rng),
      runtime.FLOAT.check(low, "low"),
      runtime.FLOAT.check(high, "high")
    )
  )
end

--- Returns true with the given `probability`, or else false. At 0 or less never, at 1 or more
--- always.
---@param probability number
---@return boolean
function Rng:chance(probability)
  return handles.draw(
    self,
    C.gp_rng_chance,
    handles.receiver(self, Rng),
    runtime.DOUBLE.check(probability, "probability")
  ) ~= 0
end

--- Rolls `count` dice, numbered from 1 to `sides`, and returns their sum. Returns 0 if either is
--- below 1, `count` is above `MAX_DICE`, or the sum might not fit.
---@param count integer
---@param sides integer
---@return integer
function Rng:dice(count, sides)
  return tonumber(
    handles.draw(
      self,
      C.gp_rng_dice,
      handles.receiver(self, Rng),
      runtime.INT32.check(count, "count"),
      runtime.INT32.check(sides, "sides")
    )
  )
end

--- Draws a direction, evenly round the circle.
---
--- Returns `direction`: Of length 1.
---@return gridplay.Vec2
function Rng:direction()
  local direction = VEC2.one()
  local status = handles.draw(self, C.gp_rng_direction, handles.receiver(self, Rng), direction)
  if status ~= 0 then
    runtime.throw(status, "Rng.direction", nil)
  end
  return VEC2.read(direction, 0)
end

--- Puts tiles, ids or indices in an evenly random order.
---@param values integer[]|ffi.cdata* Shuffled in place.
function Rng:shuffle(values)
  local raw_values, values_count = runtime.place_list(runtime.INT32, values, "values")
  local status = handles.draw(
    self, C.gp_rng_shuffle, handles.receiver(self, Rng), raw_values, values_count
  )
  if status ~= 0 then
    runtime.throw(status, "Rng.shuffle", nil)
  end
  runtime.update_list(runtime.INT32, raw_values, values_count, values)
end

--- Draws different numbers below `population`, in time that follows `pick_count`.
---
--- Returns `picks`: Gets `pick_count` numbers, in an evenly random order.
---
--- - `Status.INVALID_ARGUMENT`: `pick_count` is above `population`.
---@param population integer
---@param pick_count integer
---@return integer[]
function Rng:sample(population, pick_count)
  local picks = runtime.room_for(runtime.INT32, pick_count, "pick_count")
  local status = handles.draw(
    self,
    C.gp_rng_sample,
    handles.receiver(self, Rng),
    runtime.INT32.check(population, "population"),
    picks,
    pick_count
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Rng.sample",
      nil,
      blame.range("population", population, 0, math.huge),
      "pick_count must be from 0 to population"
    )
  end
  return runtime.read_list(runtime.INT32, picks, pick_count)
end

--- Draws an index, with a chance in proportion to its weight.
---
--- Returns `index`: Never that of a weight of 0.
---
--- - `Status.INVALID_ARGUMENT`: A weight is negative, or their sum is 0 or not finite.
---@param weights number[]|ffi.cdata*
---@return integer
function Rng:pick(weights)
  local raw_weights, weights_count = runtime.place_list(runtime.DOUBLE, weights, "weights")
  local index = runtime.INT32.one()
  local status = handles.draw(
    self, C.gp_rng_pick, handles.receiver(self, Rng), raw_weights, weights_count, index
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Rng.pick",
      nil,
      blame.range("weights", weights, 0, math.huge),
      "weights must add up to a finite number above 0"
    )
  end
  return runtime.INT32.read(index, 0)
end

--- Writes a snapshot, and draws nothing.
---@return string
function Rng:save()
  return runtime.snapshot("Rng.save", function(...)
    return C.gp_rng_save(handles.receiver(self, Rng), ...)
  end)
end

--- Replaces the generator's state and stream with a snapshot's.
---
--- - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer.
--- - `Status.INVALID_ARGUMENT`: The generator is the caller's own.
---@param bytes integer[]|boolean[]|table[]|string|ffi.cdata*
function Rng:load(bytes)
  local raw_bytes, bytes_count = runtime.place_list(runtime.UINT8, bytes, "bytes")
  local problem = ffi.new("gp_error")
  local status = handles.draw(
    self, C.gp_rng_load, handles.receiver(self, Rng), raw_bytes, bytes_count, problem
  )
  if status ~= 0 then
    runtime.throw(status, "Rng.load", problem)
  end
end

--- Makes a grid of open tiles, each of cost 1.
---
--- - `Status.TOO_LARGE`: Past `MAX_SIDE` or `MAX_TILES`.
---@param def? gridplay.GridDef
---@return gridplay.Tilegraph
function Tilegraph.grid(def)
  local made = ffi.new("gp_tilegraph *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_tilegraph_create_grid(
    runtime.place(GRID_DEF, def or {}, "def"), made, problem
  )
  if status ~= 0 then
    runtime.throw(status, "Tilegraph.grid", problem)
  end
  return handles.adopt(Tilegraph, made, nil)
end

--- Makes a grid from rows of text, or from a Moving AI `.map` file.
---
--- The legend in `def` says what each letter means. Without one, `.` is open and `#` a wall; and
--- after a Moving AI header, the letters are those of `Terrain`. The text is UTF-8, with any line
--- ending. Blank lines, trailing spaces and an even indent are skipped, unless the legend makes a
--- space a tile: then short rows are filled out with spaces.
---
--- - `Status.BAD_DATA`: The message gives the line and column.
--- - `Status.TOO_LARGE`: Past `MAX_SIDE` or `MAX_TILES`.
---@param text string
---@param def? gridplay.GridDef
---@return gridplay.Tilegraph
function Tilegraph.from_text(text, def)
  local made = ffi.new("gp_tilegraph *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_tilegraph_create_from_text(
    runtime.place(GRID_DEF, def or {}, "def"), runtime.text(text, "text"), #text, made, problem
  )
  if status ~= 0 then
    runtime.throw(status, "Tilegraph.from_text", problem)
  end
  return handles.adopt(Tilegraph, made, nil)
end

--- Makes a grid from tile ids, row by row. The legend in `def` says what each means. The top four
--- bits, where Tiled marks a flipped tile, are ignored, except in ids from -1 to -16777216.
---
--- - `Status.BAD_DATA`: The legend lacks an id. The message gives its row and column.
---@param ids integer[]|ffi.cdata*
---@param def? gridplay.GridDef
---@return gridplay.Tilegraph
function Tilegraph.from_ids(ids, def)
  ids = extras.signed_ids(ids)
  local raw_ids, ids_count = runtime.place_list(runtime.INT32, ids, "ids")
  local made = ffi.new("gp_tilegraph *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_tilegraph_create_from_ids(
    runtime.place(GRID_DEF, def or {}, "def"), raw_ids, ids_count, made, problem
  )
  if status ~= 0 then
    runtime.throw(status, "Tilegraph.from_ids", problem)
  end
  return handles.adopt(Tilegraph, made, nil)
end

--- Makes a grid from such ids as CSV, with commas, semicolons, tabs or spaces between them.
---
--- - `Status.BAD_DATA`: The message gives the line, and the column counted in cells.
---@param text string
---@param def? gridplay.GridDef
---@return gridplay.Tilegraph
function Tilegraph.from_csv(text, def)
  local made = ffi.new("gp_tilegraph *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_tilegraph_create_from_csv(
    runtime.place(GRID_DEF, def or {}, "def"), runtime.text(text, "text"), #text, made, problem
  )
  if status ~= 0 then
    runtime.throw(status, "Tilegraph.from_csv", problem)
  end
  return handles.adopt(Tilegraph, made, nil)
end

--- Makes a tile of each position, in order, and links them. A step along a link costs 1.
---
--- Links lead both ways, so where two blocks want the same side of a third, the nearer gets it.
--- Of two as near, the earlier does.
---
--- - `Status.TOO_LARGE`: Past `MAX_TILES` or `MAX_CLUSTER`.
---@param positions gridplay.Vec3[]|ffi.cdata* In world units, within 1e9 of 0.
---@param def? gridplay.LinkingDef
---@return gridplay.Tilegraph
function Tilegraph.from_positions(positions, def)
  local raw_positions, positions_count = runtime.place_list(VEC3, positions, "positions")
  local made = ffi.new("gp_tilegraph *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_tilegraph_create_from_positions(
    runtime.place(LINKING_DEF, def or {}, "def"), raw_positions, positions_count, made, problem
  )
  if status ~= 0 then
    runtime.throw(status, "Tilegraph.from_positions", problem)
  end
  return handles.adopt(Tilegraph, made, nil)
end

--- Returns the number of tiles.
---@return integer
function Tilegraph:tile_count()
  return tonumber(C.gp_tilegraph_tile_count(handles.receiver(self, Tilegraph)))
end

--- Returns the number of columns, or 0 if the graph is not a grid.
---@return integer
function Tilegraph:width()
  return tonumber(C.gp_tilegraph_width(handles.receiver(self, Tilegraph)))
end

--- Returns the number of rows, or 0 if the graph is not a grid.
---@return integer
function Tilegraph:height()
  return tonumber(C.gp_tilegraph_height(handles.receiver(self, Tilegraph)))
end

--- Returns the tile in a column and a row, or `NO_TILE` off the grid.
---@param column integer
---@param row integer
---@return integer
function Tilegraph:tile_at(column, row)
  return tonumber(
    C.gp_tilegraph_tile_at(
      handles.receiver(self, Tilegraph),
      runtime.INT32.check(column, "column"),
      runtime.INT32.check(row, "row")
    )
  )
end

--- Finds where a tile is in the world.
---
--- Returns `position`: The tile's centre, in world units.
---@param tile integer
---@return gridplay.Vec3
function Tilegraph:position(tile)
  local position = VEC3.one()
  local status = C.gp_tilegraph_position(
    handles.receiver(self, Tilegraph), runtime.INT32.check(tile, "tile"), position
  )
  if status ~= 0 then
    runtime.throw(status, "Tilegraph.position", nil, blame.tile(self, "tile", tile))
  end
  return VEC3.read(position, 0)
end

--- Returns the tile under a point of the world, or `NO_TILE`. On a grid, height is ignored. Among
--- linked blocks it is the first one below the point, however far; or else the nearest within the
--- linking distance.
---@param position gridplay.Vec3
---@return integer
function Tilegraph:locate(position)
  return tonumber(
    C.gp_tilegraph_locate(
      handles.receiver(self, Tilegraph), runtime.place(VEC3, position, "position")
    )
  )
end

--- Returns where one step in a `Direction` leads, or `NO_TILE` if it is barred.
---@param tile integer
---@param direction gridplay.Direction
---@return integer
function Tilegraph:neighbour(tile, direction)
  return tonumber(
    C.gp_tilegraph_neighbour(
      handles.receiver(self, Tilegraph),
      runtime.INT32.check(tile, "tile"),
      runtime.INT32.check(direction, "direction")
    )
  )
end

--- Returns true if one step leads from `from` to `to`, by any link, with both open; or else
--- false.
---@param from integer
---@param to integer
---@return boolean
function Tilegraph:can_step(from, to)
  return C.gp_tilegraph_can_step(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(from, "from"),
    runtime.INT32.check(to, "to")
  ) ~= 0
end

--- Returns true if the tile is solid, or else false.
---@param tile integer
---@return boolean
function Tilegraph:is_solid(tile)
  return C.gp_tilegraph_is_solid(
    handles.receiver(self, Tilegraph), runtime.INT32.check(tile, "tile")
  ) ~= 0
end

--- Returns true if the tile is opaque, or else false.
---@param tile integer
---@return boolean
function Tilegraph:is_opaque(tile)
  return C.gp_tilegraph_is_opaque(
    handles.receiver(self, Tilegraph), runtime.INT32.check(tile, "tile")
  ) ~= 0
end

--- Returns the cost of entering the tile, or 0 if there is no such tile.
---@param tile integer
---@return integer
function Tilegraph:cost(tile)
  return tonumber(
    C.gp_tilegraph_cost(handles.receiver(self, Tilegraph), runtime.INT32.check(tile, "tile"))
  )
end

--- Returns what a `Layer` holds for a tile, or 0 if there is no such tile.
---@param layer gridplay.Layer
---@param tile integer
---@return integer
function Tilegraph:value(layer, tile)
  return tonumber(
    C.gp_tilegraph_value(
      handles.receiver(self, Tilegraph),
      runtime.INT32.check(layer, "layer"),
      runtime.INT32.check(tile, "tile")
    )
  )
end

--- Returns the lowest tile from `first` on for which a `Layer` holds `value`, or `NO_TILE`. To
--- find them all, start at 0 and go on from each result plus 1.
---@param layer gridplay.Layer
---@param value integer
---@param first integer
---@return integer
function Tilegraph:find(layer, value, first)
  return tonumber(
    C.gp_tilegraph_find(
      handles.receiver(self, Tilegraph),
      runtime.INT32.check(layer, "layer"),
      runtime.INT32.check(value, "value"),
      runtime.INT32.check(first, "first")
    )
  )
end

--- Makes a tile a wall, which is solid and opaque, or with false open and clear.
---@param tile integer
---@param wall boolean
function Tilegraph:set_wall(tile, wall)
  local status = C.gp_tilegraph_set_wall(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(tile, "tile"),
    runtime.FLAG.check(wall, "wall")
  )
  if status ~= 0 then
    runtime.throw(
      status, "Tilegraph.set_wall", nil, blame.view(self), blame.tile(self, "tile", tile)
    )
  end
end

--- Makes a tile solid, or with false open. Whether it can be seen through does not change.
---@param tile integer
---@param solid boolean
function Tilegraph:set_solid(tile, solid)
  local status = C.gp_tilegraph_set_solid(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(tile, "tile"),
    runtime.FLAG.check(solid, "solid")
  )
  if status ~= 0 then
    runtime.throw(
      status, "Tilegraph.set_solid", nil, blame.view(self), blame.tile(self, "tile", tile)
    )
  end
end

--- Makes a tile opaque, or with false clear.
---@param tile integer
---@param opaque boolean
function Tilegraph:set_opaque(tile, opaque)
  local status = C.gp_tilegraph_set_opaque(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(tile, "tile"),
    runtime.FLAG.check(opaque, "opaque")
  )
  if status ~= 0 then
    runtime.throw(
      status, "Tilegraph.set_opaque", nil, blame.view(self), blame.tile(self, "tile", tile)
    )
  end
end

--- Sets the cost of entering a tile, from 1 to `MAX_COST`.
---@param tile integer
---@param cost integer
function Tilegraph:set_cost(tile, cost)
  local status = C.gp_tilegraph_set_cost(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(tile, "tile"),
    runtime.INT32.check(cost, "cost")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Tilegraph.set_cost",
      nil,
      blame.view(self),
      blame.tile(self, "tile", tile),
      blame.range("cost", cost, 1, gridplay.MAX_COST)
    )
  end
end

--- Sets what a `Layer` holds for a tile, such as its terrain.
---@param layer gridplay.Layer
---@param tile integer
---@param value integer
function Tilegraph:set_value(layer, tile, value)
  local status = C.gp_tilegraph_set_value(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(layer, "layer"),
    runtime.INT32.check(tile, "tile"),
    runtime.INT32.check(value, "value")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Tilegraph.set_value",
      nil,
      blame.view(self),
      blame.tile(self, "tile", tile),
      blame.range("layer", layer, 0, 5),
      "value must be from 0 to 255, or from 1 for a cost"
    )
  end
end

--- Puts a thin wall between two tiles that share a side, or with false takes it away. It cuts
--- their links both ways, and on a grid blocks sight.
---@param tile integer
---@param other integer
---@param wall boolean
function Tilegraph:set_thin_wall(tile, other, wall)
  local status = C.gp_tilegraph_set_thin_wall(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(tile, "tile"),
    runtime.INT32.check(other, "other"),
    runtime.FLAG.check(wall, "wall")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Tilegraph.set_thin_wall",
      nil,
      blame.view(self),
      blame.tile(self, "tile", tile),
      blame.tile(self, "other", other),
      "other must share a side with tile"
    )
  end
end

--- Makes, or with false cuts, the link that leads one way from `from` to `to`.
---
--- Between neighbours, cut one way for a ledge and both ways for a fence. A diagonal step treats
--- a cut beside it as a corner, and never crosses an unbroken line of cuts. Between any other two
--- tiles this is an *extra link* (a ladder, a teleporter), which counts as one straight step.
--- Links do not affect sight.
---
--- - `Status.TOO_LARGE`: Past `MAX_EXTRA_LINKS`.
---@param from integer
---@param to integer
---@param linked boolean
function Tilegraph:set_link(from, to, linked)
  local status = C.gp_tilegraph_set_link(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(from, "from"),
    runtime.INT32.check(to, "to"),
    runtime.FLAG.check(linked, "linked")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Tilegraph.set_link",
      nil,
      blame.view(self),
      blame.tile(self, "from", from),
      blame.tile(self, "to", to),
      "to must not be from, nor pass gridplay.MAX_EXTRA_LINKS links on a tile"
    )
  end
end

--- Returns a whole `Layer`, by tile.
---@param layer gridplay.Layer
---@return integer[]
function Tilegraph:layer(layer)
  local count = runtime.INT32.one()
  local array = C.gp_tilegraph_layer(
    handles.receiver(self, Tilegraph), runtime.INT32.check(layer, "layer"), count
  )
  return runtime.read_list(runtime.UINT8, array, count[0])
end

--- Copies `layer()` to the start of `into`, and returns how many items that is.
---@param layer gridplay.Layer
---@param into ffi.cdata* From `ffi.new("uint8_t[?]", n)`. It counts from 0.
---@return integer
function Tilegraph:layer_into(layer, into)
  local count = runtime.INT32.one()
  local array = C.gp_tilegraph_layer(
    handles.receiver(self, Tilegraph), runtime.INT32.check(layer, "layer"), count
  )
  return runtime.copy(runtime.UINT8, array, count[0], into)
end

--- Replaces a whole `Layer`. `value_count` must be the number of tiles.
---@param layer gridplay.Layer
---@param values integer[]|boolean[]|table[]|string|ffi.cdata*
function Tilegraph:set_layer(layer, values)
  values = extras.flat_layer(values, self:width())
  local raw_values, values_count = runtime.place_list(runtime.UINT8, values, "values")
  local status = C.gp_tilegraph_set_layer(
    handles.receiver(self, Tilegraph), runtime.INT32.check(layer, "layer"), raw_values, values_count
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Tilegraph.set_layer",
      nil,
      blame.view(self),
      blame.layer(self, "values", values),
      blame.range("layer", layer, 0, 5),
      "values must be from 1 to gridplay.MAX_COST for costs"
    )
  end
end

--- Writes a snapshot.
---@return string
function Tilegraph:save()
  return runtime.snapshot("Tilegraph.save", function(...)
    return C.gp_tilegraph_save(handles.receiver(self, Tilegraph), ...)
  end)
end

--- Replaces the whole graph with a snapshot's. Load a graph before the crowds that stand on it.
--- Where the layout is the same, what differs arrives as edits, so a rollback is cheap.
---
--- - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer.
--- - `Status.INVALID_ARGUMENT`: Handles are made on `graph`, and the snapshot has another size,
--- shape or place in the world, or another size for a profile whose view has been used.
---@param bytes integer[]|boolean[]|table[]|string|ffi.cdata*
function Tilegraph:load(bytes)
  local raw_bytes, bytes_count = runtime.place_list(runtime.UINT8, bytes, "bytes")
  local problem = ffi.new("gp_error")
  local status = handles.load_level(self, function()
    return C.gp_tilegraph_load(handles.receiver(self, Tilegraph), raw_bytes, bytes_count, problem)
  end)
  if status ~= 0 then
    runtime.throw(status, "Tilegraph.load", problem)
  end
end

--- Returns a tile's column, or -1 if it is no tile of a grid.
---@param tile integer
---@return integer
function Tilegraph:column(tile)
  return tonumber(
    C.gp_tilegraph_column(handles.receiver(self, Tilegraph), runtime.INT32.check(tile, "tile"))
  )
end

--- Returns a tile's row, or -1 if it is no tile of a grid.
---@param tile integer
---@return integer
function Tilegraph:row(tile)
  return tonumber(
    C.gp_tilegraph_row(handles.receiver(self, Tilegraph), runtime.INT32.check(tile, "tile"))
  )
end

--- Returns the fewest steps between two tiles were the grid all open, or -1 if they are no tiles
--- of a grid. It is the Manhattan, Chebyshev or hex distance, across a seam if that is shorter.
---@param from integer
---@param to integer
---@return integer
function Tilegraph:steps(from, to)
  return tonumber(
    C.gp_tilegraph_steps(
      handles.receiver(self, Tilegraph),
      runtime.INT32.check(from, "from"),
      runtime.INT32.check(to, "to")
    )
  )
end

--- Lists the tiles of a grid that are from `min_steps` to `max_steps` from `centre`, as
--- `Tilegraph.steps` counts, lowest first. For a ring, make the two the same.
---@param centre integer
---@param min_steps integer
---@param max_steps integer
---@return integer[]
function Tilegraph:within(centre, min_steps, max_steps)
  local count, tiles = runtime.INT32.one(), nil
  C.gp_tilegraph_within(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(centre, "centre"),
    runtime.INT32.check(min_steps, "min_steps"),
    runtime.INT32.check(max_steps, "max_steps"),
    tiles,
    count[0],
    count
  )
  tiles = runtime.INT32.array(count[0])
  local status = C.gp_tilegraph_within(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(centre, "centre"),
    runtime.INT32.check(min_steps, "min_steps"),
    runtime.INT32.check(max_steps, "max_steps"),
    tiles,
    count[0],
    count
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Tilegraph.within",
      nil,
      blame.tile(self, "centre", centre),
      blame.range("min_steps", min_steps, 0, math.huge),
      "max_steps must be at least min_steps, on a grid"
    )
  end
  return runtime.read_list(runtime.INT32, tiles, count[0])
end

--- Returns `Tilegraph.steps` between the nearest tiles of two units, each given by its north-west
--- tile and its profile's `size`: 0 if they overlap, 1 if they touch, and -1 for a bad argument.
---@param from integer
---@param from_size integer
---@param to integer
---@param to_size integer
---@return integer
function Tilegraph:unit_steps(from, from_size, to, to_size)
  return tonumber(
    C.gp_tilegraph_unit_steps(
      handles.receiver(self, Tilegraph),
      runtime.INT32.check(from, "from"),
      runtime.INT32.check(from_size, "from_size"),
      runtime.INT32.check(to, "to"),
      runtime.INT32.check(to_size, "to_size")
    )
  )
end

--- Lists the tiles on which a unit of `size` would be from `min_steps` to `max_steps` from the
--- unit on `centre`, as `Tilegraph.unit_steps` counts, lowest first. At 0 steps they are those
--- that it must `avoid`, or with a size of 1 the other's footprint; at 1, a zone of control.
---@param centre integer
---@param centre_size integer
---@param size integer
---@param min_steps integer
---@param max_steps integer
---@return integer[]
function Tilegraph:unit_within(centre, centre_size, size, min_steps, max_steps)
  local count, tiles = runtime.INT32.one(), nil
  C.gp_tilegraph_unit_within(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(centre, "centre"),
    runtime.INT32.check(centre_size, "centre_size"),
    runtime.INT32.check(size, "size"),
    runtime.INT32.check(min_steps, "min_steps"),
    runtime.INT32.check(max_steps, "max_steps"),
    tiles,
    count[0],
    count
  )
  tiles = runtime.INT32.array(count[0])
  local status = C.gp_tilegraph_unit_within(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(centre, "centre"),
    runtime.INT32.check(centre_size, "centre_size"),
    runtime.INT32.check(size, "size"),
    runtime.INT32.check(min_steps, "min_steps"),
    runtime.INT32.check(max_steps, "max_steps"),
    tiles,
    count[0],
    count
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Tilegraph.unit_within",
      nil,
      blame.tile(self, "centre", centre),
      blame.range("centre_size", centre_size, 1, gridplay.MAX_UNIT_SIZE),
      blame.range("size", size, 1, gridplay.MAX_UNIT_SIZE),
      blame.range("min_steps", min_steps, 0, math.huge),
      "max_steps must be at least min_steps, on a grid; sizes must be 1 on hexes"
    )
  end
  return runtime.read_list(runtime.INT32, tiles, count[0])
end

--- Adds a profile. It takes no memory for each tile until its view is used.
---
--- Returns `profile`: Its number: 1 for the first, and so on. 0 on failure.
---
--- - `Status.TOO_LARGE`: Past `MAX_PROFILES`.
---@param def? gridplay.ProfileDef
---@return integer
function Tilegraph:add_profile(def)
  local profile = runtime.INT32.one()
  local problem = ffi.new("gp_error")
  local status = C.gp_tilegraph_add_profile(
    handles.receiver(self, Tilegraph),
    runtime.place(PROFILE_DEF, def or {}, "def"),
    profile,
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "Tilegraph.add_profile", problem)
  end
  return runtime.INT32.read(profile, 0)
end

--- Returns a profile's view, or nil if there is no such profile or memory runs out.
---
--- It refuses edits, saves and loads. Its solid tiles are those where the unit cannot stand, and
--- its positions are of the unit's centre. The first call for a profile allocates, and for
--- threads counts as an edit.
---@param profile integer
---@return gridplay.Tilegraph
function Tilegraph:view(profile)
  local loan = handles.lend(self, Tilegraph, function()
    return C.gp_tilegraph_view(
      handles.receiver(self, Tilegraph), runtime.INT32.check(profile, "profile")
    )
  end)
  if not loan then
    runtime.throw(-1, "Tilegraph.view", nil, "there is no profile " .. profile)
  end
  return loan
end

--- Returns true if nothing opaque stands between two tiles, or else false. The same both ways.
---@param from integer
---@param to integer
---@return boolean
function Tilegraph:sight_is_clear(from, to)
  return C.gp_sight_is_clear(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(from, "from"),
    runtime.INT32.check(to, "to")
  ) ~= 0
end

--- Lists the tiles of a line of fire, by the rule of `Tilegraph.sight_is_clear`, with both ends.
--- Each touches the one before. Among blocks there are only the ends.
---
--- - `Status.PARTIAL`: The line is blocked. It ends on the opaque tile that stops it, or before
--- the thin wall.
---@param from integer
---@param to integer
---@return integer[]
---@return gridplay.Status
function Tilegraph:sight_line(from, to)
  local count, tiles = runtime.INT32.one(), nil
  C.gp_sight_line(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(from, "from"),
    runtime.INT32.check(to, "to"),
    tiles,
    count[0],
    count
  )
  tiles = runtime.INT32.array(count[0])
  local status = C.gp_sight_line(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(from, "from"),
    runtime.INT32.check(to, "to"),
    tiles,
    count[0],
    count
  )
  if status < 0 then
    runtime.throw(
      status,
      "Tilegraph.sight_line",
      nil,
      blame.tile(self, "from", from),
      blame.tile(self, "to", to)
    )
  end
  return runtime.read_list(runtime.INT32, tiles, count[0]), status
end

--- Returns true if `target` is in the field of view of `viewer`, or else false, at the cost of
--- one line.
---@param viewer integer
---@param target integer
---@param options? gridplay.SightOptions nil for the defaults.
---@return boolean
function Tilegraph:sight_can_see(viewer, target, options)
  return C.gp_sight_can_see(
    handles.receiver(self, Tilegraph),
    runtime.INT32.check(viewer, "viewer"),
    runtime.INT32.check(target, "target"),
    options and runtime.place(SIGHT_OPTIONS, options, "options")
  ) ~= 0
end

--- Makes an empty arena with no grid. After this, only `Arena.load` allocates.
---
--- - `Status.TOO_LARGE`: Past `MAX_CROWD`.
---@param def? gridplay.ArenaDef
---@return gridplay.Arena
function Arena.new(def)
  local made = ffi.new("gp_arena *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_arena_create(runtime.place(ARENA_DEF, def or {}, "def"), made, problem)
  if status ~= 0 then
    runtime.throw(status, "Arena", problem)
  end
  return handles.adopt(Arena, made, nil)
end

--- Makes an empty arena that is a square grid's whole area, and whose solid tiles, thin walls and
--- fences are walls too. Its x and y are the two coordinates of the grid's plane, and the corners
--- in `def` are not read. Bodies cross the seams of a grid that wraps. A view gives its profile's
--- walls.
---
--- It follows edits. A body that is added in a wall goes to the nearest place that has room for
--- it, and so, in the next step, does one that an edit has buried.
---
--- - `Status.TOO_LARGE`: Past `MAX_CROWD`.
---@param graph gridplay.Tilegraph Is kept alive. It has no hexes, blocks or isometric tiles, nor a
---  large profile.
---@param def? gridplay.ArenaDef
---@return gridplay.Arena
function Arena.on(graph, def)
  local made = ffi.new("gp_arena *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_arena_create_on(
    handles.address_of(graph, Tilegraph, "graph"),
    runtime.place(ARENA_DEF, def or {}, "def"),
    made,
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "Arena.on", problem)
  end
  return handles.adopt(Arena, made, graph)
end

--- Moves the walls of an arena that has no grid. Bodies that are left outside are brought in at
--- once, and do not turn.
---@param min gridplay.Vec2
---@param max gridplay.Vec2
function Arena:resize(min, max)
  local status = C.gp_arena_resize(
    handles.receiver(self, Arena), runtime.place(VEC2, min, "min"), runtime.place(VEC2, max, "max")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Arena.resize",
      nil,
      blame.point("min", min, 1000000000.0),
      blame.point("max", max, 1000000000.0),
      "max must be at least min on each axis, in an arena that has no grid"
    )
  end
end

--- Adds a body, in the last row.
---
--- Returns `id`: The new body's, or `NO_ID` if the call fails.
---
--- - `Status.TOO_LARGE`: The arena is at its capacity.
---@param rng? gridplay.Rng
---@param def? gridplay.BodyDef
---@return integer
function Arena:add(rng, def)
  local id = runtime.INT32.one()
  local problem = ffi.new("gp_error")
  local status = handles.draw(
    rng,
    C.gp_arena_add,
    handles.receiver(self, Arena),
    runtime.place(BODY_DEF, def or {}, "def"),
    rng and handles.address_of(rng, Rng, "rng"),
    id,
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "Arena.add", problem)
  end
  return runtime.INT32.read(id, 0)
end

--- Removes a body. The last row takes its place.
---@param id integer
function Arena:remove(id)
  local status = C.gp_arena_remove(handles.receiver(self, Arena), runtime.INT32.check(id, "id"))
  if status ~= 0 then
    runtime.throw(status, "Arena.remove", nil, blame.id(self, "id", id))
  end
end

--- Sets a body's speed, in world units per second. It keeps its direction, even at 0.
---@param id integer
---@param speed number
function Arena:set_speed(id, speed)
  local status = C.gp_arena_set_speed(
    handles.receiver(self, Arena),
    runtime.INT32.check(id, "id"),
    runtime.FLOAT.check(speed, "speed")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Arena.set_speed",
      nil,
      blame.id(self, "id", id),
      blame.range("speed", speed, 0, 1000000000)
    )
  end
end

--- Turns a body, which keeps its speed. `direction` has any length but 0.
---@param id integer
---@param direction gridplay.Vec2
function Arena:set_direction(id, direction)
  local status = C.gp_arena_set_direction(
    handles.receiver(self, Arena),
    runtime.INT32.check(id, "id"),
    runtime.place(VEC2, direction, "direction")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Arena.set_direction",
      nil,
      blame.id(self, "id", id),
      "direction must be finite, and not 0, 0"
    )
  end
end

--- Moves every body on by any number of `seconds`, from 0. With no grid, that may be through any
--- number of bounces.
---
--- - `Status.TOO_LARGE`: On a grid, a body would pass `MAX_BOUNCES`: take shorter steps.
---@param seconds number
function Arena:step(seconds)
  local status = C.gp_arena_step(
    handles.receiver(self, Arena), runtime.DOUBLE.check(seconds, "seconds")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Arena.step",
      nil,
      blame.range("seconds", seconds, 0, math.huge),
      "seconds must be finite, and on a grid make at most gridplay.MAX_BOUNCES bounces"
    )
  end
end

--- Finds where a body is.
---
--- Returns `position`: The box's minimum corner.
---@param id integer
---@return gridplay.Vec2
function Arena:position(id)
  local position = VEC2.one()
  local status = C.gp_arena_position(
    handles.receiver(self, Arena), runtime.INT32.check(id, "id"), position
  )
  if status ~= 0 then
    runtime.throw(status, "Arena.position", nil, blame.id(self, "id", id))
  end
  return VEC2.read(position, 0)
end

--- Reads all about one body.
---@param id integer
---@return gridplay.Body
function Arena:get(id)
  local body = BODY.one()
  local status = C.gp_arena_get(handles.receiver(self, Arena), runtime.INT32.check(id, "id"), body)
  if status ~= 0 then
    runtime.throw(status, "Arena.get", nil, blame.id(self, "id", id))
  end
  return BODY.read(body, 0)
end

--- Reads all about every body.
---
--- Returns `rows`: Gets a copy of each, by row.
---@return gridplay.Body[]
function Arena:get_all()
  local row_count = self:count()
  local rows = BODY.array(row_count)
  local status = C.gp_arena_get_all(handles.receiver(self, Arena), rows, row_count)
  if status ~= 0 then
    runtime.throw(status, "Arena.get_all", nil)
  end
  return runtime.read_list(BODY, rows, row_count)
end

--- Copies `get_all()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("gp_body[?]", n)`. It counts from 0.
---@return integer
function Arena:get_all_into(into)
  local row_count = self:count()
  local status = C.gp_arena_get_all(
    handles.receiver(self, Arena), runtime.checked_room(BODY, row_count, into), row_count
  )
  if status ~= 0 then
    runtime.throw(status, "Arena.get_all", nil)
  end
  return row_count
end

--- Returns the body whose box holds `point`, edges included, or `NO_ID`. Of several it is the one
--- in the last row, which is on top if they are drawn in order.
---@param point gridplay.Vec2
---@return integer
function Arena:body_at(point)
  return tonumber(
    C.gp_arena_body_at(handles.receiver(self, Arena), runtime.place(VEC2, point, "point"))
  )
end

--- Returns each body's id, by row.
---@return integer[]
function Arena:ids()
  local count = runtime.INT32.one()
  local array = C.gp_arena_ids(handles.receiver(self, Arena), count)
  return runtime.read_list(runtime.INT32, array, count[0])
end

--- Copies `ids()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("int32_t[?]", n)`. It counts from 0.
---@return integer
function Arena:ids_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_arena_ids(handles.receiver(self, Arena), count)
  return runtime.copy(runtime.INT32, array, count[0], into)
end

--- Returns each box's minimum corner, by row, on the terms of `Arena.ids`.
---@return gridplay.Vec2[]
function Arena:positions()
  local count = runtime.INT32.one()
  local array = C.gp_arena_positions(handles.receiver(self, Arena), count)
  return runtime.read_list(VEC2, array, count[0])
end

--- Copies `positions()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("gp_vec2[?]", n)`. It counts from 0.
---@return integer
function Arena:positions_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_arena_positions(handles.receiver(self, Arena), count)
  return runtime.copy(VEC2, array, count[0], into)
end

--- Returns an event for each body that bounced in the last step, in the order of their rows. On a
--- grid a body has one for each tile, in the order of its hits, and a slide has one only as it
--- starts.
---@return gridplay.BounceEvent[]
function Arena:events()
  local count = runtime.INT32.one()
  local array = C.gp_arena_events(handles.receiver(self, Arena), count)
  return runtime.read_list(BOUNCE_EVENT, array, count[0])
end

--- Copies `events()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("gp_bounce_event[?]", n)`. It counts from 0.
---@return integer
function Arena:events_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_arena_events(handles.receiver(self, Arena), count)
  return runtime.copy(BOUNCE_EVENT, array, count[0], into)
end

--- Writes a snapshot. Events are no part of it.
---@return string
function Arena:save()
  return runtime.snapshot("Arena.save", function(...)
    return C.gp_arena_save(handles.receiver(self, Arena), ...)
  end)
end

--- Replaces the walls, the capacity and the bodies with a snapshot's. Ids survive. A snapshot of
--- an arena on a grid loads into one on a grid of that size; the graph has its own.
---
--- - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer.
---@param bytes integer[]|boolean[]|table[]|string|ffi.cdata*
function Arena:load(bytes)
  local raw_bytes, bytes_count = runtime.place_list(runtime.UINT8, bytes, "bytes")
  local problem = ffi.new("gp_error")
  local status = C.gp_arena_load(handles.receiver(self, Arena), raw_bytes, bytes_count, problem)
  if status ~= 0 then
    runtime.throw(status, "Arena.load", problem)
  end
end

--- Returns how many rows there are.
---@return integer
function Arena:count()
  local count = runtime.INT32.one()
  C.gp_arena_ids(handles.receiver(self, Arena), count)
  return count[0]
end

--- Returns how many events there are.
---@return integer
function Arena:event_count()
  local count = runtime.INT32.one()
  C.gp_arena_events(handles.receiver(self, Arena), count)
  return count[0]
end

--- Makes an empty crowd on `graph`.
---
--- - `Status.TOO_LARGE`: The capacity is past `MAX_CROWD`.
---@param graph gridplay.Tilegraph
---@param def? gridplay.WalkersDef
---@return gridplay.Walkers
function Walkers.new(graph, def)
  local made = ffi.new("gp_walkers *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_walkers_create(
    handles.address_of(graph, Tilegraph, "graph"),
    runtime.place(WALKERS_DEF, def or {}, "def"),
    made,
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "Walkers", problem)
  end
  return handles.adopt(Walkers, made, graph)
end

--- Adds a walker, with no order.
---
--- Returns `id`: Names it until it is removed; `NO_ID` if it was not added.
---
--- - `Status.START_BLOCKED`: Its tile is solid, so it was not added.
--- - `Status.TOO_LARGE`: The crowd is full.
---@param def? gridplay.WalkerDef
---@return integer?
---@return string? why_not
---@return gridplay.Status?
function Walkers:add(def)
  local id = runtime.INT32.one()
  local problem = ffi.new("gp_error")
  local status = C.gp_walkers_add(
    handles.receiver(self, Walkers), runtime.place(WALKER_DEF, def or {}, "def"), id, problem
  )
  if status < 0 then
    runtime.throw(status, "Walkers.add", problem)
  end
  if status ~= 0 then
    return nil, runtime.describe(status, problem), status
  end
  return runtime.INT32.read(id, 0)
end

--- Removes any member. The events of the last step stay as they are.
---@param id integer
function Walkers:remove(id)
  local status = C.gp_walkers_remove(handles.receiver(self, Walkers), runtime.INT32.check(id, "id"))
  if status ~= 0 then
    runtime.throw(status, "Walkers.remove", nil, blame.id(self, "id", id))
  end
end

--- Advances every member by `seconds`, or in a turn-based crowd by that many turns: chasers and
--- guards too. Edits to the graph take effect here, even in a step of 0 seconds.
---
--- - `Status.TOO_LARGE`: Past `MAX_STEP_SECONDS`, or a walker with an order is fast enough to
--- pass more than `MAX_STEP_TILES`.
---@param seconds number
function Walkers:step(seconds)
  local status = C.gp_walkers_step(
    handles.receiver(self, Walkers), runtime.DOUBLE.check(seconds, "seconds")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Walkers.step",
      nil,
      blame.range("seconds", seconds, 0, gridplay.MAX_STEP_SECONDS),
      "seconds must be so few that nobody passes over gridplay.MAX_STEP_TILES tiles in one step"
    )
  end
end

--- Returns the events of the last step, in order of time and then of id.
---@return gridplay.WalkEvent[]
function Walkers:events()
  local count = runtime.INT32.one()
  local array = C.gp_walkers_events(handles.receiver(self, Walkers), count)
  return runtime.read_list(WALK_EVENT, array, count[0])
end

--- Copies `events()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("gp_walk_event[?]", n)`. It counts from 0.
---@return integer
function Walkers:events_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_walkers_events(handles.receiver(self, Walkers), count)
  return runtime.copy(WALK_EVENT, array, count[0], into)
end

--- Finds where a walker is.
---
--- Returns `position`: In world units, with the height of its hop.
---@param id integer
---@return gridplay.Vec3
function Walkers:position(id)
  local position = VEC3.one()
  local status = C.gp_walkers_position(
    handles.receiver(self, Walkers), runtime.INT32.check(id, "id"), position
  )
  if status ~= 0 then
    runtime.throw(status, "Walkers.position", nil, blame.id(self, "id", id))
  end
  return VEC3.read(position, 0)
end

--- Returns every position, by row.
---@return gridplay.Vec3[]
function Walkers:positions()
  local count = runtime.INT32.one()
  local array = C.gp_walkers_positions(handles.receiver(self, Walkers), count)
  return runtime.read_list(VEC3, array, count[0])
end

--- Copies `positions()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("gp_vec3[?]", n)`. It counts from 0.
---@return integer
function Walkers:positions_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_walkers_positions(handles.receiver(self, Walkers), count)
  return runtime.copy(VEC3, array, count[0], into)
end

--- Returns every id, by row.
---@return integer[]
function Walkers:ids()
  local count = runtime.INT32.one()
  local array = C.gp_walkers_ids(handles.receiver(self, Walkers), count)
  return runtime.read_list(runtime.INT32, array, count[0])
end

--- Copies `ids()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("int32_t[?]", n)`. It counts from 0.
---@return integer
function Walkers:ids_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_walkers_ids(handles.receiver(self, Walkers), count)
  return runtime.copy(runtime.INT32, array, count[0], into)
end

--- Returns the tile under every walker, by row: the nearer end of its step, or the way out for
--- one that is in a wall. They suit a path's `avoid` list and the `sources` of
--- `Pathfinder.check_if_solid`, but they include every guard and tower, and of a large unit only
--- its north-west tile: for the rest see `Tilegraph.unit_within`.
---@return integer[]
function Walkers:tiles()
  local count = runtime.INT32.one()
  local array = C.gp_walkers_tiles(handles.receiver(self, Walkers), count)
  return runtime.read_list(runtime.INT32, array, count[0])
end

--- Copies `tiles()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("int32_t[?]", n)`. It counts from 0.
---@return integer
function Walkers:tiles_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_walkers_tiles(handles.receiver(self, Walkers), count)
  return runtime.copy(runtime.INT32, array, count[0], into)
end

--- Returns the ids of those who are on a tile, lowest first: by the nearer end of their step, and
--- a large unit on each tile that it covers.
---@param tile integer
---@return integer[]
function Walkers:on_tile(tile)
  local count = runtime.INT32.one()
  local array = C.gp_walkers_on_tile(
    handles.receiver(self, Walkers), runtime.INT32.check(tile, "tile"), count
  )
  return runtime.read_list(runtime.INT32, array, count[0])
end

--- Copies `on_tile()` to the start of `into`, and returns how many items that is.
---@param tile integer
---@param into ffi.cdata* From `ffi.new("int32_t[?]", n)`. It counts from 0.
---@return integer
function Walkers:on_tile_into(tile, into)
  local count = runtime.INT32.one()
  local array = C.gp_walkers_on_tile(
    handles.receiver(self, Walkers), runtime.INT32.check(tile, "tile"), count
  )
  return runtime.copy(runtime.INT32, array, count[0], into)
end

--- Returns the ids of those within `radius` of a point along the ground, edge included: nearest
--- first, and of equals the lowest. The cost follows the answer, not the crowd.
---@param centre gridplay.Vec3
---@param radius number
---@return integer[]
function Walkers:within(centre, radius)
  local count = runtime.INT32.one()
  local array = C.gp_walkers_within(
    handles.receiver(self, Walkers),
    runtime.place(VEC3, centre, "centre"),
    runtime.FLOAT.check(radius, "radius"),
    count
  )
  return runtime.read_list(runtime.INT32, array, count[0])
end

--- Copies `within()` to the start of `into`, and returns how many items that is.
---@param centre gridplay.Vec3
---@param radius number
---@param into ffi.cdata* From `ffi.new("int32_t[?]", n)`. It counts from 0.
---@return integer
function Walkers:within_into(centre, radius, into)
  local count = runtime.INT32.one()
  local array = C.gp_walkers_within(
    handles.receiver(self, Walkers),
    runtime.place(VEC3, centre, "centre"),
    runtime.FLOAT.check(radius, "radius"),
    count
  )
  return runtime.copy(runtime.INT32, array, count[0], into)
end

--- Reads all about one walker.
---@param id integer
---@return gridplay.Walker
function Walkers:get(id)
  local walker = WALKER.one()
  local status = C.gp_walkers_get(
    handles.receiver(self, Walkers), runtime.INT32.check(id, "id"), walker
  )
  if status ~= 0 then
    runtime.throw(status, "Walkers.get", nil, blame.id(self, "id", id))
  end
  return WALKER.read(walker, 0)
end

--- Reads all about every walker.
---
--- Returns `rows`: Gets a copy of each, by row.
---@return gridplay.Walker[]
function Walkers:get_all()
  local row_count = self:count()
  local rows = WALKER.array(row_count)
  local status = C.gp_walkers_get_all(handles.receiver(self, Walkers), rows, row_count)
  if status ~= 0 then
    runtime.throw(status, "Walkers.get_all", nil)
  end
  return runtime.read_list(WALKER, rows, row_count)
end

--- Copies `get_all()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("gp_walker[?]", n)`. It counts from 0.
---@return integer
function Walkers:get_all_into(into)
  local row_count = self:count()
  local status = C.gp_walkers_get_all(
    handles.receiver(self, Walkers), runtime.checked_room(WALKER, row_count, into), row_count
  )
  if status ~= 0 then
    runtime.throw(status, "Walkers.get_all", nil)
  end
  return row_count
end

--- Writes a snapshot, without the events, the graph, or the chases and patrols made on the crowd.
---@return string
function Walkers:save()
  return runtime.snapshot("Walkers.save", function(...)
    return C.gp_walkers_save(handles.receiver(self, Walkers), ...)
  end)
end

--- Replaces the crowd, its settings included, with a snapshot's. Load the graph first, and after
--- it each chase and patrol that is made on it: until then their members are plain walkers.
---
--- - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer, or were saved on a
--- graph of another layout.
---@param bytes integer[]|boolean[]|table[]|string|ffi.cdata*
function Walkers:load(bytes)
  local raw_bytes, bytes_count = runtime.place_list(runtime.UINT8, bytes, "bytes")
  local problem = ffi.new("gp_error")
  local status = C.gp_walkers_load(handles.receiver(self, Walkers), raw_bytes, bytes_count, problem)
  if status ~= 0 then
    runtime.throw(status, "Walkers.load", problem)
  end
end

--- Orders a walker to a tile, or along a path such as one from `Pathfinder.find` or
--- `Pathfinder.generate`.
---
--- It picks the path up at its own tile, or else walks to the path's start. Tiles that are not
--- linked are joined by the cheapest path, so corners or a single goal will do. If an edit breaks
--- the path, it takes the cheapest to the last tile, and gives up that detour when its cause is
--- gone. The same order may be given on every frame.
---
--- - `Status.TOO_LARGE`: The path has more than `MAX_TILES` tiles.
---@param id integer
---@param tiles integer[]|ffi.cdata* An empty list stops the walker.
function Walkers:follow(id, tiles)
  local raw_tiles, tiles_count = runtime.place_list(runtime.INT32, tiles, "tiles")
  local status = C.gp_walkers_follow(
    handles.receiver(self, Walkers), runtime.INT32.check(id, "id"), raw_tiles, tiles_count
  )
  if status ~= 0 then
    runtime.throw(
      status, "Walkers.follow", nil, blame.tile(self, "tiles", tiles), blame.id(self, "id", id)
    )
  end
end

--- Orders a walker to the nearest of `goals`, by the cheapest path as edits change it.
---
--- Many walkers with one list of goals share a flow field. If they take up their tiles they fill
--- the goals from the back, one each. That suits places that last. For goods that run out, give
--- each walker its own with `Pathfinder.find_nearest` and `Walkers.follow`.
---
--- - `Status.TOO_LARGE`: More than `MAX_TILES` goals.
---@param id integer
---@param goals integer[]|ffi.cdata* An empty list stops the walker.
function Walkers:seek(id, goals)
  local raw_goals, goals_count = runtime.place_list(runtime.INT32, goals, "goals")
  local status = C.gp_walkers_seek(
    handles.receiver(self, Walkers), runtime.INT32.check(id, "id"), raw_goals, goals_count
  )
  if status ~= 0 then
    runtime.throw(
      status, "Walkers.seek", nil, blame.tile(self, "goals", goals), blame.id(self, "id", id)
    )
  end
end

--- Gives either of those orders, with options.
---
--- - `Status.TOO_LARGE`: More than `MAX_TILES` tiles.
---@param id integer
---@param def? gridplay.OrderDef
function Walkers:order(id, def)
  local problem = ffi.new("gp_error")
  local status = C.gp_walkers_order(
    handles.receiver(self, Walkers),
    runtime.INT32.check(id, "id"),
    runtime.place(ORDER_DEF, def or {}, "def"),
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "Walkers.order", problem)
  end
end

--- Orders a walker to take one step. If that is barred or taken when its time comes, the order is
--- dropped: it moves nobody aside.
---
--- - `Status.UNREACHABLE`: The step is barred now, and the walker keeps its old order.
---@param id integer
---@param direction gridplay.Direction A `Direction` value.
---@return boolean ok
---@return string? why_not
---@return gridplay.Status?
function Walkers:move(id, direction)
  local status = C.gp_walkers_move(
    handles.receiver(self, Walkers),
    runtime.INT32.check(id, "id"),
    runtime.INT32.check(direction, "direction")
  )
  if status < 0 then
    runtime.throw(
      status,
      "Walkers.move",
      nil,
      blame.id(self, "id", id),
      blame.range("direction", direction, 0, 7)
    )
  end
  if status ~= 0 then
    return false, runtime.describe(status), status
  end
  return true
end

--- Steers a walker by the key that is held. Call it on each frame, or when the keys change.
---
--- A tap is one tile, a hold is an even speed, and a push against an obstacle turns the walker to
--- face it. A press replaces its order; no `Walk.ARRIVED` or `Walk.BLOCKED` follows.
---@param id integer
---@param direction gridplay.Direction A `Direction` value, or `NO_DIRECTION` once the keys are let
---  go.
---@param buffered boolean true remembers a turn that is barred, runs on, and takes it at the first
---  opening; and it reverses at once, in mid-step.
function Walkers:steer(id, direction, buffered)
  local status = C.gp_walkers_steer(
    handles.receiver(self, Walkers),
    runtime.INT32.check(id, "id"),
    runtime.INT32.check(direction, "direction"),
    runtime.FLAG.check(buffered, "buffered")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Walkers.steer",
      nil,
      blame.id(self, "id", id),
      blame.range("direction", direction, -1, 7)
    )
  end
end

--- Puts any member on a tile, to teleport it or knock it back. It takes up that tile and frees
--- its old ones at once, and keeps its id, and its order or behaviour.
---
--- - `Status.GOAL_BLOCKED`: The tile is solid or taken, so it stays as it was.
---@param id integer
---@param tile integer
---@param seconds number How long it slides there, in a straight line: 0 to `MAX_STEP_SECONDS`.
---@return boolean ok
---@return string? why_not
---@return gridplay.Status?
function Walkers:place(id, tile, seconds)
  local status = C.gp_walkers_place(
    handles.receiver(self, Walkers),
    runtime.INT32.check(id, "id"),
    runtime.INT32.check(tile, "tile"),
    runtime.DOUBLE.check(seconds, "seconds")
  )
  if status < 0 then
    runtime.throw(
      status,
      "Walkers.place",
      nil,
      blame.tile(self, "tile", tile),
      blame.id(self, "id", id),
      blame.range("seconds", seconds, 0, gridplay.MAX_STEP_SECONDS)
    )
  end
  if status ~= 0 then
    return false, runtime.describe(status), status
  end
  return true
end

--- Turns any member to face a point of the world, until it next sets off.
---@param id integer
---@param point gridplay.Vec3
function Walkers:face(id, point)
  local status = C.gp_walkers_face(
    handles.receiver(self, Walkers),
    runtime.INT32.check(id, "id"),
    runtime.place(VEC3, point, "point")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Walkers.face",
      nil,
      blame.id(self, "id", id),
      blame.point("point", point, 1000000000000000.0)
    )
  end
end

--- Changes a walker's speed at once, in world units per second. At 0 it hangs where it is.
---@param id integer
---@param speed number
function Walkers:set_speed(id, speed)
  local status = C.gp_walkers_set_speed(
    handles.receiver(self, Walkers),
    runtime.INT32.check(id, "id"),
    runtime.FLOAT.check(speed, "speed")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Walkers.set_speed",
      nil,
      blame.id(self, "id", id),
      blame.range("speed", speed, 0, math.huge),
      "speed must be from 0 to gridplay.MAX_WALK_SPEED tiles a second"
    )
  end
end

--- Changes whom a walker makes way for.
---@param id integer
---@param team integer Below `MAX_TEAMS`.
---@param stands_firm boolean true makes way for nobody.
function Walkers:set_team(id, team, stands_firm)
  local status = C.gp_walkers_set_team(
    handles.receiver(self, Walkers),
    runtime.INT32.check(id, "id"),
    runtime.INT32.check(team, "team"),
    runtime.FLAG.check(stands_firm, "stands_firm")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Walkers.set_team",
      nil,
      blame.id(self, "id", id),
      blame.index("team", team, gridplay.MAX_TEAMS)
    )
  end
end

--- Returns how many rows there are.
---@return integer
function Walkers:count()
  local count = runtime.INT32.one()
  C.gp_walkers_ids(handles.receiver(self, Walkers), count)
  return count[0]
end

--- Returns how many events there are.
---@return integer
function Walkers:event_count()
  local count = runtime.INT32.one()
  C.gp_walkers_events(handles.receiver(self, Walkers), count)
  return count[0]
end

--- Makes a chase on `graph`, in a crowd of its own, with no chasers and no targets.
---
--- - `Status.TOO_LARGE`: The capacity is past `MAX_CROWD`.
---@param graph gridplay.Tilegraph
---@param def? gridplay.ChaseDef
---@return gridplay.Chase
function Chase.new(graph, def)
  local made = ffi.new("gp_chase *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_chase_create(
    handles.address_of(graph, Tilegraph, "graph"),
    runtime.place(CHASE_DEF, def or {}, "def"),
    made,
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "Chase", problem)
  end
  return handles.adopt(Chase, made, graph)
end

--- Makes a chase whose chasers join `crowd`, and so share its ids, its clock and its tiles. The
--- crowd's own `queue`, `turn_based` and `report_steps` hold.
---
--- - `Status.TOO_LARGE`: Past `MAX_CROWD` or `MAX_BEHAVIOURS`.
---@param crowd gridplay.Walkers
---@param def? gridplay.ChaseDef
---@return gridplay.Chase
function Chase.on(crowd, def)
  local made = ffi.new("gp_chase *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_chase_create_on(
    handles.address_of(crowd, Walkers, "crowd"),
    runtime.place(CHASE_DEF, def or {}, "def"),
    made,
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "Chase.on", problem)
  end
  return handles.adopt(Chase, made, crowd)
end

--- Sends a target in a straight line to `position`, and its chasers to the tile there. Call it
--- before each step with that step's length, or once for a whole move. A target that is new, or
--- is given 0 seconds, appears there at once. It crosses a seam if that is shorter, and takes an
--- extra link that leads most of the way.
---@param target integer
---@param position? gridplay.Vec3 Within 1e12 world units of 0. nil takes the target away.
---@param seconds number
function Chase:move_target(target, position, seconds)
  local status = C.gp_chase_move_target(
    handles.receiver(self, Chase),
    runtime.INT32.check(target, "target"),
    position and runtime.place(VEC3, position, "position"),
    runtime.DOUBLE.check(seconds, "seconds")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Chase.move_target",
      nil,
      blame.range("seconds", seconds, 0, gridplay.MAX_STEP_SECONDS),
      blame.index("target", target, gridplay.MAX_CHASE_TARGETS),
      blame.point("position", position, 1000000000000.0)
    )
  end
end

--- Makes the chasers with this `target` number steer for `aim`, while they still catch only what
--- they are after. For an aim that is off the map or shut off, they go as near as they can.
---@param target integer
---@param aim? gridplay.Vec3 Within 1e12 world units of 0. With nil they steer for their target
---  again.
function Chase:set_aim(target, aim)
  local status = C.gp_chase_set_aim(
    handles.receiver(self, Chase),
    runtime.INT32.check(target, "target"),
    aim and runtime.place(VEC3, aim, "aim")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Chase.set_aim",
      nil,
      blame.index("target", target, gridplay.MAX_CHASE_TARGETS),
      blame.point("aim", aim, 1000000000000.0)
    )
  end
end

--- Adds a chaser. For a random tile, place its target first. With only `target_team`, that tile
--- can reach the first of its members by row, and is `spawn_distance` from them all.
---
--- Returns `id`: Names it until it is removed; `NO_ID` if it was not added.
---
--- - `Status.START_BLOCKED`: Its tile is solid, so it was not added.
--- - `Status.IMPOSSIBLE`: There is no tile to draw from, so it was not added.
--- - `Status.TOO_LARGE`: The chase or its crowd is full.
---@param rng gridplay.Rng Seeds a stream of the chaser's own, so that its choices depend on no
---  other's.
---@param def? gridplay.ChaserDef
---@return integer?
---@return string? why_not
---@return gridplay.Status?
function Chase:add(rng, def)
  local id = runtime.INT32.one()
  local problem = ffi.new("gp_error")
  local status = handles.draw(
    rng,
    C.gp_chase_add,
    handles.receiver(self, Chase),
    runtime.place(CHASER_DEF, def or {}, "def"),
    handles.address_of(rng, Rng, "rng"),
    id,
    problem
  )
  if status < 0 then
    runtime.throw(status, "Chase.add", problem)
  end
  if status ~= 0 then
    return nil, runtime.describe(status, problem), status
  end
  return runtime.INT32.read(id, 0)
end

--- Removes a chaser. The events of the last step stay as they are.
---@param id integer
function Chase:remove(id)
  local status = C.gp_chase_remove(handles.receiver(self, Chase), runtime.INT32.check(id, "id"))
  if status ~= 0 then
    runtime.throw(status, "Chase.remove", nil, blame.id(self, "id", id))
  end
end

--- Changes how a chaser chooses its steps, and its `target` number.
---@param id integer
---@param way gridplay.Way A `Way` value.
---@param target integer
function Chase:set_way(id, way, target)
  local status = C.gp_chase_set_way(
    handles.receiver(self, Chase),
    runtime.INT32.check(id, "id"),
    runtime.INT32.check(way, "way"),
    runtime.INT32.check(target, "target")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Chase.set_way",
      nil,
      blame.id(self, "id", id),
      blame.range("way", way, 0, 3),
      blame.index("target", target, gridplay.MAX_CHASE_TARGETS)
    )
  end
end

--- Changes a chaser's `target_id` and `target_team`. With `NO_ID` and -1 it is after its numbered
--- target again.
---@param id integer
---@param target_id integer
---@param target_team integer
function Chase:set_target(id, target_id, target_team)
  local status = C.gp_chase_set_target(
    handles.receiver(self, Chase),
    runtime.INT32.check(id, "id"),
    runtime.INT32.check(target_id, "target_id"),
    runtime.INT32.check(target_team, "target_team")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Chase.set_target",
      nil,
      blame.id(self, "id", id),
      blame.range("target_team", target_team, -1, 31),
      "target_id must be another member of the crowd, or gridplay.NO_ID"
    )
  end
end

--- Changes a chaser's speed at once, in world units per second. At 0 it hangs where it is.
---@param id integer
---@param speed number
function Chase:set_speed(id, speed)
  local status = C.gp_chase_set_speed(
    handles.receiver(self, Chase),
    runtime.INT32.check(id, "id"),
    runtime.FLOAT.check(speed, "speed")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Chase.set_speed",
      nil,
      blame.id(self, "id", id),
      blame.range("speed", speed, 0, math.huge),
      "speed must be from 0 to gridplay.MAX_WALK_SPEED tiles a second"
    )
  end
end

--- Advances the whole crowd and the targets by `seconds`, just as `Walkers.step` does.
---
--- - `Status.TOO_LARGE`: Past `MAX_STEP_SECONDS` or `MAX_STEP_TILES`.
---@param seconds number
function Chase:step(seconds)
  local status = C.gp_chase_step(
    handles.receiver(self, Chase), runtime.DOUBLE.check(seconds, "seconds")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Chase.step",
      nil,
      blame.range("seconds", seconds, 0, gridplay.MAX_STEP_SECONDS),
      "seconds must be so few that nobody passes over gridplay.MAX_STEP_TILES tiles in one step"
    )
  end
end

--- Returns the events of the last step, in order of time and then of id.
---@return gridplay.ChaseEvent[]
function Chase:events()
  local count = runtime.INT32.one()
  local array = C.gp_chase_events(handles.receiver(self, Chase), count)
  return runtime.read_list(CHASE_EVENT, array, count[0])
end

--- Copies `events()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("gp_chase_event[?]", n)`. It counts from 0.
---@return integer
function Chase:events_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_chase_events(handles.receiver(self, Chase), count)
  return runtime.copy(CHASE_EVENT, array, count[0], into)
end

--- Finds where a chaser is.
---
--- Returns `position`: In world units, with the height of its hop.
---@param id integer
---@return gridplay.Vec3
function Chase:position(id)
  local position = VEC3.one()
  local status = C.gp_chase_position(
    handles.receiver(self, Chase), runtime.INT32.check(id, "id"), position
  )
  if status ~= 0 then
    runtime.throw(status, "Chase.position", nil, blame.id(self, "id", id))
  end
  return VEC3.read(position, 0)
end

--- Returns every chaser's position, by row.
---@return gridplay.Vec3[]
function Chase:positions()
  local count = runtime.INT32.one()
  local array = C.gp_chase_positions(handles.receiver(self, Chase), count)
  return runtime.read_list(VEC3, array, count[0])
end

--- Copies `positions()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("gp_vec3[?]", n)`. It counts from 0.
---@return integer
function Chase:positions_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_chase_positions(handles.receiver(self, Chase), count)
  return runtime.copy(VEC3, array, count[0], into)
end

--- Returns every chaser's id, by row.
---@return integer[]
function Chase:ids()
  local count = runtime.INT32.one()
  local array = C.gp_chase_ids(handles.receiver(self, Chase), count)
  return runtime.read_list(runtime.INT32, array, count[0])
end

--- Copies `ids()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("int32_t[?]", n)`. It counts from 0.
---@return integer
function Chase:ids_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_chase_ids(handles.receiver(self, Chase), count)
  return runtime.copy(runtime.INT32, array, count[0], into)
end

--- Returns the crowd, through which chasers are read, placed and given orders. With
--- `Way.SHORTEST`, a chaser's `remaining` is the path to where its target was when it last chose
--- a step.
---@return gridplay.Walkers
function Chase:walkers()
  local loan = handles.lend(self, Walkers, function()
    return C.gp_chase_walkers(handles.receiver(self, Chase))
  end)
  return loan
end

--- Writes a snapshot, with the targets and a crowd of its own, and without the events, the graph
--- or a shared crowd.
---@return string
function Chase:save()
  return runtime.snapshot("Chase.save", function(...)
    return C.gp_chase_save(handles.receiver(self, Chase), ...)
  end)
end

--- Replaces the chase, its settings included, with a snapshot's. Load the graph first, and then a
--- shared crowd.
---
--- - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer, or were saved on a
--- graph of another layout or with another crowd.
---@param bytes integer[]|boolean[]|table[]|string|ffi.cdata*
function Chase:load(bytes)
  local raw_bytes, bytes_count = runtime.place_list(runtime.UINT8, bytes, "bytes")
  local problem = ffi.new("gp_error")
  local status = C.gp_chase_load(handles.receiver(self, Chase), raw_bytes, bytes_count, problem)
  if status ~= 0 then
    runtime.throw(status, "Chase.load", problem)
  end
end

--- Returns how many rows there are.
---@return integer
function Chase:count()
  local count = runtime.INT32.one()
  C.gp_chase_ids(handles.receiver(self, Chase), count)
  return count[0]
end

--- Returns how many events there are.
---@return integer
function Chase:event_count()
  local count = runtime.INT32.one()
  C.gp_chase_events(handles.receiver(self, Chase), count)
  return count[0]
end

--- Returns how many rows there are.
---@return integer
function Chase:walkers_count()
  local count = runtime.INT32.one()
  C.gp_walkers_ids(C.gp_chase_walkers(handles.receiver(self, Chase)), count)
  return count[0]
end

--- Returns the tile under every walker, by row: the nearer end of its step, or the way out for
--- one that is in a wall. They suit a path's `avoid` list and the `sources` of
--- `Pathfinder.check_if_solid`, but they include every guard and tower, and of a large unit only
--- its north-west tile: for the rest see `Tilegraph.unit_within`.
---@return integer[]
function Chase:tiles()
  local count = runtime.INT32.one()
  local array = C.gp_walkers_tiles(C.gp_chase_walkers(handles.receiver(self, Chase)), count)
  return runtime.read_list(runtime.INT32, array, count[0])
end

--- Copies `tiles()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("int32_t[?]", n)`. It counts from 0.
---@return integer
function Chase:tiles_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_walkers_tiles(C.gp_chase_walkers(handles.receiver(self, Chase)), count)
  return runtime.copy(runtime.INT32, array, count[0], into)
end

--- Reads all about one walker.
---@param id integer
---@return gridplay.Walker
function Chase:get(id)
  local walker = WALKER.one()
  local status = C.gp_walkers_get(
    C.gp_chase_walkers(handles.receiver(self, Chase)), runtime.INT32.check(id, "id"), walker
  )
  if status ~= 0 then
    runtime.throw(status, "Chase.get", nil, blame.id(self, "id", id))
  end
  return WALKER.read(walker, 0)
end

--- Reads all about every walker.
---
--- Returns `rows`: Gets a copy of each, by row.
---@return gridplay.Walker[]
function Chase:get_all()
  local row_count = self:walkers_count()
  local rows = WALKER.array(row_count)
  local status = C.gp_walkers_get_all(
    C.gp_chase_walkers(handles.receiver(self, Chase)), rows, row_count
  )
  if status ~= 0 then
    runtime.throw(status, "Chase.get_all", nil)
  end
  return runtime.read_list(WALKER, rows, row_count)
end

--- Copies `get_all()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("gp_walker[?]", n)`. It counts from 0.
---@return integer
function Chase:get_all_into(into)
  local row_count = self:walkers_count()
  local status = C.gp_walkers_get_all(
    C.gp_chase_walkers(handles.receiver(self, Chase)),
    runtime.checked_room(WALKER, row_count, into),
    row_count
  )
  if status ~= 0 then
    runtime.throw(status, "Chase.get_all", nil)
  end
  return row_count
end

--- Starts a duel.
---@param def? gridplay.DuelDef
---@return gridplay.Duel
function Duel.new(def)
  local made = ffi.new("gp_duel *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_duel_create(runtime.place(DUEL_DEF, def or {}, "def"), made, problem)
  if status ~= 0 then
    runtime.throw(status, "Duel", problem)
  end
  return handles.adopt(Duel, made, nil)
end

--- Returns true if `action`, a `Action` value, is legal now, or else false.
---@param action gridplay.Action
---@return boolean
function Duel:can_act(action)
  return C.gp_duel_can_act(handles.receiver(self, Duel), runtime.INT32.check(action, "action")) ~= 0
end

--- Plays one turn.
---
--- - `Status.INVALID_ARGUMENT`: The action is illegal. Nothing changes, and nothing is drawn.
---@param action gridplay.Action A `Action` value.
---@param zone integer A parry's guess, from 0 and below `parry_zones`. Other actions ignore it.
---@param rng gridplay.Rng
function Duel:act(action, zone, rng)
  local problem = ffi.new("gp_error")
  local status = handles.draw(
    rng,
    C.gp_duel_act,
    handles.receiver(self, Duel),
    runtime.INT32.check(action, "action"),
    runtime.INT32.check(zone, "zone"),
    handles.address_of(rng, Rng, "rng"),
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "Duel.act", problem)
  end
end

--- Returns what happened at the last action, in order.
---@return gridplay.FightEvent[]
function Duel:events()
  local count = runtime.INT32.one()
  local array = C.gp_duel_events(handles.receiver(self, Duel), count)
  return runtime.read_list(FIGHT_EVENT, array, count[0])
end

--- Copies `events()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("gp_fight_event[?]", n)`. It counts from 0.
---@return integer
function Duel:events_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_duel_events(handles.receiver(self, Duel), count)
  return runtime.copy(FIGHT_EVENT, array, count[0], into)
end

--- Reads how the duel stands.
---@return gridplay.CombatView
function Duel:view()
  local view = COMBAT_VIEW.one()
  local status = C.gp_duel_view(handles.receiver(self, Duel), view)
  if status ~= 0 then
    runtime.throw(status, "Duel.view", nil)
  end
  return COMBAT_VIEW.read(view, 0)
end

--- Writes a snapshot of the rules and the fight.
---@return string
function Duel:save()
  return runtime.snapshot("Duel.save", function(...)
    return C.gp_duel_save(handles.receiver(self, Duel), ...)
  end)
end

--- Replaces the rules and the fight with a snapshot's, and clears the events.
---
--- - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer.
---@param bytes integer[]|boolean[]|table[]|string|ffi.cdata*
function Duel:load(bytes)
  local raw_bytes, bytes_count = runtime.place_list(runtime.UINT8, bytes, "bytes")
  local problem = ffi.new("gp_error")
  local status = C.gp_duel_load(handles.receiver(self, Duel), raw_bytes, bytes_count, problem)
  if status ~= 0 then
    runtime.throw(status, "Duel.load", problem)
  end
end

--- Returns how many events there are.
---@return integer
function Duel:event_count()
  local count = runtime.INT32.one()
  C.gp_duel_events(handles.receiver(self, Duel), count)
  return count[0]
end

--- Starts a run, in the first stage's duel.
---@param def? gridplay.CampaignDef
---@return gridplay.Campaign
function Campaign.new(def)
  local made = ffi.new("gp_campaign *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_campaign_create(runtime.place(CAMPAIGN_DEF, def or {}, "def"), made, problem)
  if status ~= 0 then
    runtime.throw(status, "Campaign", problem)
  end
  return handles.adopt(Campaign, made, nil)
end

--- Returns true if `action`, a `Action` value, is legal now, or else false.
---@param action gridplay.Action
---@return boolean
function Campaign:can_act(action)
  return C.gp_campaign_can_act(
    handles.receiver(self, Campaign), runtime.INT32.check(action, "action")
  ) ~= 0
end

--- Plays one turn as `Duel.act` does, or makes the choice after a win.
---
--- - `Status.INVALID_ARGUMENT`: The action is illegal. Nothing changes, and nothing is drawn.
---@param action gridplay.Action A `Action` value.
---@param zone integer
---@param rng gridplay.Rng
function Campaign:act(action, zone, rng)
  local problem = ffi.new("gp_error")
  local status = handles.draw(
    rng,
    C.gp_campaign_act,
    handles.receiver(self, Campaign),
    runtime.INT32.check(action, "action"),
    runtime.INT32.check(zone, "zone"),
    handles.address_of(rng, Rng, "rng"),
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "Campaign.act", problem)
  end
end

--- Returns what happened at the last action, in order.
---@return gridplay.FightEvent[]
function Campaign:events()
  local count = runtime.INT32.one()
  local array = C.gp_campaign_events(handles.receiver(self, Campaign), count)
  return runtime.read_list(FIGHT_EVENT, array, count[0])
end

--- Copies `events()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("gp_fight_event[?]", n)`. It counts from 0.
---@return integer
function Campaign:events_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_campaign_events(handles.receiver(self, Campaign), count)
  return runtime.copy(FIGHT_EVENT, array, count[0], into)
end

--- Reads how the run stands.
---@return gridplay.CombatView
function Campaign:view()
  local view = COMBAT_VIEW.one()
  local status = C.gp_campaign_view(handles.receiver(self, Campaign), view)
  if status ~= 0 then
    runtime.throw(status, "Campaign.view", nil)
  end
  return COMBAT_VIEW.read(view, 0)
end

--- Writes a snapshot of the rules, the stages and the run.
---@return string
function Campaign:save()
  return runtime.snapshot("Campaign.save", function(...)
    return C.gp_campaign_save(handles.receiver(self, Campaign), ...)
  end)
end

--- Replaces the rules, the stages and the run with a snapshot's, and clears the events.
---
--- - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer.
---@param bytes integer[]|boolean[]|table[]|string|ffi.cdata*
function Campaign:load(bytes)
  local raw_bytes, bytes_count = runtime.place_list(runtime.UINT8, bytes, "bytes")
  local problem = ffi.new("gp_error")
  local status = C.gp_campaign_load(
    handles.receiver(self, Campaign), raw_bytes, bytes_count, problem
  )
  if status ~= 0 then
    runtime.throw(status, "Campaign.load", problem)
  end
end

--- Returns how many events there are.
---@return integer
function Campaign:event_count()
  local count = runtime.INT32.one()
  C.gp_campaign_events(handles.receiver(self, Campaign), count)
  return count[0]
end

--- Makes a field on `graph`, with no goals.
---@param graph gridplay.Tilegraph
---@return gridplay.Field
function Field.new(graph)
  local made = ffi.new("gp_field *[1]")
  local status = C.gp_field_create(handles.address_of(graph, Tilegraph, "graph"), made)
  if status ~= 0 then
    runtime.throw(status, "Field", nil)
  end
  return handles.adopt(Field, made, graph)
end

--- Works out the distance between each tile and the nearest of `goals`.
---
--- - `Status.GOAL_BLOCKED`: Every goal is solid; or, for `FieldKind.TOWARD`, to be avoided.
--- - `Status.START_BLOCKED`: Every goal of a `FieldKind.OUTWARD` field is solid.
--- - `Status.TOO_LARGE`: More than `MAX_TILES` goals, tiles to avoid or stops.
---@param goals integer[]|ffi.cdata* Those that are solid count for nothing until they open.
---@param options? gridplay.FieldOptions nil for the defaults.
---@return boolean ok
---@return string? why_not
---@return gridplay.Status?
function Field:compute(goals, options)
  local raw_goals, goals_count = runtime.place_list(runtime.INT32, goals, "goals")
  local status = C.gp_field_compute(
    handles.receiver(self, Field),
    raw_goals,
    goals_count,
    options and runtime.place(FIELD_OPTIONS, options, "options")
  )
  if status < 0 then
    runtime.throw(
      status,
      "Field.compute",
      nil,
      blame.tile(self, "goals", goals),
      blame.tile(self, "avoid", options and options.avoid),
      blame.tile(self, "stops", options and options.stops),
      blame.range("kind", options and options.kind, 0, 2),
      blame.range("max_distance", options and options.max_distance, 0, math.huge),
      blame.range("goal_values", options and options.goal_values, -1000000000, 1000000000),
      "goal_values must be empty, or as long as goals"
    )
  end
  if status ~= 0 then
    return false, runtime.describe(status), status
  end
  return true
end

--- Returns true if the graph has changed since the field was computed, or else false. A stale
--- field keeps its old distances, and its path ends before a step that has become barred or
--- changed its cost.
---@return boolean
function Field:is_stale()
  return C.gp_field_is_stale(handles.receiver(self, Field)) ~= 0
end

--- Makes a stale field just what `Field.compute` would, with the same goals, options and
--- statuses. The time follows the number of tiles whose distance changes. Allocates nothing.
---@return boolean ok
---@return string? why_not
---@return gridplay.Status?
function Field:refresh()
  local status = C.gp_field_refresh(handles.receiver(self, Field))
  if status < 0 then
    runtime.throw(status, "Field.refresh", nil)
  end
  if status ~= 0 then
    return false, runtime.describe(status), status
  end
  return true
end

--- Returns the distance between a tile and its nearest goal, or infinity if it was not reached.
---@param tile integer
---@return number
function Field:distance(tile)
  return tonumber(
    C.gp_field_distance(handles.receiver(self, Field), runtime.INT32.check(tile, "tile"))
  )
end

--- Returns the tile that the field leads to from `tile`, or `NO_TILE` where its path ends: on a
--- goal, in the best place to flee to, or on a tile that was not reached. Of equally good steps
--- it takes the first `Direction`, and then the extra link to the lowest tile. In a movement
--- range it leads back to the unit, so reverse the tiles to walk them.
---@param tile integer
---@return integer
function Field:next(tile)
  return tonumber(C.gp_field_next(handles.receiver(self, Field), runtime.INT32.check(tile, "tile")))
end

--- Returns the tiles that were reached: in order of the whole part of their distance, and then of
--- tile. Goals without `goal_values` come first, as they were given.
---@return integer[]
function Field:tiles()
  local count = runtime.INT32.one()
  local array = C.gp_field_tiles(handles.receiver(self, Field), count)
  return runtime.read_list(runtime.INT32, array, count[0])
end

--- Copies `tiles()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("int32_t[?]", n)`. It counts from 0.
---@return integer
function Field:tiles_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_field_tiles(handles.receiver(self, Field), count)
  return runtime.copy(runtime.INT32, array, count[0], into)
end

--- Returns `Field.distance` for every tile of the graph, by tile.
---@return number[]
function Field:distances()
  local count = runtime.INT32.one()
  local array = C.gp_field_distances(handles.receiver(self, Field), count)
  return runtime.read_list(runtime.DOUBLE, array, count[0])
end

--- Copies `distances()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("double[?]", n)`. It counts from 0.
---@return integer
function Field:distances_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_field_distances(handles.receiver(self, Field), count)
  return runtime.copy(runtime.DOUBLE, array, count[0], into)
end

--- Returns `Field.next` for every tile of the graph, by tile: a flow field.
---@return integer[]
function Field:next_tiles()
  local count = runtime.INT32.one()
  local array = C.gp_field_next_tiles(handles.receiver(self, Field), count)
  return runtime.read_list(runtime.INT32, array, count[0])
end

--- Copies `next_tiles()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("int32_t[?]", n)`. It counts from 0.
---@return integer
function Field:next_tiles_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_field_next_tiles(handles.receiver(self, Field), count)
  return runtime.copy(runtime.INT32, array, count[0], into)
end

--- Solves a duel. The tolerance holds where it starts; elsewhere the odds may be further apart.
---
--- - `Status.OVER_BUDGET`: It is made, but is coarser than was asked.
---@param hero gridplay.Fighter
---@param monster gridplay.Fighter
---@param rules? gridplay.CombatRules nil for the defaults.
---@param options? gridplay.OddsOptions nil for the defaults.
---@return gridplay.Strategy
function Strategy.new(hero, monster, rules, options)
  local made = ffi.new("gp_strategy *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_strategy_create(
    rules and runtime.place(COMBAT_RULES, rules, "rules"),
    runtime.place(FIGHTER, hero, "hero"),
    runtime.place(FIGHTER, monster, "monster"),
    options and runtime.place(ODDS_OPTIONS, options, "options"),
    made,
    problem
  )
  if status < 0 then
    runtime.throw(status, "Strategy", problem)
  end
  return handles.adopt(Strategy, made, nil, status)
end

--- Looks up a position, and allocates nothing.
---
--- Returns `advice`: The action and its odds.
---@param hero_hp number From 0 to the hero's maximum.
---@param monster_hp number From 0 to what the monster had when the strategy was made.
---@return gridplay.Advice
function Strategy:advise(hero_hp, monster_hp)
  local advice = ADVICE.one()
  local status = C.gp_strategy_advise(
    handles.receiver(self, Strategy),
    runtime.DOUBLE.check(hero_hp, "hero_hp"),
    runtime.DOUBLE.check(monster_hp, "monster_hp"),
    advice
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Strategy.advise",
      nil,
      "hero_hp and monster_hp must be from 0 to that fighter's maximum"
    )
  end
  return ADVICE.read(advice, 0)
end

--- Makes a finder for `graph`. It reserves about 22 bytes a tile, and touches only what searches
--- visit. Each kind of search adds its tables when it first runs, so any call on a finder may
--- return `Status.OUT_OF_MEMORY`.
---@param graph gridplay.Tilegraph
---@return gridplay.Pathfinder
function Pathfinder.new(graph)
  local made = ffi.new("gp_pathfinder *[1]")
  local status = C.gp_pathfinder_create(handles.address_of(graph, Tilegraph, "graph"), made)
  if status ~= 0 then
    runtime.throw(status, "Pathfinder", nil)
  end
  return handles.adopt(Pathfinder, made, graph)
end

--- Prepares for a map that seldom changes: it makes the tables for `approximate` ahead of need,
--- and landmarks, which speed up exact searches and may pick another path of the same cost.
--- Landmarks take 36 bytes a tile and about the time of 20 fields; or 68 and 36, with uneven
--- costs or one-way links.
---
--- Later edits never make a path wrong. Landmarks go on helping as walls go up, links are cut and
--- costs rise, but are set aside while any tile or link is easier than it was. So prepare with
--- the doors open, or prepare again.
function Pathfinder:prepare()
  local status = C.gp_pathfinder_prepare(handles.receiver(self, Pathfinder))
  if status ~= 0 then
    runtime.throw(status, "Pathfinder.prepare", nil)
  end
end

--- Draws a random route over open tiles that enters none of them twice.
---
--- On squares it takes no diagonal step. Tile costs do not steer it. Given both limits, it aims
--- at any length between them; otherwise at a pleasantly winding one, as far as a limit allows.
---
--- Returns `path`: Runs from the start to the goal, both included.
---
--- - `Status.IMPOSSIBLE`: It is proved that no route meets `def`. The message says why, and gives
--- the nearest lengths that could work.
--- - `Status.OVER_BUDGET`: Neither a route nor a proof was found within the budget.
---@param rng gridplay.Rng
---@param def? gridplay.RouteDef
---@return gridplay.PathAnswer
function Pathfinder:generate(rng, def)
  local path = PATH.one()
  local problem = ffi.new("gp_error")
  local status = handles.draw(
    rng,
    C.gp_path_generate,
    handles.receiver(self, Pathfinder),
    runtime.place(ROUTE_DEF, def or {}, "def"),
    handles.address_of(rng, Rng, "rng"),
    path,
    problem
  )
  if status < 0 then
    runtime.throw(status, "Pathfinder.generate", problem)
  end
  return runtime.with_status(PATH.read(path, 0), status, problem)
end

--- Finds the cheapest path between two tiles.
---
--- Returns `path`: Runs from `start` to `goal`, both included.
---
--- - `Status.START_BLOCKED`: The start is solid.
--- - `Status.GOAL_BLOCKED`: The goal is solid, or is to be avoided.
--- - `Status.UNREACHABLE`: No path exists.
--- - `Status.OVER_BUDGET`: None was found within `budget` and `max_cost`.
--- - `Status.PARTIAL`: With `take_nearest`, in place of the last three. The path ends as near to
--- the goal as it can, walls aside; of equals, on the cheapest tile. Also when `max_advance` has
--- cut the path short.
---@param start integer
---@param goal integer
---@param options? gridplay.PathOptions nil for the defaults.
---@return gridplay.PathAnswer
function Pathfinder:find(start, goal, options)
  local path = PATH.one()
  local status = C.gp_path_find(
    handles.receiver(self, Pathfinder),
    runtime.INT32.check(start, "start"),
    runtime.INT32.check(goal, "goal"),
    options and runtime.place(PATH_OPTIONS, options, "options"),
    path
  )
  if status < 0 then
    runtime.throw(
      status,
      "Pathfinder.find",
      nil,
      blame.tile(self, "start", start),
      blame.tile(self, "goal", goal),
      blame.tile(self, "avoid", options and options.avoid),
      blame.tile(self, "stops", options and options.stops),
      blame.range("budget", options and options.budget, 0, math.huge),
      blame.range("max_cost", options and options.max_cost, 0, math.huge),
      blame.range("max_advance", options and options.max_advance, 0, math.huge)
    )
  end
  return runtime.with_status(PATH.read(path, 0), status)
end

--- Finds the cheapest path to any of several goals. It reads the list once, and searches no
--- farther than the nearest that can be reached.
---
--- Returns `path`: Runs from `start` to a goal, both included.
---
--- - `Status.START_BLOCKED`: The start is solid.
--- - `Status.GOAL_BLOCKED`: Every goal is solid, or is to be avoided.
--- - `Status.UNREACHABLE`: No path exists, or there are no goals.
--- - `Status.OVER_BUDGET`: None was found within `budget` and `max_cost`.
--- - `Status.PARTIAL`: As from `Pathfinder.find`, toward the goal that is nearest to the start,
--- walls aside; of equals, the lowest tile.
---@param start integer
---@param goals integer[]|ffi.cdata* In any order, which does not change the answer.
---@param options? gridplay.PathOptions nil for the defaults.
---@return gridplay.PathAnswer
function Pathfinder:find_nearest(start, goals, options)
  local raw_goals, goals_count = runtime.place_list(runtime.INT32, goals, "goals")
  local path = PATH.one()
  local status = C.gp_path_find_nearest(
    handles.receiver(self, Pathfinder),
    runtime.INT32.check(start, "start"),
    raw_goals,
    goals_count,
    options and runtime.place(PATH_OPTIONS, options, "options"),
    path
  )
  if status < 0 then
    runtime.throw(
      status,
      "Pathfinder.find_nearest",
      nil,
      blame.tile(self, "start", start),
      blame.tile(self, "goals", goals),
      blame.tile(self, "avoid", options and options.avoid),
      blame.tile(self, "stops", options and options.stops),
      blame.range("budget", options and options.budget, 0, math.huge),
      blame.range("max_cost", options and options.max_cost, 0, math.huge),
      blame.range("max_advance", options and options.max_advance, 0, math.huge)
    )
  end
  return runtime.with_status(PATH.read(path, 0), status)
end

--- Reduces a path to any-angle waypoints. The straight line from the centre of each to the next
--- clips no wall, crosses no cut link, and takes no ground costlier than any that it replaces.
--- Steps that cannot be bettered, such as extra links, stay as they are.
---
--- Returns `waypoints`: Some of `tiles`, the first and last among them, at the cost of them all.
---
--- - `Status.UNREACHABLE`: One of the steps cannot be taken.
--- - `Status.TOO_LARGE`: The path has more tiles than the graph.
---@param tiles integer[]|ffi.cdata* A path of at least one tile. It may be this finder's last
---  result.
---@param options? gridplay.PathOptions nil, or those of the search, so that lines keep off `avoid`
---  and `stops`.
---@return gridplay.PathAnswer
function Pathfinder:smooth(tiles, options)
  local raw_tiles, tiles_count = runtime.place_list(runtime.INT32, tiles, "tiles")
  local waypoints = PATH.one()
  local status = C.gp_path_smooth(
    handles.receiver(self, Pathfinder),
    raw_tiles,
    tiles_count,
    options and runtime.place(PATH_OPTIONS, options, "options"),
    waypoints
  )
  if status < 0 then
    runtime.throw(
      status,
      "Pathfinder.smooth",
      nil,
      blame.tile(self, "tiles", tiles),
      blame.tile(self, "avoid", options and options.avoid),
      blame.tile(self, "stops", options and options.stops),
      blame.range("budget", options and options.budget, 0, math.huge),
      blame.range("max_cost", options and options.max_cost, 0, math.huge),
      blame.range("max_advance", options and options.max_advance, 0, math.huge),
      "tiles must have from 1 item to as many as the graph has tiles"
    )
  end
  return runtime.with_status(PATH.read(waypoints, 0), status)
end

--- Tells whether a path leads from `start` to `goal`, without searching the tiles.
---
--- - `Status.START_BLOCKED`: The start is solid.
--- - `Status.GOAL_BLOCKED`: The goal is solid.
--- - `Status.UNREACHABLE`: No path exists.
---@param start integer
---@param goal integer
---@return boolean ok
---@return string? why_not
---@return gridplay.Status?
function Pathfinder:check(start, goal)
  local status = C.gp_path_check(
    handles.receiver(self, Pathfinder),
    runtime.INT32.check(start, "start"),
    runtime.INT32.check(goal, "goal")
  )
  if status < 0 then
    runtime.throw(
      status,
      "Pathfinder.check",
      nil,
      blame.tile(self, "start", start),
      blame.tile(self, "goal", goal)
    )
  end
  if status ~= 0 then
    return false, runtime.describe(status), status
  end
  return true
end

--- Tells whether every source would reach `goal` if `tiles` were solid: may a tower go here? It
--- changes nothing, and is cheap enough to ask each frame.
---
--- - `Status.START_BLOCKED`: A source would be solid.
--- - `Status.GOAL_BLOCKED`: The goal would be solid.
--- - `Status.UNREACHABLE`: A source would have no path, or has none now.
---@param tiles integer[]|ffi.cdata* The tower's tiles.
---@param sources integer[]|ffi.cdata* The tiles of spawns and creeps.
---@param goal integer
---@return boolean ok
---@return string? why_not
---@return gridplay.Status?
function Pathfinder:check_if_solid(tiles, sources, goal)
  local raw_tiles, tiles_count = runtime.place_list(runtime.INT32, tiles, "tiles")
  local raw_sources, sources_count = runtime.place_list(runtime.INT32, sources, "sources")
  local status = C.gp_path_check_if_solid(
    handles.receiver(self, Pathfinder),
    raw_tiles,
    tiles_count,
    raw_sources,
    sources_count,
    runtime.INT32.check(goal, "goal")
  )
  if status < 0 then
    runtime.throw(
      status,
      "Pathfinder.check_if_solid",
      nil,
      blame.tile(self, "tiles", tiles),
      blame.tile(self, "sources", sources),
      blame.tile(self, "goal", goal)
    )
  end
  if status ~= 0 then
    return false, runtime.describe(status), status
  end
  return true
end

--- Makes a patrol with no guards and no targets, and on a graph a crowd of its own.
---
--- - `Status.TOO_LARGE`: The capacity is past `MAX_CROWD`.
---@param graph? gridplay.Tilegraph nil for a patrol that is driven by the host.
---@param def? gridplay.PatrolDef
---@return gridplay.Patrol
function Patrol.new(graph, def)
  local made = ffi.new("gp_patrol *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_patrol_create(
    graph and handles.address_of(graph, Tilegraph, "graph"),
    runtime.place(PATROL_DEF, def or {}, "def"),
    made,
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "Patrol", problem)
  end
  return handles.adopt(Patrol, made, graph)
end

--- Makes a patrol whose guards are members of `crowd`, which it keeps alive. Of `def` it reads
--- only the capacity.
---
--- - `Status.TOO_LARGE`: Past `MAX_CROWD` or `MAX_BEHAVIOURS`.
---@param crowd gridplay.Walkers
---@param def? gridplay.PatrolDef
---@return gridplay.Patrol
function Patrol.on(crowd, def)
  local made = ffi.new("gp_patrol *[1]")
  local problem = ffi.new("gp_error")
  local status = C.gp_patrol_create_on(
    handles.address_of(crowd, Walkers, "crowd"),
    runtime.place(PATROL_DEF, def or {}, "def"),
    made,
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "Patrol.on", problem)
  end
  return handles.adopt(Patrol, made, crowd)
end

--- Adds a guard, at its home. A waypoint may be in a wall or off the map: it is skipped until a
--- path leads to it.
---
--- Returns `id`: Names it until it is removed; `NO_ID` if it was not added.
---
--- - `Status.START_BLOCKED`: Its home is solid, so it was not added.
--- - `Status.TOO_LARGE`: The patrol is full, or the guard is past `MAX_WAYPOINTS`.
---@param rng? gridplay.Rng
---@param def? gridplay.GuardDef
---@return integer?
---@return string? why_not
---@return gridplay.Status?
function Patrol:add(rng, def)
  local id = runtime.INT32.one()
  local problem = ffi.new("gp_error")
  local status = handles.draw(
    rng,
    C.gp_patrol_add,
    handles.receiver(self, Patrol),
    runtime.place(GUARD_DEF, def or {}, "def"),
    rng and handles.address_of(rng, Rng, "rng"),
    id,
    problem
  )
  if status < 0 then
    runtime.throw(status, "Patrol.add", problem)
  end
  if status ~= 0 then
    return nil, runtime.describe(status, problem), status
  end
  return runtime.INT32.read(id, 0)
end

--- Removes a guard. The events of the last step stay as they are.
---@param id integer
function Patrol:remove(id)
  local status = C.gp_patrol_remove(handles.receiver(self, Patrol), runtime.INT32.check(id, "id"))
  if status ~= 0 then
    runtime.throw(status, "Patrol.remove", nil, blame.id(self, "id", id))
  end
end

--- Changes both of a guard's speeds at once, in world units per second. At 0 it is held still,
--- and still looks and strikes. With no graph, speed is the host's concern.
---@param id integer
---@param speed number
---@param chase_speed number
function Patrol:set_speed(id, speed, chase_speed)
  local status = C.gp_patrol_set_speed(
    handles.receiver(self, Patrol),
    runtime.INT32.check(id, "id"),
    runtime.FLOAT.check(speed, "speed"),
    runtime.FLOAT.check(chase_speed, "chase_speed")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Patrol.set_speed",
      nil,
      blame.id(self, "id", id),
      blame.range("speed", speed, 0, math.huge),
      blame.range("chase_speed", chase_speed, 0, math.huge),
      "speed and chase_speed must be from 0 to gridplay.MAX_WALK_SPEED tiles a second"
    )
  end
end

--- Gives a guard new waypoints, from the first. One that is after something takes them up later.
---
--- - `Status.TOO_LARGE`: More than `MAX_WAYPOINTS`.
---@param id integer
---@param waypoints gridplay.Vec3[]|ffi.cdata* An empty list makes it idle.
function Patrol:set_waypoints(id, waypoints)
  local raw_waypoints, waypoints_count = runtime.place_list(VEC3, waypoints, "waypoints")
  local problem = ffi.new("gp_error")
  local status = C.gp_patrol_set_waypoints(
    handles.receiver(self, Patrol),
    runtime.INT32.check(id, "id"),
    raw_waypoints,
    waypoints_count,
    problem
  )
  if status ~= 0 then
    runtime.throw(status, "Patrol.set_waypoints", problem)
  end
end

--- Changes whom a guard on a graph watches for: its `target_id` and `target_team`.
---@param id integer
---@param target_id integer
---@param target_team integer
function Patrol:watch(id, target_id, target_team)
  local status = C.gp_patrol_watch(
    handles.receiver(self, Patrol),
    runtime.INT32.check(id, "id"),
    runtime.INT32.check(target_id, "target_id"),
    runtime.INT32.check(target_team, "target_team")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Patrol.watch",
      nil,
      blame.id(self, "id", id),
      blame.range("target_team", target_team, -1, 31),
      "target_id must be a member or gridplay.NO_ID, in a patrol that has a graph"
    )
  end
end

--- Puts a target somewhere. A guard takes the nearest that it notices, and keeps to it while it
--- sees it.
---@param target integer Its number, below `MAX_PATROL_TARGETS`.
---@param position? gridplay.Vec3 nil takes it out of play.
function Patrol:set_target(target, position)
  local status = C.gp_patrol_set_target(
    handles.receiver(self, Patrol),
    runtime.INT32.check(target, "target"),
    position and runtime.place(VEC3, position, "position")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Patrol.set_target",
      nil,
      blame.index("target", target, gridplay.MAX_PATROL_TARGETS),
      blame.point("position", position, 1000000000.0)
    )
  end
end

--- Makes a noise, which is heard through walls within `radius`. Each guard that sees no target,
--- and can get there within its leash, goes to it and looks round for as long as its `memory`.
---@param position gridplay.Vec3
---@param radius number
function Patrol:alert(position, radius)
  local status = C.gp_patrol_alert(
    handles.receiver(self, Patrol),
    runtime.place(VEC3, position, "position"),
    runtime.FLOAT.check(radius, "radius")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Patrol.alert",
      nil,
      blame.range("radius", radius, 0, math.huge),
      blame.point("position", position, 1000000000.0)
    )
  end
end

--- Tells a patrol that has no graph about any of its guards. Each report holds until the next.
---@param reports gridplay.GuardReport[]|ffi.cdata* If one is refused, none is taken.
function Patrol:report(reports)
  local raw_reports, reports_count = runtime.place_list(GUARD_REPORT, reports, "reports")
  local problem = ffi.new("gp_error")
  local status = C.gp_patrol_report(
    handles.receiver(self, Patrol), raw_reports, reports_count, problem
  )
  if status ~= 0 then
    runtime.throw(status, "Patrol.report", problem)
  end
end

--- Advances every guard by `seconds`. On a graph it is `Walkers.step` of the whole crowd.
---
--- - `Status.TOO_LARGE`: Past `MAX_STEP_SECONDS`, or a guard could pass or strike more than
--- `MAX_STEP_TILES` times.
---@param seconds number
function Patrol:step(seconds)
  local status = C.gp_patrol_step(
    handles.receiver(self, Patrol), runtime.DOUBLE.check(seconds, "seconds")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Patrol.step",
      nil,
      blame.range("seconds", seconds, 0, gridplay.MAX_STEP_SECONDS),
      "seconds must be so few that nobody passes over gridplay.MAX_STEP_TILES tiles in one step"
    )
  end
end

--- Returns the events of the last step, in order of time and then of id.
---@return gridplay.PatrolEvent[]
function Patrol:events()
  local count = runtime.INT32.one()
  local array = C.gp_patrol_events(handles.receiver(self, Patrol), count)
  return runtime.read_list(PATROL_EVENT, array, count[0])
end

--- Copies `events()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("gp_patrol_event[?]", n)`. It counts from 0.
---@return integer
function Patrol:events_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_patrol_events(handles.receiver(self, Patrol), count)
  return runtime.copy(PATROL_EVENT, array, count[0], into)
end

--- Finds where a guard is.
---
--- Returns `position`: In world units.
---@param id integer
---@return gridplay.Vec3
function Patrol:position(id)
  local position = VEC3.one()
  local status = C.gp_patrol_position(
    handles.receiver(self, Patrol), runtime.INT32.check(id, "id"), position
  )
  if status ~= 0 then
    runtime.throw(status, "Patrol.position", nil, blame.id(self, "id", id))
  end
  return VEC3.read(position, 0)
end

--- Returns every position, by row.
---@return gridplay.Vec3[]
function Patrol:positions()
  local count = runtime.INT32.one()
  local array = C.gp_patrol_positions(handles.receiver(self, Patrol), count)
  return runtime.read_list(VEC3, array, count[0])
end

--- Copies `positions()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("gp_vec3[?]", n)`. It counts from 0.
---@return integer
function Patrol:positions_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_patrol_positions(handles.receiver(self, Patrol), count)
  return runtime.copy(VEC3, array, count[0], into)
end

--- Returns every id, by row.
---@return integer[]
function Patrol:ids()
  local count = runtime.INT32.one()
  local array = C.gp_patrol_ids(handles.receiver(self, Patrol), count)
  return runtime.read_list(runtime.INT32, array, count[0])
end

--- Copies `ids()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("int32_t[?]", n)`. It counts from 0.
---@return integer
function Patrol:ids_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_patrol_ids(handles.receiver(self, Patrol), count)
  return runtime.copy(runtime.INT32, array, count[0], into)
end

--- Reads all about one guard.
---@param id integer
---@return gridplay.Guard
function Patrol:get(id)
  local guard = GUARD.one()
  local status = C.gp_patrol_get(
    handles.receiver(self, Patrol), runtime.INT32.check(id, "id"), guard
  )
  if status ~= 0 then
    runtime.throw(status, "Patrol.get", nil, blame.id(self, "id", id))
  end
  return GUARD.read(guard, 0)
end

--- Reads all about every guard.
---
--- Returns `rows`: Gets a copy of each, by row.
---@return gridplay.Guard[]
function Patrol:get_all()
  local row_count = self:count()
  local rows = GUARD.array(row_count)
  local status = C.gp_patrol_get_all(handles.receiver(self, Patrol), rows, row_count)
  if status ~= 0 then
    runtime.throw(status, "Patrol.get_all", nil)
  end
  return runtime.read_list(GUARD, rows, row_count)
end

--- Copies `get_all()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("gp_guard[?]", n)`. It counts from 0.
---@return integer
function Patrol:get_all_into(into)
  local row_count = self:count()
  local status = C.gp_patrol_get_all(
    handles.receiver(self, Patrol), runtime.checked_room(GUARD, row_count, into), row_count
  )
  if status ~= 0 then
    runtime.throw(status, "Patrol.get_all", nil)
  end
  return row_count
end

--- Returns a guard's waypoints, in order.
---@param id integer
---@return gridplay.Vec3[]
function Patrol:waypoints(id)
  local count = runtime.INT32.one()
  local array = C.gp_patrol_waypoints(
    handles.receiver(self, Patrol), runtime.INT32.check(id, "id"), count
  )
  return runtime.read_list(VEC3, array, count[0])
end

--- Copies `waypoints()` to the start of `into`, and returns how many items that is.
---@param id integer
---@param into ffi.cdata* From `ffi.new("gp_vec3[?]", n)`. It counts from 0.
---@return integer
function Patrol:waypoints_into(id, into)
  local count = runtime.INT32.one()
  local array = C.gp_patrol_waypoints(
    handles.receiver(self, Patrol), runtime.INT32.check(id, "id"), count
  )
  return runtime.copy(VEC3, array, count[0], into)
end

--- Returns the crowd that the guards are in, through which they are placed, turned and given
--- orders; or nil if there is no graph.
---@return gridplay.Walkers
function Patrol:walkers()
  local loan = handles.lend(self, Walkers, function()
    return C.gp_patrol_walkers(handles.receiver(self, Patrol))
  end)
  return loan
end

--- Writes a snapshot of the guards and the targets, without the events, the graph or a shared
--- crowd.
---@return string
function Patrol:save()
  return runtime.snapshot("Patrol.save", function(...)
    return C.gp_patrol_save(handles.receiver(self, Patrol), ...)
  end)
end

--- Replaces the guards, the targets and the capacity with a snapshot's. Load the graph first, and
--- then the crowd if it is shared.
---
--- - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer, or were saved with
--- another way of moving, plane or layout of graph.
---@param bytes integer[]|boolean[]|table[]|string|ffi.cdata*
function Patrol:load(bytes)
  local raw_bytes, bytes_count = runtime.place_list(runtime.UINT8, bytes, "bytes")
  local problem = ffi.new("gp_error")
  local status = C.gp_patrol_load(handles.receiver(self, Patrol), raw_bytes, bytes_count, problem)
  if status ~= 0 then
    runtime.throw(status, "Patrol.load", problem)
  end
end

--- Returns how many rows there are.
---@return integer
function Patrol:count()
  local count = runtime.INT32.one()
  C.gp_patrol_ids(handles.receiver(self, Patrol), count)
  return count[0]
end

--- Returns how many events there are.
---@return integer
function Patrol:event_count()
  local count = runtime.INT32.one()
  C.gp_patrol_events(handles.receiver(self, Patrol), count)
  return count[0]
end

--- Returns how many rows there are.
---@return integer
function Patrol:walkers_count()
  local count = runtime.INT32.one()
  C.gp_walkers_ids(C.gp_patrol_walkers(handles.receiver(self, Patrol)), count)
  return count[0]
end

--- Returns the tile under every walker, by row: the nearer end of its step, or the way out for
--- one that is in a wall. They suit a path's `avoid` list and the `sources` of
--- `Pathfinder.check_if_solid`, but they include every guard and tower, and of a large unit only
--- its north-west tile: for the rest see `Tilegraph.unit_within`.
---@return integer[]
function Patrol:tiles()
  local count = runtime.INT32.one()
  local array = C.gp_walkers_tiles(C.gp_patrol_walkers(handles.receiver(self, Patrol)), count)
  return runtime.read_list(runtime.INT32, array, count[0])
end

--- Copies `tiles()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("int32_t[?]", n)`. It counts from 0.
---@return integer
function Patrol:tiles_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_walkers_tiles(C.gp_patrol_walkers(handles.receiver(self, Patrol)), count)
  return runtime.copy(runtime.INT32, array, count[0], into)
end

--- Reads all about one walker.
---@param id integer
---@return gridplay.Walker
function Patrol:walkers_get(id)
  local walker = WALKER.one()
  local status = C.gp_walkers_get(
    C.gp_patrol_walkers(handles.receiver(self, Patrol)), runtime.INT32.check(id, "id"), walker
  )
  if status ~= 0 then
    runtime.throw(status, "Patrol.walkers_get", nil, blame.id(self, "id", id))
  end
  return WALKER.read(walker, 0)
end

--- Reads all about every walker.
---
--- Returns `rows`: Gets a copy of each, by row.
---@return gridplay.Walker[]
function Patrol:walkers_get_all()
  local row_count = self:walkers_count()
  local rows = WALKER.array(row_count)
  local status = C.gp_walkers_get_all(
    C.gp_patrol_walkers(handles.receiver(self, Patrol)), rows, row_count
  )
  if status ~= 0 then
    runtime.throw(status, "Patrol.walkers_get_all", nil)
  end
  return runtime.read_list(WALKER, rows, row_count)
end

--- Copies `walkers_get_all()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("gp_walker[?]", n)`. It counts from 0.
---@return integer
function Patrol:walkers_get_all_into(into)
  local row_count = self:walkers_count()
  local status = C.gp_walkers_get_all(
    C.gp_patrol_walkers(handles.receiver(self, Patrol)),
    runtime.checked_room(WALKER, row_count, into),
    row_count
  )
  if status ~= 0 then
    runtime.throw(status, "Patrol.walkers_get_all", nil)
  end
  return row_count
end

--- Makes a field of view on `graph`, in which nothing is seen.
---@param graph gridplay.Tilegraph
---@return gridplay.Sight
function Sight.new(graph)
  local made = ffi.new("gp_sight *[1]")
  local status = C.gp_sight_create(handles.address_of(graph, Tilegraph, "graph"), made)
  if status ~= 0 then
    runtime.throw(status, "Sight", nil)
  end
  return handles.adopt(Sight, made, graph)
end

--- Finds every tile that `viewer` sees, its own included. Later edits do not change the result.
---@param viewer integer
---@param options? gridplay.SightOptions nil for the defaults.
function Sight:compute(viewer, options)
  local status = C.gp_sight_compute(
    handles.receiver(self, Sight),
    runtime.INT32.check(viewer, "viewer"),
    options and runtime.place(SIGHT_OPTIONS, options, "options")
  )
  if status ~= 0 then
    runtime.throw(
      status,
      "Sight.compute",
      nil,
      blame.tile(self, "viewer", viewer),
      blame.range("radius", options and options.radius, 0, math.huge),
      blame.range("cone_cosine", options and options.cone_cosine, -1, 1),
      "facing must be finite"
    )
  end
end

--- Returns true if the last `Sight.compute` saw `tile`, or else false.
---@param tile integer
---@return boolean
function Sight:is_visible(tile)
  return C.gp_sight_is_visible(
    handles.receiver(self, Sight), runtime.INT32.check(tile, "tile")
  ) ~= 0
end

--- Returns the tiles seen, lowest first.
---@return integer[]
function Sight:tiles()
  local count = runtime.INT32.one()
  local array = C.gp_sight_tiles(handles.receiver(self, Sight), count)
  return runtime.read_list(runtime.INT32, array, count[0])
end

--- Copies `tiles()` to the start of `into`, and returns how many items that is.
---@param into ffi.cdata* From `ffi.new("int32_t[?]", n)`. It counts from 0.
---@return integer
function Sight:tiles_into(into)
  local count = runtime.INT32.one()
  local array = C.gp_sight_tiles(handles.receiver(self, Sight), count)
  return runtime.copy(runtime.INT32, array, count[0], into)
end

runtime.spellings = {
  GP_ACTION_ = "Action",
  GP_ACTION_ATTACK = "Action.ATTACK",
  GP_ACTION_CONTINUE = "Action.CONTINUE",
  GP_ACTION_DODGE = "Action.DODGE",
  GP_ACTION_EXIT = "Action.EXIT",
  GP_ACTION_PARRY = "Action.PARRY",
  GP_ACTION_STAY = "Action.STAY",
  GP_AUTO = "AUTO",
  GP_CHASE_ = "ChaseKind",
  GP_CHASE_BESIDE = "ChaseKind.BESIDE",
  GP_CHASE_CAUGHT = "ChaseKind.CAUGHT",
  GP_CHASE_LANDED_NEAR = "ChaseKind.LANDED_NEAR",
  GP_COMBAT_ = "Combat",
  GP_COMBAT_CLEARED = "Combat.CLEARED",
  GP_COMBAT_EXITED = "Combat.EXITED",
  GP_COMBAT_FIGHTING = "Combat.FIGHTING",
  GP_COMBAT_LOST = "Combat.LOST",
  GP_COMBAT_WON = "Combat.WON",
  GP_CORNERS_ = "Corners",
  GP_CORNERS_BOTH = "Corners.BOTH",
  GP_CORNERS_NONE = "Corners.NONE",
  GP_CORNERS_ONE = "Corners.ONE",
  GP_DEFENCE_ = "Defence",
  GP_DEFENCE_FLAT = "Defence.FLAT",
  GP_DEFENCE_PERCENT = "Defence.PERCENT",
  GP_DIRECTION_ = "Direction",
  GP_DIRECTION_COUNT = "Direction.COUNT",
  GP_DIRECTION_EAST = "Direction.EAST",
  GP_DIRECTION_NORTH = "Direction.NORTH",
  GP_DIRECTION_NORTH_EAST = "Direction.NORTH_EAST",
  GP_DIRECTION_NORTH_WEST = "Direction.NORTH_WEST",
  GP_DIRECTION_SOUTH = "Direction.SOUTH",
  GP_DIRECTION_SOUTH_EAST = "Direction.SOUTH_EAST",
  GP_DIRECTION_SOUTH_WEST = "Direction.SOUTH_WEST",
  GP_DIRECTION_WEST = "Direction.WEST",
  GP_FIELD_ = "FieldKind",
  GP_FIELD_FLEE = "FieldKind.FLEE",
  GP_FIELD_OUTWARD = "FieldKind.OUTWARD",
  GP_FIELD_TOWARD = "FieldKind.TOWARD",
  GP_FIGHT_ = "Fight",
  GP_FIGHT_DIED = "Fight.DIED",
  GP_FIGHT_DODGED = "Fight.DODGED",
  GP_FIGHT_DODGE_FAILED = "Fight.DODGE_FAILED",
  GP_FIGHT_DOUBLE_HIT = "Fight.DOUBLE_HIT",
  GP_FIGHT_HIT = "Fight.HIT",
  GP_FIGHT_LEVELLED = "Fight.LEVELLED",
  GP_FIGHT_MISSED = "Fight.MISSED",
  GP_FIGHT_PARRIED = "Fight.PARRIED",
  GP_FIGHT_PARRY_FAILED = "Fight.PARRY_FAILED",
  GP_FIGHT_REWARDED = "Fight.REWARDED",
  GP_GRID_ = "Grid",
  GP_GRID_HEX = "Grid.HEX",
  GP_GRID_SQUARE4 = "Grid.SQUARE4",
  GP_GRID_SQUARE8 = "Grid.SQUARE8",
  GP_GUARD_ = "GuardState",
  GP_GUARD_ATTACKING = "GuardState.ATTACKING",
  GP_GUARD_CHASING = "GuardState.CHASING",
  GP_GUARD_IDLE = "GuardState.IDLE",
  GP_GUARD_PATROLLING = "GuardState.PATROLLING",
  GP_GUARD_RETURNING = "GuardState.RETURNING",
  GP_HEX_ = "Hex",
  GP_HEX_FLAT_EVEN = "Hex.FLAT_EVEN",
  GP_HEX_FLAT_ODD = "Hex.FLAT_ODD",
  GP_HEX_POINTY_EVEN = "Hex.POINTY_EVEN",
  GP_HEX_POINTY_ODD = "Hex.POINTY_ODD",
  GP_HIT_ = "Hit",
  GP_HIT_BOUNCE = "Hit.BOUNCE",
  GP_HIT_SLIDE = "Hit.SLIDE",
  GP_HIT_STOP = "Hit.STOP",
  GP_LAYER_ = "Layer",
  GP_LAYER_COST = "Layer.COST",
  GP_LAYER_MARKER = "Layer.MARKER",
  GP_LAYER_OPAQUE = "Layer.OPAQUE",
  GP_LAYER_SOLID = "Layer.SOLID",
  GP_LAYER_TERRAIN = "Layer.TERRAIN",
  GP_LAYER_WALL = "Layer.WALL",
  GP_MAX_BEHAVIOURS = "MAX_BEHAVIOURS",
  GP_MAX_BOUNCES = "MAX_BOUNCES",
  GP_MAX_CHASE_TARGETS = "MAX_CHASE_TARGETS",
  GP_MAX_CLUSTER = "MAX_CLUSTER",
  GP_MAX_COST = "MAX_COST",
  GP_MAX_CROWD = "MAX_CROWD",
  GP_MAX_DICE = "MAX_DICE",
  GP_MAX_EXTRA_LINKS = "MAX_EXTRA_LINKS",
  GP_MAX_FIGURE = "MAX_FIGURE",
  GP_MAX_LEGEND = "MAX_LEGEND",
  GP_MAX_LEVEL = "MAX_LEVEL",
  GP_MAX_PATROL_TARGETS = "MAX_PATROL_TARGETS",
  GP_MAX_PROFILES = "MAX_PROFILES",
  GP_MAX_RUNS = "MAX_RUNS",
  GP_MAX_SIDE = "MAX_SIDE",
  GP_MAX_SPREAD_STEPS = "MAX_SPREAD_STEPS",
  GP_MAX_STAGES = "MAX_STAGES",
  GP_MAX_STEP_SECONDS = "MAX_STEP_SECONDS",
  GP_MAX_STEP_TILES = "MAX_STEP_TILES",
  GP_MAX_TEAMS = "MAX_TEAMS",
  GP_MAX_TILES = "MAX_TILES",
  GP_MAX_TURNS = "MAX_TURNS",
  GP_MAX_UNIT_SIZE = "MAX_UNIT_SIZE",
  GP_MAX_WALK_SPEED = "MAX_WALK_SPEED",
  GP_MAX_WAYPOINTS = "MAX_WAYPOINTS",
  GP_NO_DIRECTION = "NO_DIRECTION",
  GP_NO_ID = "NO_ID",
  GP_NO_TILE = "NO_TILE",
  GP_ORDER_ = "Order",
  GP_ORDER_FOLLOW = "Order.FOLLOW",
  GP_ORDER_SEEK = "Order.SEEK",
  GP_PATROL_ = "PatrolKind",
  GP_PATROL_ATTACKED = "PatrolKind.ATTACKED",
  GP_PATROL_CHANGED = "PatrolKind.CHANGED",
  GP_PATROL_GO = "PatrolKind.GO",
  GP_PATROL_REACHED = "PatrolKind.REACHED",
  GP_PATROL_SKIPPED = "PatrolKind.SKIPPED",
  GP_PATROL_STOP = "PatrolKind.STOP",
  GP_PATTERN_ = "Pattern",
  GP_PATTERN_BACK_AND_FORTH = "Pattern.BACK_AND_FORTH",
  GP_PATTERN_LEFT_AND_RIGHT = "Pattern.LEFT_AND_RIGHT",
  GP_PATTERN_NONE = "Pattern.NONE",
  GP_PATTERN_SAMPLED = "Pattern.SAMPLED",
  GP_PATTERN_SQUARE = "Pattern.SQUARE",
  GP_PATTERN_TRIANGLE = "Pattern.TRIANGLE",
  GP_PLANE_ = "Plane",
  GP_PLANE_XY = "Plane.XY",
  GP_PLANE_XZ = "Plane.XZ",
  GP_PLAY_ = "Play",
  GP_PLAY_ATTACK = "Play.ATTACK",
  GP_PLAY_BEST = "Play.BEST",
  GP_PLAY_PARRY = "Play.PARRY",
  GP_ROUTE_BUDGET_AUTO = "ROUTE_BUDGET_AUTO",
  GP_SIDE_ = "Side",
  GP_SIDE_HERO = "Side.HERO",
  GP_SIDE_MONSTER = "Side.MONSTER",
  GP_STATUS_ = "Status",
  GP_STATUS_BAD_DATA = "Status.BAD_DATA",
  GP_STATUS_GOAL_BLOCKED = "Status.GOAL_BLOCKED",
  GP_STATUS_IMPOSSIBLE = "Status.IMPOSSIBLE",
  GP_STATUS_INVALID_ARGUMENT = "Status.INVALID_ARGUMENT",
  GP_STATUS_OK = "Status.OK",
  GP_STATUS_OUT_OF_MEMORY = "Status.OUT_OF_MEMORY",
  GP_STATUS_OVER_BUDGET = "Status.OVER_BUDGET",
  GP_STATUS_PARTIAL = "Status.PARTIAL",
  GP_STATUS_START_BLOCKED = "Status.START_BLOCKED",
  GP_STATUS_TOO_LARGE = "Status.TOO_LARGE",
  GP_STATUS_UNREACHABLE = "Status.UNREACHABLE",
  GP_TERRAIN_ = "Terrain",
  GP_TERRAIN_GROUND = "Terrain.GROUND",
  GP_TERRAIN_SWAMP = "Terrain.SWAMP",
  GP_TERRAIN_TREES = "Terrain.TREES",
  GP_TERRAIN_WATER = "Terrain.WATER",
  GP_TRIP_ = "Trip",
  GP_TRIP_ARRIVED = "Trip.ARRIVED",
  GP_TRIP_FAILED = "Trip.FAILED",
  GP_TRIP_UNDERWAY = "Trip.UNDERWAY",
  GP_VERSION_MAJOR = "VERSION_MAJOR",
  GP_VERSION_MINOR = "VERSION_MINOR",
  GP_VERSION_PATCH = "VERSION_PATCH",
  GP_WALKER_ = "WalkerState",
  GP_WALKER_BACKING = "WalkerState.BACKING",
  GP_WALKER_BLOCKED = "WalkerState.BLOCKED",
  GP_WALKER_MOVING = "WalkerState.MOVING",
  GP_WALKER_SLIDING = "WalkerState.SLIDING",
  GP_WALKER_STANDING = "WalkerState.STANDING",
  GP_WALKER_WAITING = "WalkerState.WAITING",
  GP_WALK_ = "Walk",
  GP_WALK_ARRIVED = "Walk.ARRIVED",
  GP_WALK_BLOCKED = "Walk.BLOCKED",
  GP_WALK_STEPPED = "Walk.STEPPED",
  GP_WAY_ = "Way",
  GP_WAY_FLEE = "Way.FLEE",
  GP_WAY_GREEDY = "Way.GREEDY",
  GP_WAY_SHORTEST = "Way.SHORTEST",
  GP_WAY_WANDER = "Way.WANDER",
  NULL = "nil",
  avoid_count = "the length of avoid",
  cost_count = "the length of costs",
  goal_count = "the length of goals",
  goal_value_count = "the length of goal_values",
  gp_arena_create_on = "Arena.on",
  gp_arena_def_init = "the default",
  gp_body_def_init = "the default",
  gp_campaign_def_init = "the default",
  gp_chase_create_on = "Chase.on",
  gp_chase_def_init = "the default",
  gp_chaser_def_init = "the default",
  gp_combat_rules_init = "the default",
  gp_duel_def_init = "the default",
  gp_field_options_init = "the default",
  gp_fighter_init = "the default",
  gp_grid_def_init = "the default",
  gp_guard_def_init = "the default",
  gp_guard_report_init = "the default",
  gp_keymap_init = "the default",
  gp_linking_def_init = "the default",
  gp_odds_options_init = "the default",
  gp_order_def_init = "the default",
  gp_path_options_init = "the default",
  gp_patrol_create_on = "Patrol.on",
  gp_patrol_def_init = "the default",
  gp_profile_def_init = "the default",
  gp_rng_def_init = "the default",
  gp_route_def_init = "the default",
  gp_sight_options_init = "the default",
  gp_simulation_def_init = "the default",
  gp_walker_def_init = "the default",
  gp_walkers_def_init = "the default",
  id_count = "the length of ids",
  legend_count = "the length of legend",
  offset_count = "the length of offsets",
  position_count = "the length of positions",
  report_count = "the length of reports",
  source_count = "the length of sources",
  stage_count = "the length of stages",
  stop_count = "the length of stops",
  tile_count = "the length of tiles",
  value_count = "the length of values",
  waypoint_count = "the length of waypoints",
  weight_count = "the length of weights",
}

return gridplay
