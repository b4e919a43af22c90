-- Golden goblins roam the window. Click one to strike it; each that falls brings a stronger one.
--   love goblins [--seed N] [--screenshot FILE]
-- With --screenshot it plays itself for a few seconds, saves a PNG and quits.
local ffi = require("ffi")
local gp = require("gridplay")

local SIZE, SPEED, BAR, CAPACITY = 64, 480, 44, 500 -- pixels, pixels a second, pixels, goblins
local BASE = { hp = 40, max_hp = 40, attack = 5, reward = 25 }
local PLAYER = { attack = 20, double_chance = 20 }

local rng, arena, seed, screenshot
local goblins, sparks = {}, {} -- each goblin's figures, by id; and numbers that float away
local gold, next_level = 0, 1
local positions, ids = ffi.new("gp_vec2[?]", CAPACITY), ffi.new("gp_id[?]", CAPACITY)

local function add_goblin()
  if arena:count() == CAPACITY then
    return
  end
  local width, height = love.graphics.getDimensions()
  local x, y = rng:real(0, width), rng:real(0, height)
  local id = arena:add(rng, { position = { x, y }, size = { SIZE, SIZE }, speed = SPEED })
  goblins[id] = gp.fighter_scale(BASE, next_level)
  next_level = next_level + 1
end

local function strike(x, y)
  local id = arena:body_at({ x, y })
  if id == gp.NO_ID then
    return
  end
  local blow = gp.fighter_take_attack(goblins[id], PLAYER, rng)
  local text = blow.is_fatal and ("+%d gold"):format(blow.reward) or ("-%d"):format(blow.damage)
  sparks[#sparks + 1] = { text = text, x = x, y = y, life = 1 }
  if blow.is_fatal then
    gold = gold + blow.reward
    goblins[id] = nil
    arena:remove(id)
    add_goblin()
  end
end

local function advance(seconds)
  arena:step(seconds)
  for index = #sparks, 1, -1 do
    sparks[index].life = sparks[index].life - seconds
    if sparks[index].life <= 0 then
      table.remove(sparks, index)
    end
  end
end

local function play_alone()
  for _ = 1, 24 do
    advance(0.35)
    local at = arena:position(ids[rng:range(0, arena:ids_into(ids) - 1)])
    strike(at.x + SIZE / 2, at.y + SIZE / 2)
  end
  advance(0.2)
  love.graphics.captureScreenshot(function(image)
    local file = assert(io.open(screenshot, "wb"))
    file:write(image:encode("png"):getString())
    file:close()
    print(("%d goblins, %d gold"):format(arena:count(), gold))
    love.event.quit()
  end)
end

local function read_options(arguments)
  for index = 1, #arguments, 2 do
    local option, value = arguments[index], arguments[index + 1]
    if option == "--seed" and value and value:match("^%d+$") then
      seed = tonumber(value)
    elseif option == "--screenshot" and value then
      screenshot = value
    else
      io.stderr:write(("goblins: cannot use %s. Try --seed N, --screenshot FILE\n"):format(option))
      os.exit(2)
    end
  end
end

function love.load(arguments)
  read_options(arguments)
  seed = seed or os.time() % 100000
  rng = gp.Rng.new(seed)
  arena = gp.Arena.new({ capacity = CAPACITY })
  love.resize(love.graphics.getDimensions())
  love.graphics.setBackgroundColor(0.09, 0.14, 0.13)
  love.graphics.setNewFont(15)
  for _ = 1, 7 do
    add_goblin()
  end
  if screenshot then
    play_alone()
  end
end

function love.resize(width, height)
  arena:resize({ 0, BAR + 32 }, { width, height }) -- with room for a label under the bar
end

function love.update(seconds)
  advance(screenshot and 0 or seconds)
end

function love.mousepressed(x, y)
  strike(x, y)
end

function love.keypressed(key)
  if key == "space" then
    add_goblin()
  elseif key == "escape" then
    love.event.quit()
  end
end

local function draw_goblin(goblin, x, y)
  local g = love.graphics
  g.push()
  g.translate(x, y)
  g.setColor(0.80, 0.58, 0.10)
  g.polygon("fill", 0, 8, 20, 22, 12, 38)
  g.polygon("fill", 64, 8, 44, 22, 52, 38)
  g.setColor(1, 0.80, 0.20)
  g.ellipse("fill", 32, 37, 24, 26)
  g.setColor(0.25, 0.12, 0.05)
  g.polygon("fill", 17, 27, 29, 33, 20, 37)
  g.polygon("fill", 47, 27, 35, 33, 44, 37)
  g.arc("fill", 32, 44, 12, 0, math.pi)
  g.rectangle("fill", 0, -8, SIZE, 5, 2)
  g.setColor(0.45, 0.85, 0.45)
  g.rectangle("fill", 0, -8, SIZE * goblin.hp / goblin.max_hp, 5, 2)
  g.setColor(1, 1, 1)
  g.polygon("fill", 24, 44, 30, 44, 27, 50)
  g.polygon("fill", 34, 44, 40, 44, 37, 50)
  g.pop()

  local label = ("(level %d) %d/%d"):format(goblin.level, goblin.hp, goblin.max_hp)
  local width = g.getFont():getWidth(label)
  local left = math.max(2, math.min(x + (SIZE - width) / 2, g.getWidth() - width - 2))
  g.print(label, math.floor(left), math.floor(y - 29))
end

function love.draw()
  local g = love.graphics
  arena:ids_into(ids)
  for row = 0, arena:positions_into(positions) - 1 do
    draw_goblin(goblins[ids[row]], positions[row].x, positions[row].y)
  end
  for _, spark in ipairs(sparks) do
    g.setColor(1, 0.55, 0.35, math.min(2 * spark.life, 1))
    g.print(spark.text, math.floor(spark.x), math.floor(spark.y - 40 * (1 - spark.life)))
  end
  g.setColor(0.04, 0.07, 0.07)
  g.rectangle("fill", 0, 0, g.getWidth(), BAR)
  g.setColor(1, 0.80, 0.20)
  g.print(("%d gold"):format(gold), 16, 13)
  g.setColor(0.70, 0.78, 0.75)
  local help = ("click: strike   space: add   esc: quit   seed %d"):format(seed)
  g.printf(help, 0, 13, g.getWidth() - 16, "right")
end
