"""The web replay: one page that needs nothing else. Its script and styles are in assets/web/."""
