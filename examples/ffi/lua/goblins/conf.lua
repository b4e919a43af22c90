function love.conf(settings)
  settings.version = "11.4"
  settings.window.title = "Golden goblins"
  settings.window.width, settings.window.height = 960, 600
  settings.window.minwidth, settings.window.minheight = 480, 320
  settings.window.resizable = true
  settings.window.msaa = 4
  settings.modules.audio, settings.modules.sound, settings.modules.joystick = false, false, false
end
