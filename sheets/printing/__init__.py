"""A sheet laid out for reading: on a page, in a PDF, in a terminal."""
