"""Pictures of figures and props, and portraits."""
