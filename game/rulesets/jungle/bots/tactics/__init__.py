"""The jungle's tactician, which estimates what each move open to a unit would gain."""
