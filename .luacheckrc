std = "luajit"
max_line_length = 100
exclude_files = { "build*/", "**/node_modules/" }
files["examples/ffi/lua/goblins"] = { std = "luajit+love" }
