"""What is set up before play: the event's own rules and words, and its cards."""
