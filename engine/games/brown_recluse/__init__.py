"""Brown Recluse: build down round the corner, and clear eight runs of one suit."""
