-- LÖVE's own handler shows an error in its window, and waits.
function love.errorhandler(message)
    io.stderr:write(debug.traceback(message), "\n")
    os.exit(1)
end
