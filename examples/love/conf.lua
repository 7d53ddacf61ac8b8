function love.conf(t)
   t.identity = "kumimoji"
   t.window.title = "Kumimoji"
   t.window.width, t.window.height = 1100, 760
   t.window.minwidth, t.window.minheight = 360, 640
   t.window.resizable = true
   t.window.highdpi = true
   t.window.msaa = 4
   for _, unused in ipairs {"audio", "sound", "joystick", "physics", "video"} do
      t.modules[unused] = false
   end
end
