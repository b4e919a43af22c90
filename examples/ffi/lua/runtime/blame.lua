-- Words the error for a call that C refused without a message. Each test returns what is wrong with
-- an argument, or nil.
local handles = require("handles")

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
