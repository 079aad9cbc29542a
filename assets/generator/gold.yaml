# The words of gold's generated scenarios. docs/generating.md explains the sections and the facts in braces.

places:
  street:
    names: [Dry Wells, Perdition, Sulphur Springs, Coyote Flat, Fort Lament, Gila Bend, Mesquite, Two Graves,
            Buzzard Creek, Providence]
    scenes:
      - "{Place} is one street of shops and offices, with {prize} halfway along it."
      - "The railroad never came to {place}, which is still one dusty street with {prize} at its heart."
      - "The shutters are closed all along the street of {place}, and even {prize} is empty."
  plaza:
    names: [San Isidro, Santa Inés, Los Álamos, Agua Prieta, San Lázaro, Las Cruces, Tres Piedras, El Rosario]
    scenes:
      - "The houses of {place} stand round a plaza, with a well in it and the church on its {north} side."
      - "The bell of {place} has rung a warning, and the plaza below the church is deserted."
  hacienda:
    names: [Hacienda Santa Rita, Hacienda del Sol, Hacienda La Paloma, Rancho Escondido, Rancho Los Olivos,
            Hacienda San Blas, Rancho del Viento]
    scenes:
      - "The road runs through both gates of {place}, whose high wall is breached on the {south} side."
      - "The owners have left {place} with its gates open, and a stretch of its {south} wall has fallen."
  ranch:
    names: [the Lazy K, the Circle Dot, the Bar Seven, the Broken Spur, the Rocking M, the Double Diamond]
    scenes:
      - "The road runs between the ranch house and the barn of {place}, and past its corral."
      - "The hands of {place} are away on a drive, and have left the house, the barn and the corral unwatched."
  crossing:
    names: [Miller's Crossing, Paso del Águila, Dutchman's Bridge, Puente Viejo, Teamsters' Crossing,
            Paso Hondo, Tollgate Bridge]
    scenes:
      - "At {place} a bridge carries the road over the {river}, and a track fords it to one side."
      - "The {river} is slow to wade, but at {place} it has both a bridge and a ford."
  canyon:
    names: [Rattlesnake Canyon, Cañón del Cobre, Echo Gulch, Cañón Perdido, Deadfall Gap, Red Rock Narrows,
            Cañón de la Cruz]
    scenes:
      - "The trail winds between the cliffs of {place}, past fallen boulders and what is left of {prize}."
      - "Cliffs shut in {place} to the north and the south. Halfway through it stand the walls of {prize}."
  camp:
    names: [Lucky Strike Camp, Mina La Esperanza, Fool's Diggings, Camp Tribulation, Mina del Cuervo,
            Last Chance Camp, Silver Ledge]
    scenes:
      - "{Place} is a ring of miners' huts, with a breastwork where the trail comes in."
      - "The miners of {place} threw up a breastwork by their huts, and then thought better of staying."
  mission:
    names: [Misión San Ignacio, Misión Dolores, Misión Santa Clara, Misión del Carmen, Misión San Javier,
            Misión La Purísima]
    scenes:
      - "The church of {place} lost its roof long ago, but its walls still stand on the {north} side of the road."
      - "Nobody has said Mass at {place} for fifty years. A roofless church and a walled garden are left."

