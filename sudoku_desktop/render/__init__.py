"""One painter for screen, paper, image and thumbnail."""
