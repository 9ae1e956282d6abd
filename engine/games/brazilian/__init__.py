"""Brazilian: build down in alternating colours, and up in suit on the foundations."""
