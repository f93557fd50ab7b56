"""An evening's people, their totals and settling up, for tables and score pads alike."""
