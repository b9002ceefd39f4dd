"""The friends page, and the map of people that other pages draw on too."""
