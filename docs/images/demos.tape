# Records demos.gif. After a build, from the root of the repository: vhs docs/images/demos.tape
Output docs/images/demos.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 13
Set LetterSpacing 0
Set Width 690
Set Height 410
Set Padding 10
Set Framerate 10
Set TypingSpeed 20ms

Hide
Type "PATH=$PWD/build/examples:$PATH; colony --seed 1" Enter
Sleep 300ms
Type "aaaaaaaw " Type "dddddddddddddd " Type "3aaaa" Left 2 Down Type " "
Sleep 2s
Show
Sleep 1.5s
Type "gdsss" Type "m"
Sleep 2.5s

Hide
Type "q" Sleep 200ms Type "skirmish --seed 2" Enter
Sleep 300ms
Type "d" Down Space Right 4 Space Right 4 Space Right Down Space Right 3 Space Type "ee" Tab 5
Sleep 1s
Show
Right@250ms 2 Up Sleep 1.5s Space Sleep 500ms Type "e"
Sleep 3.5s

Hide
Type "q" Sleep 200ms Type "tower_defence --seed 3" Enter
Sleep 300ms
Left 4 Space Up 3 Space Up 2 Right 3 Type "2 " Down 6 Left 6 Type "1 " Up 3 Type "n"
Sleep 3s
Show
Sleep 4s

Hide
Type "q" Sleep 200ms Type "zombie_patrol --seed 1" Enter
Sleep 300ms
Show
Right@200ms 10 Down@200ms 4
Sleep 1s

Hide
Type "q" Sleep 200ms Type "monster_route --seed 1" Enter
Sleep 1s
Show
Sleep 3s

Hide
Type "q" Sleep 200ms Type "golden_goblin --seed 1" Enter
Sleep 300ms
Show
Sleep 3s

Hide
Type "q" Sleep 200ms Type "tile_hop --seed 1 --map 2" Enter
Sleep 300ms
Show
Up Down Left Right
Sleep 3s

Hide
Type "q" Sleep 200ms Type "rogue_and_soul --seed 1" Enter
Sleep 300ms
Show
Sleep 1s
Type "n" Sleep 500ms Type "a" Sleep 1.5s Type "a" Sleep 1.5s
