"""What runs beside the user's training."""
