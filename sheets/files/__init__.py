"""Reading what people and phones send, and writing for spreadsheets."""
