format: 1
campaign: The War in the Cévennes
briefing: >-
  Four fights of the Camisards' war, in the order in which they came: from the killing at Pont-de-Montvert in 1702 to the
  English landing of 1710. Play either side against a bot, or both at one computer. A side that loses a third of its men
  is weaker in the next fight, and the side with the most points at the end wins.
sides:
  - {id: camisards, name: The Camisards}
  - {id: catholics, name: The king's men}

table: {width: 200, depth: 120, setting: cevennes}
terrain:
  - {kind: river, name: Tarn, width: 3, line: [[62, 10], [44, 15], [24, 13], [0, 20]]}
  - {kind: river, name: Gardon, width: 4, line: [[70, 36], [98, 44], [126, 42], [156, 54], [200, 58]]}
  - {kind: river, name: the sea, width: 30, line: [[76, 128], [110, 119], [150, 112], [200, 110]]}
  - {kind: hill, outline: [[70, 4], [104, 2], [120, 14], [104, 26], [74, 22]]}
  - {kind: hill, outline: [[4, 40], [26, 34], [36, 52], [26, 72], [4, 68]]}
  - {kind: scree, outline: [[8, 82], [32, 78], [48, 90], [36, 106], [10, 102]]}
  - {kind: wood, outline: [[46, 56], [62, 54], [72, 66], [60, 78], [44, 72]]}
  - {kind: wood, outline: [[130, 10], [154, 6], [170, 18], [156, 30], [134, 26]]}
  - {kind: wood, outline: [[84, 74], [98, 70], [106, 80], [94, 88], [82, 84]]}
  - {kind: brush, outline: [[160, 70], [182, 68], [192, 80], [176, 88], [158, 82]]}
  - {kind: house, outline: [[28, 4], [35, 4], [35, 9], [28, 9]]}
  - {kind: house, outline: [[38, 5], [44, 5], [44, 10], [38, 10]]}
  - {kind: house, outline: [[128, 50], [137, 50], [137, 56], [128, 56]]}
  - {kind: house, outline: [[44, 32], [50, 32], [50, 37], [44, 37]]}
  - {kind: house, outline: [[120, 86], [127, 86], [127, 91], [120, 91]]}
  - {kind: house, outline: [[130, 85], [136, 85], [136, 90], [130, 90]]}

start: [montvert]
places:
  - id: montvert
    name: Pont-de-Montvert
    at: [36, 20]
    scenario: camisards-chayla
    text: 24 July 1702. The abbé du Chayla has Protestant prisoners in his cellar.
    outcomes:
      camisards: {text: The rising has begun., points: 2, next: [cauvy, road]}
      catholics: {text: The attack fails. The rebels take to the hills all the same., points: 2, next: [cauvy, road]}
      draw: {text: Both sides draw off in the dark., next: [cauvy, road]}

  - id: cauvy
    name: Mas de Cauvy
    at: [124, 62]
    scenario: camisards-christmas
    text: 24 December 1702. The garrison of Alès marches on Cavalier's Christmas service.
    outcomes:
      camisards: {text: The garrison runs for the town., points: 3, next: [villages]}
      catholics: {text: Cavalier's men are scattered., points: 3, next: [villages]}
      draw: {text: Night ends the fight., next: [villages]}

  - id: road
    name: The King's Road
    at: [88, 54]
    scenario: camisards-ambush
    options: {convoy: true}
    text: Winter 1703. A convoy goes up to the hill garrisons. Less is at stake than at Cauvy.
    outcomes:
      camisards: {text: The hill garrisons go hungry., points: 2, next: [villages]}
      catholics: {text: The road stays open., points: 2, next: [villages]}
      draw: {text: Both sides claim the day., next: [villages]}

  - id: villages
    name: The High Villages
    at: [56, 42]
    scenario: camisards-burning
    text: Autumn 1703. The king has ordered the hill parishes emptied and burnt.
    outcomes:
      camisards: {text: One village at least is spared., points: 3, next: [sete]}
      catholics: {text: The hills are left without roof or bread., points: 3, next: [sete]}
      draw: {text: Half the village stands., next: [sete]}

  - id: sete
    name: Sète
    at: [140, 94]
    scenario: camisards-sete
    sides: {camisards: english, catholics: french}
    text: 28 July 1710. An English fleet lands men to raise the Cévennes again. The Camisards' player commands them.
    outcomes:
      camisards: {text: The English hold the port., points: 4}
      catholics: {text: The English take to their boats., points: 4}
      draw: {text: The English sail on the next tide.}
