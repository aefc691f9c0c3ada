"""Reading what people and phones send."""
