# The words of the Camisards' generated scenarios. docs/generating.md explains the sections and the facts in
# braces. The names are of the kind that the country has, but the tables show no real place.

places:
  hamlet:
    names: [Saint-Privat, Le Mazel, Les Plantiers, Soudorgues, La Blaquière, Saint-Andéol, Le Cros, Valmale]
    scenes:
      - "The stone houses of {place} line one lane, and its church looks onto a square with a well."
      - "{Place} is a church, a well and a few houses along a lane. Its people have gone up to the woods."
  bridge:
    names: [Pont-du-Rastel, Pont-des-Chèvres, Pont-Ravagers, Pont-de-Burgen, Pont-d'Arbous, Pont-Vieux]
    scenes:
      - "At {place} a stone bridge crosses the {river} beside a mill, and a cart track fords it nearby."
      - "A mill and an inn face each other across the {river} at {place}, where there is a bridge and a ford."
  terraces:
    names: [Mas Roux, Mas de la Combe, Mas Soubeyran, Mas du Serre, Mas des Faïsses, Mas Bonnal]
    scenes:
      - "The farm of {place} stands by the road, and its terraces step down to the {south}, wall after wall."
      - "Five generations built the terraces of {place}, and each of their walls will now stop a musket ball."
  crossroads:
    names: [La Croix-de-Fer, Les Quatre-Chemins, La Baraque, Croix-des-Vents, Le Plan-de-Fontmort]
    scenes:
      - "Two roads cross at {place}, with an inn on one corner and a sheepfold on another."
      - "The muleteers stop at {place}, where an inn and a walled field stand at the crossroads."
  pass:
    names: [Col de l'Exil, Col du Pas, Col des Laupies, Col de la Serre, Col du Marquairès, Col des Abeilles]
    scenes:
      - "The drove road climbs between two hills to {place}, where there is a sheepfold among the scree."
      - "Only shepherds use {place}. Their fold and their hut stand at the top, between two bare hills."
  temple:
    names: [Le Castanet, Bois-de-Vébron, La Fage, Les Bouzèdes, Le Collet, Combe-Sourde]
    scenes:
      - "The temple of {place} was unroofed in 1685, and the chestnut woods have grown up round it."
      - "A path runs through the chestnut woods of {place}, past the ruin of a Protestant temple."

missions:
  rout:
    titles: ["The skirmish at {place}", "A meeting at {place}", "Smoke over {place}"]
    stories:
      - "{First} come from the {west} and {second} from the {east}, and neither expected the other."
      - "{First} have followed {second} for three days, and come from the {west} to find them turned at bay."
    goals: ["The first side to fail a rout test loses."]
  hold:
    titles: ["The fight for {place}", "Dusk at {place}", "Who holds {place}?"]
    stories:
      - "Whoever holds {prize} commands the road. {First} come for it from the {west}, and {second} from the {east}."
    goals: ["The side with more men there after {turns} rounds wins, unless one is routed first."]
  kill:
    titles: ["Two captains at {place}", "The feud at {place}", "An oath at {place}"]
    stories:
      - "{First_leader} and {second_leader} grew up in the same valley, and each has sworn to see the other buried.
         {First} come from the {west}, and {second} from the {east}."
    goals: ["A side wins by bringing down the other's leader, or by routing it."]
  burn:
    titles: ["The burning of {place}", "Torches at {place}", "Fire at {place}"]
    stories:
      - "{First} come from the {west} with orders to leave no roof for a rebel, and {second} mean to stop them."
    goals:
      - "{First} win by setting {houses} buildings on fire within {turns} rounds, and lose if they do not. A rout
         also decides it."
  convoy:
    titles: ["The wagon at {place}", "The convoy at {place}", "The road through {place}"]
    stories:
      - "{First} are bringing a wagon of {cargo} from the {west}, and {second} have come down to bar the road."
    goals:
      - "{First} win by getting it off the {east} edge within {turns} rounds, and lose if they do not. A rout also
         decides it."
  get-away:
    titles: ["The cordon at {place}", "Breakout at {place}", "The way past {place}"]
    stories:
      - "{First} come from the {west} with an army a day behind them, and {second} are across their way."
    goals:
      - "{First} win by getting {men} men off the {east} edge within {turns} rounds, and lose if they do not. A rout
         also decides it."

names:
  rebels: [The Camisards]
  militia: [The militiamen]
  royal: [The king's troops]
  cargoes: [powder, flour, muskets, tithe grain, salt]
  rivers: [Gardon, Tarnon, Mimente, Luech, Salindrenque, Vidourle]
  churches: [Church]
  temples: [Temple]
  graveyards: [Graveyard]
  houses: [Forge, Bakehouse, Weaver's house, Carder's house, Notary's house, Widow's house, Cooper's house, School]
  farmhouses: [Farmhouse]
  barns: [Barn, Silkworm house, Hay loft, Goat shed]
  drying-houses: [Chestnut kiln]
  huts: [Shepherd's hut, Cheese store]
  mills: [Mill, Fulling mill]
  inns: [Inn, Muleteers' inn]
  folds: [Sheepfold]
  fields: [Rye field, Vineyard, Hemp field]
