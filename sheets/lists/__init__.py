"""Reading sign-up lists, as people really save or paste them."""
