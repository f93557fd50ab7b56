"""For `View.sample`: where each family's unseen cards could be, given what a seat has seen."""
