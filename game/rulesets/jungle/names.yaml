# The names of leaders, which are given in this order. Objectives name figures, so add only at the end.

captains: [De Wit, Van Loon, Brouwer, Ter Horst, Schaap, Van Dam]
european-of-the-train: [Jansen, Claesz, Visser, De Groot, Mulder, Pietersz, Bakker, Kuiper]
european-of-the-ambush: [Barbosa, Pacheco, Soares, Teixeira, Falcão, Nunes, Bezerra, Coelho]
mameluco-of-the-train: [Ramalho, Leme, Bicudo, Gato]
mameluco-of-the-ambush: [Camacho, Pires, Pedroso, Proença]
indio-of-the-train: [Carapeba, Guiratinga, Itaoca, Ibirapi, Tamanduá, Acauã, Uruçu, Caiçara]
indio-of-the-ambush: [Jaguari, Piragibe, Itapuã, Tabira, Araruna, Ubiratã, Surubi, Maracajá]
