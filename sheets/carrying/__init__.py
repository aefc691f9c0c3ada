"""Games that are played with no network: the slip that starts one, and the codes that carry it to the desk."""
