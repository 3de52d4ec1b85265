"""Why a puzzle has no solution or several, and what would mend it."""
