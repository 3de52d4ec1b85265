"""How players reason about each common rule, in that rule's own words. The hints fall back on general wording."""
