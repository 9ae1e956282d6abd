"""What playing means, with no pygame: games, their clocks, advice and marks. Scenes draw it and pass on input."""
