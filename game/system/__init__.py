"""The operating system: its window, keys, sound device, clipboard, files and folders."""
