std = "luajit"
max_line_length = 120
files["example"] = {std = "+love"}
files["tests"] = {std = "+busted"}
files["tests/love"] = {std = "+love"}