missions:
  rout:
    titles: ["Showdown at {place}", "Bad blood at {place}", "A reckoning at {place}"]
    stories:
      - "{Gang} come in from the {west} and {rivals} from the {east}, with an old score to settle."
      - "{Gang_leader} says that the gold was shared unfairly, and {rivals_leader} has come to hear him say it.
         {Gang} start in the {west}, and {rivals} in the {east}."
    goals: ["The last gang standing wins."]
  hold:
    titles: ["The claim at {place}", "Who holds {place}?", "Sundown at {place}"]
    stories:
      - "A dying courier told two gangs that the gold is buried under {prize}. {Gang} come from the {west}, and
         {rivals} from the {east}."
      - "The buyer will be at {prize} by sundown, and will deal with whoever he finds there. {Gang} come from
         the {west}, and {rivals} from the {east}."
    goals: ["The gang with more men there after {turns} rounds wins."]
  kill:
    titles: ["Two bounties at {place}", "The feud at {place}", "Wanted at {place}"]
    stories:
      - "There is a price on {gang_leader}, who brings {gang} from the {west}, and another on {rivals_leader},
         who brings {rivals} from the {east}."
      - "{Gang_leader} and {rivals_leader} were partners once. Now one leads {gang} from the {west}, and the
         other {rivals} from the {east}."
    goals: ["The first gang to bring down the other's leader wins."]
  get-away:
    titles: ["The gauntlet at {place}", "No way round {place}", "The run through {place}"]
    stories:
      - "{Gang} come from the {west} with their pockets full, and {rivals} stand between them and the border."
      - "{Gang_leader} has the only map to the gold, and {rivals} are waiting on the road for him."
    goals:
      - "{Gang} win by getting {men} of their {gang_men} men off the {east} edge within {turns} rounds, and
         {rivals} by stopping them."
  convoy:
    titles: ["The cart at {place}", "Heavy freight at {place}", "The toll at {place}"]
    stories:
      - "{Gang} have a cart of gold and no mule to pull it, and {rivals} are coming up the road to meet them."
      - "{Gang_leader} has hauled the pay chest this far by hand, and {rivals_leader} means to take it from here."
    goals:
      - "{Gang} win by pulling the cart off the {east} edge within {turns} rounds, and {rivals} by stopping them."
  solo-rout:
    titles: ["The stand at {place}", "Cornered at {place}", "A broken axle at {place}"]
    stories:
      - "{Gang} have got the gold cart this far, and El Jefe's band is closing in from both ends of the road."
    goals:
      - "Drive the band off by felling half of it, and then El Jefe when he rides in. It wins if it holds the cart for two rounds
         running."
  solo-hold-out:
    titles: ["The siege of {place}", "Until dark at {place}", "The long hour at {place}"]
    stories:
      - "{Gang_leader} has sent for help, but El Jefe's band is at both ends of the road and wants the gold cart."
    goals:
      - "{Gang} win if one of them is still standing after {turns} rounds, or if they drive the band off. The band
         wins at once if it holds the cart for two rounds running."
  solo-kill:
    titles: ["The hunt at {place}", "El Jefe at {place}", "A bounty at {place}"]
    stories:
      - "{Gang} have followed El Jefe for a week, and have come from the {west} to find him here with his band."
      - "The governor will pay for El Jefe, who has halted his band towards the {east} end of the road."
    goals: ["{Gang} win by bringing him down within {turns} rounds."]
  solo-get-away:
    titles: ["Breakout at {place}", "The road out of {place}", "Trapped at {place}"]
    stories:
      - "{Gang} come from the {west} with their canteens dry, and El Jefe's band is across the only road to water."
    goals:
      - "{Gang} win by getting {men} of their {gang_men} men off the {east} edge within {turns} rounds, or by driving
         the band off."
  solo-convoy:
    titles: ["The gold run at {place}", "The long haul through {place}", "One more mile at {place}"]
    stories:
      - "{Gang} are hauling the gold cart by hand, and El Jefe's band is coming up the road to meet them."
    goals:
      - "{Gang} win by pulling the cart off the {east} edge within {turns} rounds, or by driving the band off. The band
         wins at once if it holds the cart for two rounds running."

names:
  gangs:
    - {id: harlans, name: The Harlans, leader: Jubal Harlan}
    - {id: rangers, name: The Rangers, leader: Captain McCall}
    - {id: rurales, name: The Rurales, leader: Teniente Ibarra}
    - {id: drovers, name: The drovers, leader: Boss Whitlock}
    - {id: vaqueros, name: The vaqueros, leader: Ramón Quiroga}
    - {id: deserters, name: The deserters, leader: Major Thorne}
    - {id: regulators, name: The Regulators, leader: Silas Creed}
    - {id: teamsters, name: The teamsters, leader: Amos Freeman}
    - {id: prospectors, name: The prospectors, leader: Nils Halvorsen}
    - {id: marshals, name: The marshals, leader: Marshal Reeve}
    - {id: salcedos, name: The Salcedos, leader: Don Esteban Salcedo}
    - {id: troopers, name: The troopers, leader: Sergeant Boyd}
  men: [Abel Finch, Ben Tolliver, Cal Rourke, Diego Marín, Eli Stroud, Felipe Reyes, Gus Lindqvist, Hank Mabry,
        Isaac Bell, Joaquín Vega, Kit Sorrel, Luis Ortega, Mateo Ruiz, Ned Coyle, Otis Grady, Pablo Serna,
        Quince Adair, Rafe Dunn, Sam Okerson, Tomás Aguirre, Ulysses Gant, Vicente Luna, Walt Pruitt,
        Zeke Hollis, Anton Weiss, Cyrus Pope, Emilio Bravo, Jonas Teague, Lem Sutter, Moses Clay, Nando Ríos,
        Pat Devlin]
  rivers: [Río Seco, Río Bravo, Salt Fork, Río Conchos, Little Pecos, Río Sabinas]
  halls: [Saloon, Hotel, Dance hall, Stage depot]
  shops: [Store, Livery, Barber, Smithy, Feed store, Gunsmith, Saddler, Undertaker, Bakery, Printer]
  offices: [Bank, Jail, Assay office, Land office, Post office]
  churches: [Church]
  graveyards: [Graveyard]
  village-houses: [Cantina, Town hall, Bakery, Store, Smithy, Pottery, School, Priest's house, Weaver's house]
  great-houses: [Casa grande]
  stables: [Stable, Coach house]
  outbuildings: [Granary, Bunkhouse, Tack room, Smokehouse, Goat shed]
  barns: [Barn]
  ranch-houses: [Ranch house]
  corrals: [Corral]
  fields: [Maize field, Bean field, Agave field]
  river-houses: [Toll house, Trading post, Stage stop]
  ruins: [Old mill, Burnt inn, Old customs house]
  cabins: [Stage station, Trapper's cabin, Stamp mill]
  huts: [Bunkhouse, Cookhouse, Powder store, Tool shed, Assay hut, Foreman's hut]
  cloisters: [Garden wall]
  mission-rooms: [Refectory, Bell tower, Friars' cells]
