# The `lint` preset's configuration, which is never compiled.

# Only moc runs here. If tests still waited for the programs that they run, so would their moc, and all would compile.
function(add_dependencies)
endfunction()
