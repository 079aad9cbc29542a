"""The kinds of value that scenario files and rulebooks hold, as people write them."""
