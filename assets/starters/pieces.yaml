# The editor's ready pieces. Each is a list of terrain, as in a scenario.
fort:
  - {kind: wall, name: north wall, thickness: 2, line: [[0, 15], [0, 0], [50, 0], [50, 15]]}
  - {kind: wall, name: south wall, thickness: 2, line: [[0, 25], [0, 40], [50, 40], [50, 25]]}
  - {kind: gate, name: west gate, line: [[0, 15], [0, 25]], open: true}
  - {kind: gate, name: east gate, line: [[50, 25], [50, 15]]}
  - {kind: platform, name: north wall-walk, outline: [[0, 0], [50, 0], [50, 6], [0, 6]]}
  - {kind: platform, name: south wall-walk, outline: [[0, 34], [50, 34], [50, 40], [0, 40]]}
  - {kind: stairs, outline: [[10, 6], [15, 6], [15, 13], [10, 13]]}
  - {kind: stairs, outline: [[35, 27], [40, 27], [40, 34], [35, 34]]}
chapel:
  - kind: house
    name: Chapel
    outline: [[0, 0], [18, 0], [22, 3], [22, 9], [18, 12], [0, 12]]
    doors: [[0, 6]]
    windows: [[10, 0], [10, 12]]
house:
  - {kind: house, outline: [[0, 0], [16, 0], [16, 12], [0, 12]], doors: [[5, 12]], windows: [[16, 6], [8, 0]]}
wood:
  - {kind: wood, outline: [[0, 8], [7, 1], [18, 0], [27, 6], [28, 15], [20, 22], [8, 21], [1, 16]]}
bridge:
  - {kind: bridge, width: 9, line: [[0, 0], [18, 0]]}
well:
  - {kind: rock, name: Well, height: low, at: [0, 0], radius: 2.5}
corral:
  - {kind: fence, name: Corral, line: [[10, 0], [0, 0], [0, 22], [28, 22], [28, 0], [19, 0]]}
saloon:
  - {kind: house, name: Saloon, wooden: true, outline: [[0, 0], [24, 0], [24, 16], [0, 16]], doors: [[12, 16]], windows: [[4, 16], [20, 16], [24, 8]]}
