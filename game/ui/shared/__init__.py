"""Parts that several screens show: a page with a heading, the list of scenarios, and the rows of seats."""
