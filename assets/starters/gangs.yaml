# The editor's ready-made gangs for gold. Each is a side, as in a scenario, without its zone.
- id: marshals
  name: The marshals
  figures:
    - {name: The marshal, rank: hero, weapons: [revolver, revolver, knife]}
    - {name: The scout, rank: sidekick, weapons: [winchester, revolver]}
    - {name: The jailer, rank: sidekick, weapons: [shotgun, revolver]}
    - {name: The posseman, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
- id: rustlers
  name: The rustlers
  figures:
    - {name: The boss, rank: hero, weapons: [revolver, revolver, knife]}
    - {name: The lookout, rank: sidekick, weapons: [winchester, revolver]}
    - {name: The wrangler, rank: sidekick, weapons: [shotgun, revolver]}
    - {name: The greenhorn, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
- id: miners
  name: The miners
  figures:
    - {name: The foreman, rank: hero, weapons: [revolver, revolver, knife]}
    - {name: The surveyor, rank: sidekick, weapons: [winchester, revolver]}
    - {name: The mucker, rank: sidekick, weapons: [shotgun, revolver]}
    - {name: The blaster, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
- id: deserters
  name: The deserters
  figures:
    - {name: The major, rank: hero, weapons: [revolver, revolver, knife]}
    - {name: The sharpshooter, rank: sidekick, weapons: [winchester, revolver]}
    - {name: The corporal, rank: sidekick, weapons: [shotgun, revolver]}
    - {name: The sapper, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
- id: vaqueros
  name: The vaqueros
  figures:
    - {name: The caporal, rank: hero, weapons: [revolver, revolver, knife]}
    - {name: The roper, rank: sidekick, weapons: [winchester, revolver]}
    - {name: The cook, rank: sidekick, weapons: [shotgun, revolver]}
    - {name: The horse-breaker, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
- id: railroaders
  name: The railroaders
  figures:
    - {name: The detective, rank: hero, weapons: [revolver, revolver, knife]}
    - {name: The guard, rank: sidekick, weapons: [winchester, revolver]}
    - {name: The brakeman, rank: sidekick, weapons: [shotgun, revolver]}
    - {name: The tracklayer, rank: sidekick, weapons: [revolver, knife], dynamite: 2}
