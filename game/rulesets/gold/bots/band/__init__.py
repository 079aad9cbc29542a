"""How bots run the band: a part for each man, by its temperament and the position, and his orders."""
