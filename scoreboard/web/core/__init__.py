"""What every request passes, and what the views of every subject use."""
