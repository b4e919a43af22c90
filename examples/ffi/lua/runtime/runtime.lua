-- Loading, values and errors. The generator copies this folder into gridplay.lua.
local ffi = require("ffi")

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
