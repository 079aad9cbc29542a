format: 1
campaign: The Feud
briefing: Three days at a ranch.
sides:
  - {id: gang, name: The gang}
  - {id: band, name: The band}
table: {width: 100, depth: 60}
start: [creek]
places:
  - id: creek
    name: The Creek
    at: [20, 40]
    scenario: ranch.yaml
    outcomes:
      gang: {text: The herd drinks., gold: 50, points: 10, next: [barn, house]}
      band: {text: The herd goes dry., gold: -500, next: [house]}
  - id: barn
    name: The Barn
    at: [50, 20]
    scenario: ranch.yaml
    on_foot: true
    more_men: 2
    outcomes:
      gang: {joins: {name: Cruz, rank: sidekick, weapons: [musket]}, leader_dies: true, next: [house]}
      band: {next: [house]}
  - id: house
    name: The House
    at: [80, 40]
    scenario: ranch.yaml
    outcomes:
      gang: {points: 100, wins: true}
      band: {wins: true}
gangs:
  - name: The Holts
    gold: 100
    figures:
      - {name: Ada Holt, rank: hero, weapons: [revolver], horse: true}
      - {name: Ben Holt, rank: sidekick, weapons: [winchester], dynamite: 2}
hirelings:
  - {name: Dade, rank: sidekick, weapons: [shotgun], price: 70}
prices: {doctor: 10, winchester: 60, revolver: 20, dynamite: 5, horse: 40}
most_men: 3
for_each_man: 3
bounty: 2
thins_by: 2
traits:
  tough: {name: Tough, adds: {wounds: 1}}
  fleet: {name: Fleet, adds: {move: 8}}
  gunsmith: {name: Gunsmith, weapons: {winchester: {jams: false}}}
