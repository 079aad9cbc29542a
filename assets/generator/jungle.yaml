# The words of the jungle's generated scenarios. docs/generating.md explains the sections and the facts in braces.

places:
  trail:
    names: [Mata Escura, Monte das Tabocas, Serra do Urubu, Mata Redonda, Alto da Onça, Pau Ferro]
    scenes:
      - "The track winds through the forest of {place}, and opens at a clearing with a hut and a knoll."
      - "At {place} the trees crowd the track on both sides, but for a clearing with a knoll in it."
  ford:
    names: [Passo Fundo, Passo dos Bois, Passo das Pedras, Passo do Fidalgo, Passo da Garça, Passo Velho]
    scenes:
      - "At {place} the track fords the {river}, with swamp along the bank and a hut on the {east} side."
      - "The {river} is low enough to ford at {place}, though there is swamp beside it."
  mill:
    names: [Engenho São João, Engenho Velho, Engenho da Torre, Engenho Santo André, Engenho do Meio,
            Engenho Boa Vista]
    scenes:
      - "The track crosses the clearing of {place}, between the sugar mill and the great house."
      - "The cane stands uncut at {place}, where the sugar mill has been idle since the war came."
  village:
    names: [Aldeia São Miguel, Aldeia de Itapecerica, Aldeia da Escada, Aldeia de Caeté, Aldeia Nova]
    scenes:
      - "The people of {place} have seen what is coming, and have left their longhouses and their chapel empty."
      - "The track runs through the square of {place}, a mission village of longhouses and a chapel."
  causeway:
    names: [Afogados, Brejo Grande, Ponte dos Carvalhos, Várzea Funda, Lagoa do Jacaré]
    scenes:
      - "At {place} the track crosses a swamp, and a bridge takes it over the {river}."
      - "The {river} has spread into a swamp at {place}, which the track crosses by a causeway and a bridge."
  redoubt:
    names: [Arraial Velho, Reduto São Jorge, Reduto do Cabo, Estância do Mendonça, Reduto da Mata]
    scenes:
      - "An abandoned redoubt guards the track at {place}, across from a ruin and near a fork."
      - "Both armies have held the redoubt at {place}, and both have left it. Its low walls still command the track."

missions:
  convoy:
    titles: ["The train at {place}", "Ambush at {place}", "The road past {place}"]
    stories: &train
      - "A Dutch column comes from the {west} with {loads}, carrying {cargo}. {Ambushers} lie hidden along its way."
      - "{Scouts} lead a Dutch column in from the {west}, and its {loads} carry {cargo}. {Ambushers} are waiting for it."
    goals:
      - "A cart is worth 2 and a mule 1. The train wins by getting more than half of that worth off the {east}
         edge, and the ambush by stopping it."
  kill:
    titles: ["The captain at {place}", "A marked man at {place}", "An old debt at {place}"]
    stories: *train
    goals:
      - "They have sworn to kill {captain}, who rides with the column, and win at once if he falls. The train wins by
         getting more than half of its loads' worth off the {east} edge."
  hold:
    titles: ["The fight for {place}", "Nightfall at {place}", "A camp at {place}"]
    stories: *train
    goals:
      - "The column must camp at {prize} tonight. The side with more men there after {turns} rounds wins."
  get-away:
    titles: ["The retreat through {place}", "Cut off at {place}", "The gauntlet at {place}"]
    stories: *train
    goals:
      - "The men now matter more than the loads. The train wins by getting {men} of them off the {east} edge
         within {turns} rounds, and the ambush by stopping it."
  rout:
    titles: ["The bait at {place}", "Battle at {place}", "No quarter at {place}"]
    stories: *train
    goals:
      - "The loads are only bait, for the Dutch want a fight. The side that is left wins, or after {turns} rounds
         the one that has lost the smaller share of its men."

names:
  trains: [The Dutch train, The Dutch column, The Company's men]
  ambushes: [The Portuguese, The men of the Várzea, The insurgents]
  cargoes: [powder and shot, sugar for Recife, the garrison's pay, flour and salt fish, brazilwood, tools and cloth]
  scouts: [Potiguara scouts, Tarairiú scouts, Paraíba scouts]
  company: [Company musketeers, Zeeland musketeers, Recife soldiers]
  soldiers: [Olinda soldiers, Bahia veterans, Várzea militiamen]
  woodsmen: [Sertão woodsmen, São Paulo volunteers]
  warriors: [Tabajara warriors, Camarão's warriors]
  hunters: [River hunters, Forest hunters, Coast bowmen]
  rivers: [Capibaribe, Ipojuca, Jaboatão, Beberibe, Pirapama, Tapacurá]
  shelters: [Drovers' shelter, Woodcutters' hut, Charcoal hut]
  river-huts: [Ferry hut, Fishing hut, Canoe shed]
  mills: [Sugar mill]
  mill-sheds: [Boiling house, Curing shed, Ox shed]
  great-houses: [Great house]
  chapels: [Chapel]
  cane-fields: [Upper cane field, Lower cane field, New cane field]
  longhouses: [Longhouse, Meeting house, Flour house, Guest house]
  earthworks: [Redoubt]
  ruins: [Burnt barracks, Old magazine, Ruined chapel]
