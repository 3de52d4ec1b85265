"""Setting fog, and asking before it is lifted."""
