# Runs find_path, given as EXAMPLE, on maps that this writes in the working folder.
cmake_minimum_required(VERSION 3.21)

include(${CMAKE_CURRENT_LIST_DIR}/Run.cmake)

file(WRITE rooms.txt "..#.#.\n#...#.\n")
file(WRITE open.map "type octile\nheight 2\nwidth 2\nmap\n..\n..\n")
file(WRITE ragged.txt "....\n..\n")
file(WRITE empty.txt "")

run(0 "^A[*]#B#[.]\n#[*][*][*]#[.]\npath: 6 tiles, cost 5\n$" rooms.txt 0 0 3 0)
run(0 "\npath: 1 tile, cost 0\n$" rooms.txt 1 1 1 1)
run(0 "^A[.]\n[.]B\npath: 2 tiles, cost 1.414213562\n$" --diagonal open.map 0 0 1 1)
run(0 "^A[*]#[.]#[.]\n#[*][*][*]#B\nnearest path: 5 tiles, cost 4\n$" rooms.txt 0 0 5 1 --nearest)
run(0 "^usage: .*--diagonal.*--nearest" --help)

# No path, or no map.
run(1 "^A[.]#[.]#[.]\n#[.][.][.]#B\nno path: [^\n]+\n$" rooms.txt 0 0 5 1)
run(1 "\nno path: [^\n]*start[^\n]*\n$" rooms.txt 2 0 0 0)
run(1 "\nno path: [^\n]*goal[^\n]*\n$" rooms.txt 0 0 2 0)
run(1 "^find_path: ragged.txt: line 2, column 3[^\n]*\n$" ragged.txt 0 0 1 0)
run(1 "^find_path: empty.txt: empty map[^\n]*\n$" empty.txt 0 0 1 0)
run(1 "^find_path: missing.txt: [^\n]+\n$" missing.txt 0 0 1 0)

# A wrong argument gets one line.
run(2 "^usage: [^\n]+\n$")
run(2 "^usage: [^\n]+\n$" rooms.txt 0 0 1 0 0)
run(2 "^[^\n]*--diagnal[^\n]*\n$" --diagnal rooms.txt 0 0 1 0)
run(2 "^[^\n]*option -d[^\n]*\n$" -d 0 0 1 0)
run(2 "^[^\n]*Y0[^\n]*'-1'\n$" rooms.txt 0 -1 1 0)
run(2 "^[^\n]*X1[^\n]*'1x'\n$" rooms.txt 0 0 1x 0)
run(2 "^[^\n]*6 0 is off the map[^\n]*\n$" rooms.txt 0 0 6 0)
