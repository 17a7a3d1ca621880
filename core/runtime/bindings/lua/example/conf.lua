function love.conf(settings)
    settings.window.title = "Navkiln: storm the bastion"
    settings.window.width, settings.window.height = 1152, 764
    settings.window.msaa = 4
    settings.modules.audio, settings.modules.sound = false, false
    settings.modules.joystick, settings.modules.physics = false, false
end
