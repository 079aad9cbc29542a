# The names of leaders and heroes, which are given in this order. Objectives name figures, so change no
# list's order. An army's own list is for the ranks that a scenario adds to it.

camisards/chief: [Rampon, Valette]
camisards/brigadier: [Pagès, Teissier, Soulier, Bastide, Fabre, Roux, Verdier, Puech]
camisards/prophet: [Daudé, Astruc, Coudert, Vignes, Bonnal, Maurin]
camisards: [Combes, Pelet, Salles, Bruguier, Nouvel, Peyre]

militia/captain: [Vidal, Daudet]
militia/sergeant: [Brunel, Chabert, Reboul, Arnal, Portal, Gilles, Bouet, Martel]
militia/priest: [Boyer, Roussel, Comte, Gardès, Louvet, Privat]
militia: [Aubert, Blanc, Domergue, Ferrier, Imbert, Rey]

royal/captain: [de Lorme, de Tarnaud]
royal/sergeant: [La Fleur, Picard, Jolicœur, La Rose, Champagne, Sans-Souci, La Forge, Bellerose]
royal: [Duval, Renaud, Mercier, Girard, Lenoir, Beaulieu]

english/captain: [Harcourt, Ashby]
english/boatswain: [Tucker, Hobbs, Pascoe, Finch, Cobb, Yeo, Pratt, Weekes]
english: [Fletcher, Norris, Wyatt, Drew, Hale, Sawyer]
